//! Playing by touch.

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};

use crate::rig::{CHAIN, Rig};

fn phone() -> Rig {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.resize(390.0, 844.0);
    rig
}

#[test]
fn taps_and_drags_play_and_turning_the_phone_loses_nothing() {
    let mut rig = phone();
    rig.tap_at(rig.place("b2"));
    rig.tap_at(rig.place("c2"));
    rig.settle();
    rig.resize(844.0, 390.0);
    for (phase, point) in [(Started, "c2"), (Moved, "c3"), (Ended, "c3")] {
        rig.finger(1, phase, rig.place(point));
    }
    rig.settle();
    assert_eq!(rig.turns(), ["b2-c2A-c3A"]);
    let undo = rig.find("Undo");
    rig.tap_at(undo);
    rig.settle();
    assert!(rig.turns().is_empty());
}

#[test]
fn a_second_finger_or_a_cancelled_touch_plays_nothing() {
    let mut rig = phone();
    let start = rig.game().clone();
    let cancelled = [(1, Started, "b2"), (1, Moved, "c2"), (1, Canceled, "c2")];
    let crowded =
        [(1, Started, "b2"), (1, Moved, "c2"), (2, Started, "c2"), (2, Ended, "c2"), (1, Ended, "c2")];
    for &(id, phase, point) in cancelled.iter().chain(&crowded) {
        rig.finger(id, phase, rig.place(point));
        rig.settle();
    }
    assert_eq!(*rig.game(), start);
}

#[test]
fn a_tap_on_a_dialog_does_not_reach_the_board() {
    let mut rig = phone();
    rig.click("b2");
    rig.press("Menu");
    rig.tap_at(rig.place("c2"));
    rig.settle();
    assert!(rig.game().chain().is_empty());
}

#[test]
fn the_board_on_end_has_larger_targets() {
    let mut rig = phone();
    let pitch = |rig: &Rig| rig.place("e3").distance(rig.place("e2"));
    let lying = pitch(&rig);
    rig.settings().on_end = true;
    rig.settle();
    assert!(pitch(&rig) > lying * 1.2, "{} against {lying}", pitch(&rig));
    rig.click("b2 c2 c3");
    assert_eq!(rig.turns(), ["b2-c2A-c3A"]);
}
