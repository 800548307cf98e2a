//! What the game says is true, and the newest message is the one on show.

use bevy::input::keyboard::Key;
use fanorona::{
    board::Choreography,
    play::RESULT,
    rules::GameKind,
    view::{BoardView, Selection},
};
use fanorona_engine::Side;

use crate::rig::{CHAIN, Rig, WIN_IN_ONE};

#[test]
fn a_hint_takes_the_place_of_a_refusal() {
    let mut rig = Rig::playing("1B7/B1W6/2W6/9/1B7 w", "human");
    rig.click("c4 b4");
    for _ in 0..2 {
        rig.click("c4");
        assert!(rig.get::<Selection>().refusal.is_some());
        rig.platform().speech.clear();
        rig.press("Hint");
        rig.assert_said("It is best to end the turn here");
        assert_eq!(rig.get::<Selection>().refusal, None);
    }
}

#[test]
fn the_banner_has_the_newest_notice_and_none_about_an_earlier_try() {
    let mut rig = Rig::at_home();
    rig.paste("1. a1-a2");
    assert!(rig.banner().starts_with("Nothing was opened"));
    rig.paste("1. e2e3 * 1. d2e3 *");
    assert_eq!(rig.banner(), "2 games added.");
    rig.paste("1. a1-a2");
    rig.paste("1. f2e3 *");
    assert_eq!(rig.banner(), "");
}

#[test]
fn what_cannot_be_opened_is_refused_with_its_cause() {
    let mut rig = Rig::at_home();
    let backup = include_str!("../fixtures/v2/backup.ron");
    let cut_backups = (1..8)
        .map(|part| (&backup[..backup.floor_char_boundary(backup.len() * part / 8)], "backup is cut short"));
    let others = [
        ("9/9/3W1B3/9/9 W - - - 44", "“- - - 44” in this position is not understood"),
        ("9/9/3W1X3/9/9 W - - - 44", "X"),
        ("1. d2-e3A e5-f4A 2. e1-", "cut short at line 1"),
        ("[Event \"Final\"]\n[White \"Soa\"]\n", "cut short at line 2"),
    ];
    for (text, cause) in cut_backups.chain(others) {
        rig.paste(text);
        assert!(rig.banner().contains(cause), "{text}: {}", rig.banner());
    }
    assert_eq!(rig.library().game_ids(), []);
}

#[test]
fn the_status_gives_the_result_only_once_the_last_stone_has_landed() {
    let mut rig = Rig::playing(WIN_IN_ONE, "novice");
    rig.click("a1");
    rig.click_at(rig.place("b1"));
    rig.run_until(|rig| rig.has_said("You take 1"));
    assert!(rig.get::<Choreography>().is_before_the_end() && !rig.has("What next?"));
    rig.run_until(|rig| rig.has("What next?"));
}

#[test]
fn an_analysis_puts_in_brackets_the_turns_that_were_not_played() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.click("b2 c2 c3");
    rig.press_all(&["Menu", "More", "Analyse", "Previous turn"]);
    rig.click("b2 c2");
    rig.press_all(&["End turn", "Menu", "More", "Moves"]);
    assert!(rig.has("1. (b2-c2A)") && rig.has("1. b2-c2A-c3A"), "{:?}", rig.labels());
}

#[test]
fn a_colour_chosen_for_one_game_keeps_no_other_off_the_ladder() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "A friend", "By link", "Black", "Start", "New game", "Sokina"]);
    assert!(rig.shows("A win counts on the ladder"));
    rig.press_all(&["A friend", "Black", "Sokina"]);
    assert!(rig.shows("A win counts on the ladder"));
    rig.press_all(&["More options", "Black"]);
    assert!(rig.shows("You chose your colour"));
    rig.press_all(&["Close", "New game", "Play Sokina as White"]);
    assert_eq!(rig.record().kind, GameKind::Ladder);
}

#[test]
fn a_vela_at_one_device_leaves_the_board_as_it_lies() {
    let mut rig = Rig::playing(WIN_IN_ONE, "human");
    rig.click("a1 b1");
    rig.press_all(&["More", "Play a vela"]);
    assert_eq!((rig.game().rules().vela, rig.get::<BoardView>().near), (Some(Side::Black), Side::White));
}

#[test]
fn enter_pressed_twice_does_not_resign() {
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.press_all(&["Menu", "Resign"]);
    assert_eq!(rig.focused(), "Keep playing");
    rig.key(Key::Enter);
    assert!(rig.record().is_unfinished());
}

#[test]
fn a_loss_on_time_says_why_it_cannot_be_undone() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "1+1", "Play Sokina"]);
    rig.click("f2 e3");
    rig.skip(100);
    rig.settle();
    assert_eq!(rig.dialog(), Some(RESULT));
    rig.press("More");
    assert!(!rig.has("Undo") && rig.shows("A loss on time cannot be undone"));
    rig.assert_fits();
    rig.press_all(&["Close", "Close"]);
    rig.assert_said("A loss on time cannot be undone");
    rig.assert_fits();
}
