//! Playing by touch.

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use fanorona::{base::Screen, view::Selection};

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

pub fn tap_twice(rig: &mut Rig, place: bevy::math::Vec2, frames_between: usize) {
    rig.tap_at(place);
    rig.frames(frames_between);
    rig.tap_at(place + 3.0);
    rig.settle();
}

#[test]
fn what_has_just_appeared_takes_no_second_tap() {
    for frames in 0..=4 {
        let mut rig = Rig::playing("8B/3B5/2BW1B3/9/W8 w", "human");
        rig.resize(390.0, 844.0);
        rig.click("d3");
        let target = rig.place("e3");
        tap_twice(&mut rig, target, frames);
        let approach = rig.find("Approach");
        tap_twice(&mut rig, approach, frames);
        assert_eq!(
            (rig.game().chain().len(), rig.get::<Selection>().refusal),
            (1, None),
            "after {frames} frames"
        );
        rig.press("End turn");
        assert_eq!(rig.turns(), ["d3-e3A"]);

        let mut rig = Rig::at_home();
        rig.resize(390.0, 844.0);
        let rung = rig.find("Play Sokina");
        tap_twice(&mut rig, rung, frames);
        let selection = rig.get::<Selection>();
        assert_eq!(
            (rig.screen(), selection.held, selection.refusal),
            (Screen::PLAY, None, None),
            "after {frames} frames"
        );
    }
}

#[test]
fn a_button_that_stays_takes_both_taps() {
    let mut rig = phone();
    rig.click("b2 c2 c3 i5 i4");
    let undo = rig.find("Undo");
    tap_twice(&mut rig, undo, 2);
    assert!(rig.turns().is_empty());
    rig.press_all(&["Menu", "Settings", "Sound"]);
    let quieter = rig.find("Volume 70% −");
    tap_twice(&mut rig, quieter, 2);
    assert_eq!(rig.settings().volume_percent, 50);
}
