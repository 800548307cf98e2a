//! Every screen, at four sizes and in three languages: nothing clipped, overlapping, too small or out of reach.

use bevy::{input::keyboard::Key, prelude::*};
use fanorona::{
    base::{Delivery, Dialog, Host, Language, Locale, Phase, Phrase, Screen},
    kit::{Canvas, Controls, UiAction},
    play::Occasion,
    practice::BASICS_DONE,
    requests::{EditRequest, PracticeRequest, StudyRequest},
    study::{Mode, StudyCommand},
    view::BoardView,
};
use fanorona_coach::lessons;
use fanorona_engine::{Level, Side};

use crate::{
    fit::SMALLEST,
    rig::{CHAIN, Rig},
};

fn dialogs_at_home(rig: &mut Rig, visit: &mut dyn FnMut(&mut Rig)) {
    let walks: [&[&str]; 8] = [
        &["The climb", "Fosa"],
        &["New game", "Sparring", "More options", "Custom", "A friend", "By link", "Watch"],
        &["Learn", "Puzzles", "Openings", "Endings"],
        &["You"],
        &["How to play", "Marks", "Controls", "About"],
        &["Settings", "Play", "Sound", "General"],
        &["Games", "Filter", "Import and export"],
        &["Games", "You – ", "Share"],
    ];
    for walk in walks {
        rig.act(UiAction::go(Screen::HOME));
        for label in walk {
            rig.press(label);
            visit(rig);
        }
    }
}

#[test]
fn home_and_its_dialogs_fit() {
    let mut rig = Rig::first_launch();
    rig.assert_fits();
    rig.press("Skip");
    rig.assert_fits();
    rig.press("Play Sokina");
    rig.click("f2 e3");
    dialogs_at_home(&mut rig, &mut Rig::assert_fits);
}

#[test]
fn the_screens_with_a_board_fit() {
    let mut rig = Rig::playing("8B/9/BBW1B4/9/7WW w", "apprentice");
    let steps: [fn(&mut Rig); 24] = [
        |_| {},
        |rig| rig.click("c3 d3"),
        |rig| rig.press_all(&["Approach", "Menu", "More", "Moves"]),
        |rig| rig.press_all(&["Close", "Close", "Menu"]),
        |rig| rig.press("Resign"),
        |rig| rig.press("Resign"),
        |rig| rig.press("More"),
        |rig| rig.press("Play a vela"),
        |rig| rig.send(StudyRequest::Replay(Box::new(rig.record()))),
        |rig| rig.deliver(Delivery::Text("[FEN \"B8/9/9/9/W2B4W w\"]\n1. a1-b1 d1-c1A 0-1".to_owned())),
        |rig| rig.press("Review"),
        |rig| rig.press_all(&["Every turn", "Next turn"]),
        |rig| rig.press("Menu"),
        |rig| rig.send(StudyCommand::Mode(Mode::Analysis)),
        |rig| rig.press("Lines"),
        |rig| rig.send(EditRequest::of(rig.game().position())),
        |rig| rig.press("Menu"),
        |rig| rig.send(PracticeRequest::Drill(2)),
        |rig| rig.act(UiAction::open(BASICS_DONE)),
        |rig| {
            rig.press_all(&[
                "Close",
                "Menu",
                "Home",
                "New game",
                "A friend",
                "20+10",
                "More options",
                "A match",
                "Start",
            ])
        },
        |rig| rig.press_all(&["Menu", "More", "Offer a draw"]),
        |rig| rig.press("Accept"),
        |rig| {
            rig.send(PracticeRequest::Puzzle(None));
        },
        |rig| rig.press("Hint"),
    ];
    for step in steps {
        step(&mut rig);
        rig.assert_fits();
    }
}

#[test]
fn every_character_and_its_words_fit() {
    let mut rig = Rig::at_home();
    rig.settings().reduced_motion = Some(true);

    for level in Level::ALL {
        rig.act(UiAction::go(Screen::HOME));
        rig.assert_fits();
        rig.win_against(level);
        rig.assert_fits();
    }
    rig.press("The end of the story");
    rig.assert_fits();
    let all: Vec<Phrase> = (Occasion::ALL.iter().flat_map(|occasion| occasion.lines))
        .flat_map(|key| Level::ALL.map(|level| Phrase::new(key).with("level", level).with("count", 12)))
        .collect();
    let longest = |language| {
        let locale = Locale::if_downloaded(language, &Host::default()).unwrap();
        all.iter().max_by_key(|phrase| locale.say(phrase).chars().count()).unwrap().clone()
    };
    // A shorter remark can still wrap badly, so the long run tries every one.
    for remark in if crate::run_length::is_long() { all } else { Language::ALL.map(longest).to_vec() } {
        let mut rig = Rig::playing(CHAIN, "sovereign");
        let speak =
            move |mut view: ResMut<BoardView>| view.players[Side::Black].remark = Some(remark.clone());
        rig.app.add_systems(Update, speak.in_set(Phase::Show));
        rig.assert_fits();
    }
}

#[test]
fn a_game_by_link_fits() {
    let (mut rig, mut friend) = (Rig::at_home(), Rig::at_home());
    rig.settings().name = "Andrianina".to_owned();
    rig.press_all(&["New game", "A friend", "By link", "Start"]);
    rig.click("f2 e3");
    let steps: [&[&str]; 6] =
        [&[], &["Copy the link"], &["Menu"], &["More"], &["Offer a draw"], &["Copy the link"]];
    for labels in steps {
        rig.press_all(labels);
        rig.assert_fits();
    }
    friend.paste(&rig.platform().clipboard);
    let steps: [&[&str]; 4] = [&[], &["Accept"], &["Close"], &["Menu", "Home", "Games"]];
    for labels in steps {
        friend.press_all(labels);
        friend.assert_fits();
    }
}

#[test]
fn every_lesson_fits_the_smallest_phone() {
    let mut rig = Rig::at_home();
    rig.settings().reduced_motion = Some(true);
    for (index, lesson) in lessons().iter().enumerate() {
        rig.send(PracticeRequest::Lesson(index));
        for task in &lesson.tasks {
            rig.assert_fits_in(&SMALLEST);
            while let Some(turn) = task.exercise.hint(rig.game()).filter(|_| !rig.has("Next")) {
                rig.play(&turn);
            }
            rig.assert_fits_in(&SMALLEST);
            rig.press("Next");
        }
    }
}

#[test]
fn the_largest_interface_fits() {
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.settings().scale_percent = 200;
    rig.assert_fits();
    assert_eq!(rig.get::<Canvas>().context.zoom_factor(), 2.0);
    rig.click("b2 c2 c3");
    rig.press_all(&["Menu", "Settings"]);
    rig.assert_fits();
    rig.act(UiAction::go(Screen::HOME));
    rig.assert_fits();
}

#[test]
fn the_arrows_alone_reach_every_control() {
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.resize(390.0, 844.0);
    dialogs_at_home(&mut rig, &mut |rig| {
        for control in rig.get::<Controls>().all.clone().into_iter().rev() {
            // The road's panel changes as the focus moves along it.
            let is_gone = |rig: &Rig| !rig.get::<Controls>().all.iter().any(|other| other.id == control.id);
            let is_reached = rig.steer_to(
                |other| other.id == control.id,
                |rig, direction| {
                    rig.strike(
                        [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight][direction].clone(),
                    );
                    rig.frames(3);
                },
            );
            assert!(is_reached || is_gone(rig), "{:?}: {control:#?}", rig.dialog());
        }
    });
}

#[test]
fn up_and_down_go_through_a_dialog_and_not_over_it() {
    let mut rig = Rig::playing(CHAIN, "novice");
    rig.resize(320.0, 568.0);
    dialogs_at_home(&mut rig, &mut |rig| {
        let mut walk = |key: Key| {
            let mut stops = vec![rig.get::<Controls>().focused.clone().unwrap()];
            loop {
                rig.key(key.clone());
                let next = rig.get::<Controls>().focused.clone().unwrap();
                if stops.iter().any(|stop| stop.id == next.id) {
                    return stops;
                }
                stops.push(next);
            }
        };
        walk(Key::ArrowUp);
        let (down, up) = (walk(Key::ArrowDown), walk(Key::ArrowUp));
        let (close, place) = (&down[0], rig.dialog());
        assert_eq!(
            close.label,
            if place.is_some_and(|place| Dialog::PAGES.contains(&place)) { "Home" } else { "Close" }
        );
        for stops in [&down, &up] {
            assert!(stops.iter().any(|stop| stop.window != close.window), "{place:?}");
        }
    });
}

#[test]
fn a_menu_asked_for_just_as_its_screen_is_left_does_not_block_home() {
    let mut rig = Rig::playing(CHAIN, "human");
    // The interface goes Home at the end of one frame, and the key is read at the start of the next.
    rig.app.world_mut().write_message(UiAction::go(Screen::HOME));
    rig.frames(1);
    rig.key(Key::Escape);
    assert_eq!((rig.screen(), rig.dialog()), (Screen::HOME, None));
    rig.press("Settings");
}
