//! The five pages, the menus, the road, and the way out.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::egui;
use fanorona::{
    base::{Dialog, Host, Screen},
    board::Choreography,
    kit::{Canvas, Controls, UiAction},
    play::RESULT,
    requests::{ChallengeRequest, EditRequest, ExploreRequest, PracticeRequest, StudyRequest},
    screens::Climb,
    view::Viewport,
};
use fanorona_engine::Level;

use crate::rig::{CHAIN, Rig, TestServer, WIN_IN_ONE};

#[test]
fn each_page_spans_the_window_and_keys_turn_to_the_next() {
    let mut rig = Rig::at_home();
    rig.press("The climb");
    for (width, height) in [(360.0, 640.0), (844.0, 390.0), (1280.0, 800.0), (1920.0, 1080.0)] {
        rig.resize(width, height);
        for page in Dialog::PAGES {
            assert_eq!(rig.dialog(), Some(page));
            let seen = rig.get::<Controls>().all.iter().map(|control| control.rect.intersect(control.window));
            let span = seen.filter(egui::Rect::is_positive).fold(egui::Rect::NOTHING, egui::Rect::union);
            assert!(span.width() > 0.9 * rig.get::<Canvas>().rect.width(), "{page:?} at {width}");
            rig.key(Key::PageDown);
        }
    }
}

#[test]
fn a_page_slides_in_briefly_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut rig = Rig::at_home();
        rig.settings().reduced_motion = Some(is_reduced);
        rig.press("You");
        rig.strike(Key::PageUp);
        let moving = (0..8).filter(|_| {
            rig.frames(1);
            !rig.get::<Canvas>().transition.is_over()
        });
        assert_eq!(moving.count(), if is_reduced { 0 } else { 2 });
    }
}

#[track_caller]
fn assert_short_menus(rig: &mut Rig) {
    rig.get_mut::<Host>().can_quit = true;
    let entries = |rig: &Rig| rig.labels().iter().filter(|label| *label != "Close" && rig.has(label)).count();
    rig.press("Menu");
    assert!(entries(rig) <= 7 && rig.has("Quit"), "{:#?}", rig.labels());
    if rig.has("More") {
        rig.press("More");
        assert!(entries(rig) <= 7, "{:#?}", rig.labels());
    }
}

#[test]
fn no_menu_has_more_than_seven_entries() {
    let mut rig = Rig::playing(CHAIN, "novice");
    assert_short_menus(&mut rig);
    rig = Rig::playing(CHAIN, "human");
    let mut orbit = fanorona::view::Orbit::default();
    orbit.nudge(Vec2::ONE);
    let screens: [fn(&mut Rig); 7] = [
        |_| {},
        |rig| rig.send(StudyRequest::Analyse(Box::new(rig.record()))),
        |rig| rig.send(StudyRequest::Replay(Box::new(rig.record()))),
        |rig| {
            rig.send(ExploreRequest(Box::new(fanorona_engine::Game::new(fanorona_engine::Rules::STANDARD))))
        },
        |rig| rig.send(EditRequest::of(rig.game().position())),
        |rig| rig.send(PracticeRequest::Puzzle(None)),
        |rig| rig.send(ChallengeRequest("twelve".to_owned())),
    ];
    for open in screens {
        open(&mut rig);
        rig.app.insert_resource(orbit);
        assert_short_menus(&mut rig);
    }
    let server = TestServer::new();
    let (mut host, _guest) = server.pair(&[]);
    host.app.insert_resource(orbit);
    assert_short_menus(&mut host);
}

#[track_caller]
pub fn assert_quits(rig: &mut Rig) {
    let quit = rig.find("Quit");
    assert_eq!(rig.app.should_exit(), None);
    rig.click_at(quit);
    rig.run_until(|rig| rig.app.should_exit() == Some(AppExit::Success));
}

#[test]
fn quit_is_on_home_where_there_is_a_program_to_end() {
    let mut rig = Rig::at_home();
    assert!(!rig.has("Quit"));
    rig.get_mut::<Host>().can_quit = true;
    rig.assert_fits();
    assert_quits(&mut rig);
}

#[test]
fn a_win_moves_the_stone_up_the_road_once_it_is_seen_and_tells_more_of_the_legend() {
    let mut rig = Rig::at_home();
    rig.press("The climb");
    let before = rig.labels();
    rig.win_against(Level::Novice);
    assert_eq!(rig.get::<Climb>().walked(), 0.0);
    let onward = rig.find("Climb on");
    rig.click_at(onward);
    rig.run_until(|rig| rig.get::<Climb>().walked() > 0.0);
    assert!(rig.get::<Climb>().walked() < 0.5);
    rig.settle();
    assert_eq!(rig.get::<Climb>().walked(), 1.0);
    let piece = rig.label_with("“");
    assert!(!before.contains(&piece));
    rig.press("Tanalahy");
    assert!(!rig.shows("“"), "the rest is not told yet");
}

#[test]
fn a_win_is_shown_on_the_board_before_its_card() {
    for (is_reduced, least) in [(false, 16), (true, 7)] {
        let mut rig = Rig::playing(WIN_IN_ONE, "novice");
        rig.settings().reduced_motion = Some(is_reduced);
        rig.click("a1");
        rig.click_at(rig.place("b1"));
        rig.run_until(|rig| rig.get::<Choreography>().is_before_the_end());
        rig.run_until(|rig| !rig.get::<Choreography>().is_before_the_end());
        let mut frames = 0;
        while rig.dialog() != Some(RESULT) {
            rig.frames(1);
            frames += 1;
        }
        assert!((least..40).contains(&frames), "{frames}");
    }
}

#[test]
fn a_notice_covers_no_title() {
    let mut rig = Rig::at_home();
    for (width, height) in [(360.0, 640.0), (844.0, 390.0), (1280.0, 800.0)] {
        rig.resize(width, height);
        for dialog in [None, Some(Dialog::LEARN), Some(Dialog::NEW_GAME), Some(Dialog::HELP)] {
            rig.act(UiAction::go(Screen::HOME));
            dialog.into_iter().for_each(|dialog| rig.act(UiAction::open(dialog)));
            rig.paste("#v9.0");
            let notice = *rig.get::<Viewport>().covered.last().unwrap();
            for (title, _) in rig.get::<Controls>().texts.iter().filter(|(_, is_title)| *is_title) {
                assert!(
                    rig.get::<Canvas>().to_window(*title).intersect(notice).is_empty(),
                    "{dialog:?} at {width}"
                );
            }
        }
    }
}
