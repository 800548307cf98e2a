//! Playing by keys alone.

use bevy::input::{ButtonState, keyboard::Key};
use fanorona::{
    base::Dialog,
    play::RESULT,
    view::{Lens, Selection},
};
use fanorona_engine::{Capture, Level, Point};

use crate::rig::{CHAIN, Rig};

/// The player has White, so files run rightwards and ranks upwards.
fn choose(rig: &mut Rig, point: Point) {
    let cursor = rig.get::<Selection>().cursor;
    let across = if point.file() > cursor.file() { Key::ArrowRight } else { Key::ArrowLeft };
    let along = if point.rank() > cursor.rank() { Key::ArrowUp } else { Key::ArrowDown };
    for (key, count) in
        [(across, point.file().abs_diff(cursor.file())), (along, point.rank().abs_diff(cursor.rank()))]
    {
        (0..count).for_each(|_| rig.strike(key.clone()));
    }
    rig.key(Key::Enter);
}

#[test]
fn a_whole_game_from_launch_to_the_next() {
    let mut rig = Rig::first_launch();
    rig.key(Key::Escape);
    rig.key(Key::Enter);
    assert_eq!(rig.get::<Selection>().cursor.to_string(), "e3");
    while rig.record().is_unfinished() {
        let turn = rig.turn_of(Level::Expert);
        choose(&mut rig, turn.steps()[0].from);
        for step in turn.steps() {
            choose(&mut rig, step.to);
            if rig.has("Approach") {
                rig.letter(if step.capture == Some(Capture::Approach) { "a" } else { "w" });
            }
        }
        if rig.has("End turn") {
            rig.letter("e");
        }
    }
    assert_eq!(rig.dialog(), Some(RESULT));
    rig.key(Key::Space);
    rig.key(Key::Enter);
    assert!(rig.record().is_unfinished());
}

#[test]
fn escape_puts_the_stone_down_and_then_opens_the_menu() {
    let mut rig = Rig::playing(CHAIN, "novice");
    choose(&mut rig, "b2".parse().unwrap());
    rig.assert_said("From b2, it can step to c2.");
    rig.key(Key::Escape);
    assert_eq!((rig.get::<Selection>().held, rig.dialog()), (None, None));
    rig.key(Key::Escape);
    assert_eq!(rig.dialog(), Some(Dialog::MENU));
    rig.letter("n");
    assert_eq!(rig.dialog(), Some(Dialog::NEW_GAME));
}

#[test]
fn the_view_switches_in_a_chain_but_not_for_a_chord() {
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.click("b2 c2");
    rig.key_state(Key::Control, ButtonState::Pressed);
    rig.letter("u");
    rig.key_state(Key::Control, ButtonState::Released);
    rig.letter("v");
    assert!(rig.get::<Lens>().is_flat());
    rig.click("c3");
    assert_eq!(rig.turns()[0], "b2-c2A-c3A");
}
