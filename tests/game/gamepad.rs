//! Playing by gamepad alone.

use bevy::prelude::{GamepadButton::*, *};
use fanorona::{
    base::{Dialog, Host, Settings},
    input::CommandQueue,
    kit::Controls,
    play::RESULT,
    view::Selection,
};
use fanorona_engine::{Capture, Level};

use crate::rig::{CHAIN, Rig};

const PAD: [GamepadButton; 4] = [DPadUp, DPadDown, DPadLeft, DPadRight];

fn with_pad(mut rig: Rig) -> Rig {
    rig.plug_pad(true);
    rig.settle();
    rig
}

fn flick(rig: &mut Rig, towards: Vec2) {
    rig.stick(towards.normalize());
    rig.frames(1);
    rig.stick(Vec2::ZERO);
    rig.settle();
}

/// Moves the focus with the direction pad, and presses.
#[track_caller]
fn select(rig: &mut Rig, label: &str) {
    let is_exact = rig.labels().iter().any(|other| other == label);
    let is_reached = rig.steer_to(
        |control| if is_exact { control.label == label } else { control.label.starts_with(label) },
        |rig, direction| rig.pad(PAD[direction]),
    );
    assert!(is_reached, "the focus never reached {label} in {:#?}", rig.labels());
    rig.pad(South);
}

#[test]
fn from_the_first_launch_through_a_whole_game_to_quit() {
    let mut rig = with_pad(Rig::first_launch());
    rig.get_mut::<Host>().can_quit = true;
    rig.pad(East);
    rig.pad(South);
    while rig.record().is_unfinished() {
        let turn = rig.turn_of(Level::Expert);
        let reached = (0..23).any(|_| {
            rig.pad(RightTrigger);
            rig.get::<Selection>().cursor == turn.steps()[0].from
        });
        assert!(reached, "the shoulders stop at every stone that may move");
        rig.pad(South);
        for step in turn.steps() {
            let [from, to] =
                [step.from, step.to].map(|point| Vec2::new(point.file().into(), point.rank().into()));
            flick(&mut rig, to - from);
            rig.pad(South);
            if rig.has("Approach") {
                rig.pad(if step.capture == Some(Capture::Approach) { West } else { North });
            }
        }
        if rig.has("End turn") {
            rig.pad(West);
        }
    }
    assert_eq!(rig.dialog(), Some(RESULT));
    rig.pad(South);
    assert_eq!((rig.dialog(), rig.focused()), (Some(Dialog::CLIMB), "Play Maki as Black"));
    rig.pad(South);
    assert!(rig.record().is_unfinished());
    rig.pad(Start);
    rig.steer_to(|control| control.label == "Quit", |rig, direction| rig.pad(PAD[direction]));
    assert_eq!(rig.app.should_exit(), None);
    rig.pad_value(South, 1.0);
    rig.run_until(|rig| rig.app.should_exit() == Some(AppExit::Success));
}

#[test]
fn the_shoulders_turn_the_pages_and_each_button_is_pictured_where_it_acts() {
    let shows =
        |rig: &Rig, names: &[&str]| names.iter().all(|name| rig.get::<Controls>().prompts.contains(name));
    let mut rig = with_pad(Rig::at_home());
    assert!(rig.get::<Controls>().prompts.is_empty(), "not until the pad is used");
    select(&mut rig, "The climb");
    for page in Dialog::PAGES {
        assert_eq!(rig.dialog(), Some(page));
        assert!(shows(&rig, &["LB", "RB", "B"]), "{page:?}");
        rig.pad(RightTrigger);
    }
    rig.pad(LeftTrigger);
    assert_eq!(rig.dialog(), Some(Dialog::SETTINGS));
    rig.pad(East);
    assert_eq!(rig.dialog(), None);
    assert!(shows(&rig, &["A"]));
    select(&mut rig, "Play Sokina");
    assert!(shows(&rig, &["Y", "Start"]));
}

#[test]
fn a_held_direction_repeats() {
    let mut rig = with_pad(Rig::playing(CHAIN, "human"));
    rig.pad(DPadUp);
    assert_eq!(rig.get::<Selection>().cursor.to_string(), "e4");
    rig.pad_value(DPadRight, 1.0);
    rig.frames(20);
    assert_eq!(rig.get::<Selection>().cursor.to_string(), "i4");
}

#[test]
fn settings_hint_and_undo_are_in_reach() {
    let mut rig = with_pad(Rig::playing(CHAIN, "novice"));
    rig.pad(North);
    rig.assert_said("Step from b2 to c2, and take by approach");
    rig.click("b2 c2");
    rig.pad(LeftTrigger2);
    assert!(rig.game().chain().is_empty());
    rig.pad(Start);
    select(&mut rig, "Settings");
    select(&mut rig, "Sound");
    select(&mut rig, "Mute");
    assert!(rig.get::<Settings>().muted);
    rig.pad(Start);
    assert_eq!(rig.dialog(), None);
}

#[test]
fn a_game_is_named_letter_by_letter() {
    let mut rig = with_pad(Rig::playing(CHAIN, "novice"));
    rig.click("b2 c2");
    rig.pad(Start);
    for label in
        ["Home", "Games", "You – Sokina", "Name this game", "b", "x", "Erase", "e", "Space", "2", "Done"]
    {
        select(&mut rig, label);
    }
    assert_eq!(rig.library().games()[0].title, "Be 2");
    assert!(!rig.has("Erase"));
}

#[test]
fn unplugging_in_a_chain_loses_nothing() {
    let mut rig = with_pad(Rig::playing(CHAIN, "human"));
    for button in [RightTrigger, South, DPadRight, South] {
        rig.pad(button);
    }
    rig.plug_pad(false);
    rig.settle();
    rig.assert_said("disconnected");
    let mut rig = with_pad(rig);
    rig.pad(DPadUp);
    rig.pad(South);
    assert_eq!(rig.turns(), ["b2-c2A-c3A"]);
}

#[test]
fn a_gamepad_is_ignored_while_another_window_has_the_focus() {
    let mut rig = with_pad(Rig::playing(CHAIN, "human"));
    for (focused, steps) in [(false, 0), (true, 1)] {
        rig.focus_window(focused);
        rig.settle();
        assert_eq!(rig.get::<Selection>().held, None, "nothing was kept for later");
        for button in [RightTrigger, South, DPadRight, South] {
            rig.pad(button);
        }
        assert_eq!(rig.game().chain().len(), steps);
    }
}

#[test]
fn a_review_is_gone_through_by_gamepad_alone() {
    let mut rig = Rig::at_home();
    crate::review::lose_and_review(&mut rig);
    rig.plug_pad(true);
    while rig.dialog() != Some(fanorona::study::REVIEW_END) {
        let onward = rig.focused().to_owned();
        assert!(["See the", "Next", "Finish"].iter().any(|label| onward.starts_with(label)), "{onward}");
        rig.pad(GamepadButton::South);
    }
    assert_eq!(rig.focused(), "Play Sokina");
}

#[test]
fn the_focus_stops_with_a_stick_that_was_held_through_slow_frames() {
    let mut rig = with_pad(Rig::at_home());
    rig.press("Settings");
    rig.stick(Vec2::NEG_Y);
    (0..30).for_each(|_| rig.skip(1));
    rig.stick(Vec2::ZERO);
    rig.frames(3);
    assert!(rig.get::<CommandQueue>().is_empty());
}
