//! What a phone expects: Back, vibration, the share sheet, being installed, and room when held sideways.

use std::time::Duration;

use bevy::prelude::*;
use fanorona::{
    base::{
        Delivery, Dialog, Download, Downloaded, Host, InstallMethod, Language, Locale, Navigation, Screen,
    },
    kit::{Canvas, Controls},
    practice,
    requests::PracticeRequest,
    storage::MemoryStore,
    study,
    view::Viewport,
};
use fanorona_engine::Level;

use crate::rig::{CHAIN, Rig, WIN_IN_ONE};

/// Without scrolling.
#[track_caller]
fn assert_in_view(rig: &Rig, labels: &[&str]) {
    for label in labels {
        let control = rig.get::<Controls>().all.iter().find(|control| control.label == *label).expect(label);
        assert!(control.window.contains_rect(control.rect), "{label} is out of view");
    }
}

#[test]
fn back_closes_each_dialog_and_retraces_each_screen_as_far_as_home() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.press_all(&[
        "Menu",
        "More",
        "Analyse",
        "Menu",
        "Resume the game",
        "Menu",
        "More",
        "Analyse",
        "Menu",
        "Settings",
    ]);
    let places =
        [(study::SCREEN, None, 2), (Screen::PLAY, None, 1), (Screen::HOME, None, 0), (Screen::HOME, None, 0)];
    for place in places {
        rig.deliver(Delivery::Back);
        assert_eq!((rig.screen(), rig.dialog(), rig.get::<Navigation>().depth()), place);
    }
}

#[test]
fn a_study_is_taken_up_where_it_was_left() {
    let store = MemoryStore::default();
    let mut rig = Rig::playing_on(&store, CHAIN, "human");
    rig.press_all(&["Menu", "More", "Analyse"]);
    rig.click("b2 c2 c3 i5 i4");
    rig.press("Previous turn");
    let rig = Rig::on(&store);
    assert_eq!((rig.screen(), rig.turns()), (study::SCREEN, vec!["b2-c2A-c3A".to_owned()]));
    assert!(rig.has("Lines"));
}

#[test]
fn captures_and_low_time_are_felt_unless_that_is_switched_off() {
    let mut rig = Rig::at_home();
    rig.get_mut::<Host>().can_vibrate = true;
    rig.press_all(&["New game", "A friend", "1+1", "Start"]);
    rig.click("f2 e3");
    assert_eq!(rig.platform().vibrations.len(), 1);
    for (asleep, felt) in [(45, 1), (51, 2), (53, 2)] {
        rig.get_mut::<Host>().time_asleep = Duration::from_secs(asleep) - Duration::from_secs(1);
        rig.frames(3);
        assert_eq!(rig.platform().vibrations.len(), felt, "after {asleep} s");
    }
    rig.press_all(&[
        "Menu",
        "Settings",
        "Sound",
        "Vibration",
        "Back",
        "Menu",
        "Home",
        "New game",
        "Start",
        "New game",
    ]);
    rig.click("f2 e3");
    assert_eq!((rig.turns().len(), rig.platform().vibrations.len()), (1, 2));
}

#[test]
fn a_turn_goes_by_the_share_sheet_where_there_is_one() {
    let mut rig = Rig::at_home();
    (rig.get_mut::<Host>().can_share, rig.get_mut::<Host>().touch_first) = (true, true);
    rig.press_all(&["New game", "A friend", "By link", "Start"]);
    rig.click("f2 e3");
    rig.press("Send the link");
    assert!(!rig.has("Undo") && rig.platform().clipboard.is_empty());
    rig.press_all(&["Menu", "More", "Share"]);
    let copied = rig.copy_link();
    assert_eq!(rig.platform().shared, [copied]);
}

#[test]
fn installing_is_offered_after_a_win_in_the_words_for_this_phone() {
    for (installing, has_steps) in [(InstallMethod::ByPrompt, false), (InstallMethod::ByHand, true)] {
        let mut rig = Rig::playing(WIN_IN_ONE, "novice");
        rig.get_mut::<Host>().install_method = Some(installing);
        rig.click("a1 b1");
        rig.press("Install the game");
        let steps = rig.shows("Add to Home Screen");
        assert_eq!((steps, rig.has("Install the game")), (has_steps, !has_steps));
    }
    let mut rig = Rig::playing(WIN_IN_ONE, "novice");
    rig.get_mut::<Host>().install_method = Some(InstallMethod::ByPrompt);
    rig.resign();
    assert!(!rig.has("Install the game"));
}

#[test]
fn full_screen_is_not_offered_where_there_is_none() {
    let mut rig = Rig::at_home();
    rig.press_all(&["Settings", "General"]);
    assert!(rig.has("Full screen"));
    rig.get_mut::<Host>().lacks_full_screen = true;
    rig.letter("f");
    assert!(!rig.has("Full screen") && !rig.settings().full_screen);
}

#[test]
fn what_is_not_at_hand_is_fetched_and_a_failure_is_told() {
    let mut rig = Rig::at_home();
    rig.get_mut::<Host>().downloaded = Downloaded(|_| None);
    rig.press_all(&["Learn", "Puzzles", "Next puzzle"]);
    rig.deliver(Delivery::Fetched(Download::Puzzles));
    rig.assert_said("could not be downloaded");
    assert_eq!(rig.dialog(), Some(Dialog::LEARN));
    rig.settings().language = Some(Language::French);
    rig.settle();
    let french = Download::Words(Language::French);
    assert_eq!(
        (rig.get::<Locale>().language(), rig.platform().fetches.clone()),
        (Language::English, vec![Download::Puzzles, Download::Puzzles, french])
    );

    rig.send(PracticeRequest::DailyPuzzle);
    rig.get_mut::<Host>().downloaded = Downloaded::default();
    rig.deliver(Delivery::Fetched(Download::Puzzles));
    rig.deliver(Delivery::Fetched(french));
    assert_eq!((rig.screen(), rig.get::<Locale>().language()), (practice::SCREEN, Language::French));
}

#[test]
fn held_sideways_nothing_needed_is_below_the_fold_or_under_a_notice() {
    let mut rig = Rig::at_home();
    rig.resize(844.0, 390.0);
    rig.press_all(&["New game", "A friend", "Start", "Menu"]);
    assert_in_view(&rig, &["More", "Settings", "Home"]);
    rig.press_all(&["More", "How to play"]);
    rig.move_mouse(Vec2::new(422.0, 250.0));
    rig.wheel(50.0);
    rig.settle();
    assert_in_view(&rig, &["Rules", "Marks", "Controls", "About"]);
    rig.press_all(&["Close", "Close", "Menu", "Home", "New game", "Sokina", "Play Sokina"]);

    for (width, height) in [(390.0, 844.0), (568.0, 320.0), (844.0, 390.0)] {
        rig.resize(width, height);
        rig.paste("#v9.0");
        let menu = rig.get::<Controls>().all.iter().find(|control| control.label == "Menu").unwrap().rect;
        let (menu, [notice]) = (rig.get::<Canvas>().to_window(menu), &rig.get::<Viewport>().covered[..])
        else {
            panic!("there is one notice")
        };
        assert!(notice.intersect(menu).is_empty(), "{width}");
    }
    rig.play_out(Level::Master);
    rig.assert_said("You win");
    assert_in_view(&rig, &["Climb on", "Review", "Rematch", "More"]);
}

#[test]
fn a_notice_leaves_the_settings_in_reach_on_a_phone() {
    let mut rig = Rig::at_home();
    rig.resize(390.0, 844.0);
    rig.paste("#v9.0");
    assert_eq!(rig.get::<Viewport>().covered.len(), 1);
    rig.press_all(&["Settings", "General"]);
    assert!(rig.has("Français"));
}

#[test]
fn the_interface_grows_with_the_window() {
    let mut rig = Rig::at_home();
    for (width, height, zoom) in
        [(1280.0, 800.0, 1.0), (1920.0, 1080.0, 1.35), (3840.0, 2160.0, 2.7), (2560.0, 700.0, 1.0)]
    {
        rig.resize(width, height);
        assert_eq!(rig.get::<Canvas>().context.zoom_factor(), zoom);
    }
}
