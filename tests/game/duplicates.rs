//! A game is kept once, by whichever way it comes back.

use fanorona::{base::Screen, rules::GameKind};
use fanorona_engine::Level;

use crate::rig::{CHAIN, Rig};

/// After one turn against Sokina: the game's link, its record, and a backup.
fn begun() -> (Rig, [String; 3]) {
    let mut rig = Rig::at_home();
    rig.press("Play Sokina");
    rig.click("f2 e3");
    rig.press_all(&["Menu", "More", "Share"]);
    let link = rig.copy_link();
    rig.press_all(&["Copy the record", "Close", "Close"]);
    let forms = [link, rig.platform().clipboard.clone(), rig.backup().to_text()];
    (rig, forms)
}

#[test]
fn its_own_link_or_an_earlier_export_opens_the_game_as_it_stands() {
    let (mut rig, forms) = begun();
    for _ in 0..2 {
        let game = rig.record();
        for text in &forms[..2] {
            rig.paste(text);
            assert_eq!((rig.screen(), rig.banner()), (Screen::PLAY, "You already have this game."));
            assert_eq!((rig.record(), rig.library().games()), (game.clone(), vec![game.clone()]));
        }
        rig.play(&rig.turn_of(Level::Novice));
    }
    rig.resign();
    rig.paste(&forms[1]);
    assert_eq!(rig.library().game_ids().len(), 1);
}

#[test]
fn a_deleted_game_that_is_opened_again_comes_out_of_the_bin() {
    let (mut rig, forms) = begun();
    let game = rig.record();
    rig.press_all(&["Menu", "Home", "Games"]);
    for text in &forms {
        rig.press_all(&["You – Sokina", "Delete"]);
        rig.paste(text);
        if rig.screen() == Screen::PLAY {
            rig.press_all(&["Menu", "Home", "Games"]);
        }
        assert_eq!((rig.library().games(), rig.has("Bring back")), (vec![game.clone()], false));
    }
    rig.assert_said("1 game added");
}

#[test]
fn a_link_to_another_line_of_a_deleted_game_leaves_it_in_the_bin() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.click("b2 c2 c3");
    rig.press_all(&["Menu", "More", "Analyse"]);
    rig.click("i5 i4");
    rig.press_all(&["Menu", "More", "Share"]);
    let link = rig.copy_link();
    rig.press_all(&["Close", "Close", "Menu", "Home", "Games", "White – Black", "Delete"]);
    rig.paste(&link);
    assert_eq!((rig.turns().len(), rig.library().bin().len()), (2, 1));
}

#[test]
fn a_deleted_game_by_link_comes_out_of_the_bin_too() {
    let (mut friend, mut rig) = (Rig::at_home(), Rig::at_home());
    friend.press_all(&["New game", "A friend", "By link", "Start"]);
    friend.click("f2 e3");
    let link = friend.copy_link();
    rig.paste(&link);
    rig.press_all(&["Menu", "Home", "Games", "Your friend – You", "Delete"]);
    rig.paste(&link);
    assert_eq!((rig.library().game_ids().len(), rig.library().bin()), (1, Vec::new()));
}

#[test]
fn an_imported_game_is_known_by_its_record_after_it_has_been_played_on() {
    let (mut rig, record) = (Rig::at_home(), format!("[FEN \"{CHAIN}\"]\n*"));
    rig.paste(&record);
    rig.click("b2 c2 c3");
    rig.paste(&record);
    assert_eq!((rig.turns().len(), rig.library().game_ids().len()), (1, 1));
}

#[test]
fn a_later_export_moves_an_imported_game_on_and_another_days_game_is_its_own() {
    let record = |day: &str, turns: &str| format!("[Date \"2020.02.{day}\"]\n[White \"Soa\"]\n\n{turns}");
    let mut rig = Rig::at_home();
    for text in
        [record("03", "1. f2-e3A *"), record("03", "1. f2-e3A d5-d4A 1-0"), record("10", "1. f2-e3A *")]
    {
        rig.paste(&text);
    }
    let kept =
        Vec::from_iter(rig.library().games().iter().map(|kept| (kept.kind, kept.game().turns().len())));
    assert_eq!(kept, [(GameKind::Imported, 2), (GameKind::Imported, 1)]);
}
