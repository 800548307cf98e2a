//! The list of games.

use fanorona::{
    base::Screen,
    rules::{GameKind, InPlay},
    screens::GAME,
};
use fanorona_engine::Side;

use crate::{
    rig::{CHAIN, Rig},
    samples::{played, resigned, review_of},
};

#[test]
fn a_game_is_renamed_deleted_and_brought_back() {
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.click("b2 c2");
    rig.press_all(&["Menu", "Home", "Games", "You – Sokina", "Name this game"]);
    ["N", "u", "h"].into_iter().for_each(|letter| rig.letter(letter));
    assert_eq!(rig.dialog(), Some(GAME), "letters are typed, not obeyed");
    rig.press("Delete");
    assert!(rig.library().games().is_empty() && rig.get::<InPlay>().get().is_none());
    rig.press_all(&["Bring back", "Nuh", "Resume"]);
    assert_eq!((rig.screen(), rig.game().chain().len()), (Screen::PLAY, 1));
}

#[test]
fn deleted_games_come_back_with_their_reviews_in_their_old_places() {
    let mut rig = Rig::at_home();
    let games: Vec<_> = (1..=4).map(|seed| played(seed, 4)).collect();
    rig.library().save_games(&games);
    rig.library().save_review(games[1].id, &review_of(&games[1]));
    rig.press_all(&["Games", "Game 2.", "Delete", "Game 1.", "Delete", "Bring back", "Bring back"]);
    assert_eq!(rig.library().games(), games);
    assert_eq!(rig.library().review(&games[1]), Some(review_of(&games[1])));
}

#[test]
fn no_tab_or_filter_hides_what_has_just_been_added() {
    let mut rig = Rig::at_home();
    rig.press_all(&["Games", "In progress", "Filter", "Lost"]);
    rig.paste("[White \"Soa\"] 1. f2-e3A 1-0 [White \"Koto\"] 1. d2-e3A 1-0");
    rig.press_all(&["Koto", "Delete", "In progress", "Bring back"]);
    assert!(rig.has("Soa") && rig.has("Koto"));
}

#[test]
fn five_thousand_games_are_listed_a_page_at_a_time() {
    let mut rig = Rig::at_home();
    rig.library().save_games(&(1..=5000).map(|seed| played(seed, 1)).collect::<Vec<_>>());
    rig.press("Games");
    assert!(rig.has("Game 5000.") && !rig.has("Game 4900."));
    rig.press("To the end");
    assert!(rig.has("Game 1."));
}

#[test]
fn cards_give_the_result_the_kind_and_the_time_and_can_be_filtered() {
    let mut rig = Rig::at_home();
    let games =
        [resigned(GameKind::Ladder, 1, Side::Black), resigned(GameKind::Free, 2, Side::White), played(3, 2)];
    rig.library().save_games(&games);
    rig.paste("[White \"Soa\"]\n[Date \"2020.02.03\"]\n1. f2-e3A 1/2-1/2");
    rig.press_all(&["Menu", "Home", "Games"]);
    let time = chrono::DateTime::from_timestamp(games[0].started, 0).unwrap().with_timezone(&chrono::Local);
    assert!(rig.has(&format!("Game 1. You win. Ladder · {}", time.format("%Y-%m-%d\u{a0}%H:%M"))));
    assert!(rig.has("Soa – Black. A draw. Imported · 2020-02-03"));

    let shown = |rig: &Rig| ["Game 1", "Game 2", "Game 3", "Soa"].map(|title| rig.has(title));
    rig.press("Filter");
    let choices: [(&[&str], _); 6] = [
        (&["Sokina"], [true, true, true, false]),
        (&["Lost"], [false, true, false, false]),
        (&["Anyone", "Drawn"], [false, false, false, true]),
        (&["White wins"], [true, false, false, false]),
        (&["Any result", "Hay-hay"], [false; 4]),
        (&["Filter"], [true; 4]),
    ];
    for (labels, expected) in choices {
        rig.press_all(labels);
        assert_eq!(shown(&rig), expected, "{labels:?}");
    }
}
