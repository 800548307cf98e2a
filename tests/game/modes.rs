//! Small boards, vela and matches, two people, watching, and the editor.

use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use fanorona::{
    base::{Now, Screen},
    play::RESULT,
    rules::Progress,
    storage::MemoryStore,
    view::{BoardView, Lens},
};
use fanorona_engine::{Level, Side, Variant};

use crate::rig::{FRAME, Rig, WIN_IN_ONE};

#[test]
fn each_small_board_has_its_own_ladder() {
    for (name, variant) in
        [("Dimy", Variant::Dimy), ("Telo in a row", Variant::Telo), ("Telo capture", Variant::TeloCapture)]
    {
        let mut rig = Rig::at_home();
        rig.press_all(&["New game", "More options", name, "Play Sokina as White"]);
        assert_eq!(rig.get::<Lens>().variant, variant);
        rig.play_out(Level::Sovereign);
        assert_eq!(rig.get::<Progress>().next_level(variant), Level::Apprentice, "{name}");
        assert_eq!(rig.get::<Progress>().next_level(Variant::Tsivy), Level::Novice);
    }
}

#[test]
fn velas_repeat_until_the_eater_wins_and_the_match_survives_a_restart() {
    let store = MemoryStore::default();
    let mut rig = Rig::playing_on(&store, WIN_IN_ONE, "human");
    let wins = |rig: &Rig| Side::ALL.map(|side| rig.record().table.score().unwrap().wins(side));
    rig.click("a1 b1");
    rig.press_all(&["More", "Play a vela"]);
    assert_eq!(rig.game().rules().vela, Some(Side::Black));
    rig.assert_said("17 still to eat");
    rig.resign();

    let mut rig = Rig::on(&store);
    rig.press_all(&["Continue your match", "What next?", "Play a vela"]);
    assert_eq!(wins(&rig), [2, 0]);
    rig.play(&rig.turn_of(Level::Player));
    rig.assert_said("16 still to be eaten");
    rig.press_all(&["Menu", "Resign", "Resign", "Next game of the match"]);
    assert_eq!(rig.game().rules().vela, None);
    assert_eq!(wins(&rig), [1, 2], "colours have swapped");
}

fn left(rig: &Rig, side: Side) -> u64 {
    rig.get::<BoardView>().players[side].clock.unwrap().seconds
}

#[test]
fn a_clock_adds_its_increment_pauses_under_a_dialog_and_runs_out() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "A friend", "1+1", "More options", "Turn the board", "Start"]);
    rig.click("e2 e3");
    assert!(rig.place("e5").y > rig.place("e1").y, "the board has turned to Black");
    assert_eq!(left(&rig, Side::White), 61);
    rig.run_until(|rig| left(rig, Side::Black) == 51);
    rig.press("Menu");
    let paused_at = left(&rig, Side::Black);
    rig.frames(30);
    assert_eq!(left(&rig, Side::Black), paused_at);
    rig.press_all(&["Home", "Continue"]);
    assert!(left(&rig, Side::Black) <= paused_at, "going home wins no time");
    rig.run_until(|rig| rig.dialog() == Some(RESULT));
    rig.assert_said("Black ran out of time");
    assert_eq!(left(&rig, Side::White), 61);
}

#[test]
fn an_undo_restores_both_clocks_even_after_a_restart() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.press_all(&["Skip", "New game", "A friend", "1+1", "Start"]);
    for _ in 0..3 {
        rig.click("f2 e3");
        rig.run_until(|rig| left(rig, Side::Black) < 54);
        rig = Rig::on(&store);
        rig.press("Undo");
        assert_eq!(Side::ALL.map(|side| left(&rig, side)), [60, 60]);
    }
}

#[test]
fn time_in_a_hidden_window_is_charged() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "A friend", "1+1", "Start"]);
    rig.click("f2 e3");
    let (before, then) = (left(&rig, Side::Black), rig.get::<Now>().0);
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(20)));
    rig.frames(1);
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    rig.get_mut::<fanorona::base::Host>().time_asleep = Duration::from_secs(10);
    rig.frames(1);
    assert_eq!((left(&rig, Side::Black), rig.get::<Now>().0 - then), (before - 30, Duration::from_secs(30)));
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME * 1000));
    rig.frames(1);
    assert!(!rig.record().is_unfinished());
}

#[test]
fn a_draw_can_be_declined_or_accepted() {
    let mut rig = Rig::playing(WIN_IN_ONE, "human");
    rig.press_all(&["Menu", "More", "Offer a draw", "No, thanks"]);
    assert!(rig.record().is_unfinished());
    rig.press_all(&["Menu", "More", "Offer a draw", "Accept"]);
    rig.assert_said("agreed to a draw");
}

#[test]
fn a_free_game_chooses_colour_and_who_starts() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "More options", "Black", "Play Sokina as Black"]);
    assert_eq!((rig.record().lone_person(), rig.turns().len()), (Some(Side::Black), 1));
    rig.assert_said("Opening: ");
}

#[test]
fn two_levels_can_be_watched_to_the_end() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "More options", "Watch", "Dimy", "Start"]);
    rig.run_until(|rig| rig.dialog() == Some(RESULT));
    assert!(rig.game().outcome().is_some());
}

#[test]
fn the_editor_refuses_with_a_reason_and_plays_from_what_is_possible() {
    let mut rig = Rig::at_home();
    rig.press_all(&["New game", "More options", "Set up a position"]);
    rig.click("e3");
    rig.assert_said("White has only 22 stones");
    rig.press("Clear");
    rig.click("a1");
    rig.assert_said("Black has no stones left");
    assert!(!rig.has("Play"));
    rig.press("Black");
    rig.click("i5 h5 h5");
    rig.press_all(&["White to move", "Play", "A friend", "Rulebook", "Start"]);
    assert_eq!(rig.screen(), Screen::PLAY);
    assert_eq!(rig.game().position().to_string(), "8B/9/9/9/W8 b 0 1");
    assert_eq!(rig.game().rules(), fanorona_engine::Rules::RULEBOOK);
}
