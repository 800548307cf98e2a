//! The ladder and the library always tell the same story.

use fanorona::{
    base::Screen,
    rules::{InPlay, Progress},
    storage::MemoryStore,
};
use fanorona_engine::{Level, Side, Variant};

use crate::rig::{CHAIN, Rig, WIN_IN_ONE};

fn after_a_win() -> Rig {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "More options", "Telo capture", "Play Sokina as White"]);
    rig.play_out(Level::Sovereign);
    rig
}

#[test]
fn a_win_unlocks_the_next_level_and_colours_swap() {
    let mut rig = Rig::at_home();
    rig.press("Maki");
    assert!(!rig.has("Play Maki"));
    rig.press_all(&["Sokina", "Play Sokina as White"]);
    rig.play_out(Level::Master);
    rig.assert_said("You win. Black has no stones left.");
    assert!(rig.get::<Progress>().has_star(Variant::Tsivy, Level::Novice));
    rig.press_all(&["Climb on", "Play Maki"]);
    assert_eq!(rig.record().lone_person(), Some(Side::Black));
    assert!(rig.place("e5").y > rig.place("e1").y, "the player's side is at the bottom");
    assert_eq!(rig.turns().len(), 1);
}

#[test]
fn a_win_that_is_undone_stays_in_games_whatever_follows() {
    let mut rig = after_a_win();
    rig.press_all(&["More", "Undo"]);
    rig.assert_said("Your win is kept");
    rig.press_all(&["Menu", "Resign", "Resign", "Home", "Games"]);
    assert!(rig.has("You – Sokina. You win") && rig.has("You – Sokina. Sokina wins"));
    assert_eq!(rig.get::<Progress>().wins(Variant::TeloCapture, Level::Novice), 1);
}

#[test]
fn winning_again_after_an_undo_counts_once_and_offers_the_next_opponent() {
    let mut rig = after_a_win();
    for _ in 0..2 {
        rig.press_all(&["More", "Undo"]);
        rig.play_out(Level::Sovereign);
        assert!(rig.has("Play Maki"));
    }
    assert_eq!(rig.get::<Progress>().wins(Variant::TeloCapture, Level::Novice), 1);
    assert_eq!(rig.library().game_ids().len(), 2);
}

#[test]
fn a_game_left_with_no_move_uses_no_colour_and_is_not_kept() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.press_all(&["Skip", "Play Sokina as White", "New game", "Play Sokina as White"]);
    let mut rig = Rig::on(&store);
    assert_eq!(rig.screen(), Screen::PLAY, "a reload is not leaving");
    rig.press_all(&["Menu", "Home", "Play Sokina as White"]);
    rig.click("f2 e3");
    rig.press_all(&["New game", "Play Sokina as Black", "New game"]);
    assert_eq!(rig.turns().len(), 1, "the computer has begun");
    rig.press_all(&["Menu", "Home"]);
    assert!(rig.has("Play Sokina as Black"));
    assert_eq!(store.entries().keys().filter(|key| key.starts_with("game/")).count(), 1);
    assert_eq!(rig.library().game_ids().len(), 1);
}

#[test]
fn keep_playing_returns_to_the_game_from_anywhere() {
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.click("b2 c2");
    let game = rig.record();
    let ways: [&[&str]; 3] = [
        &["Menu", "Home", "The climb", "Play Sokina"],
        &["Menu", "Home", "New game", "Play Sokina"],
        &["New game", "Play Sokina"],
    ];
    for way in ways {
        rig.press_all(way);
        rig.press("Keep playing");
        assert_eq!((rig.screen(), rig.dialog(), rig.record()), (Screen::PLAY, None, game.clone()));
    }
}

#[test]
fn a_game_from_flags_unlocks_nothing_and_one_that_is_over_is_refused() {
    let mut rig = Rig::playing(WIN_IN_ONE, "novice");
    rig.click("a1 b1");
    rig.assert_said("You win");
    let progress = rig.get::<Progress>();
    assert_eq!((progress.total_wins(), progress.rating()), (0, Progress::default().rating()));

    let mut rig = Rig::playing("9/9/9/BB7/WB7 w", "novice");
    rig.assert_said("This game would be over already");
    assert!(rig.get::<InPlay>().get().is_none() && rig.library().game_ids().is_empty());
}
