//! A cheap phone with costly data: the board on end, the first screens, downloads, and an app's own browser.

use bevy::prelude::*;
use fanorona::{
    base::{Delivery, Dialog, Download, Downloaded, Fetch, FetchState, Host, Language, Locale, Screen},
    exchange::BRING_PROGRESS,
    kit::Controls,
    play::RESULT,
    requests::{ChallengeRequest, PracticeRequest},
    rules::Progress,
    screens::WELCOME,
    storage::MemoryStore,
    view::{Computer, Viewport},
};
use fanorona_engine::{Level, Side, Variant};

use crate::{
    review::lose_and_review,
    rig::{BOTH_WAYS, CHAIN, Rig, TestServer, WIN_IN_ONE},
};

const UPRIGHT: [(f32, f32); 3] = [(320.0, 568.0), (360.0, 640.0), (412.0, 915.0)];
const SITE: &str = "https://example.org/fanorona/";

fn least_spacing(rig: &Rig) -> f32 {
    let places: Vec<Vec2> =
        Variant::Tsivy.points().iter().map(|point| rig.place(&point.to_string())).collect();
    let distances =
        places.iter().enumerate().flat_map(|(index, a)| places[..index].iter().map(|b| a.distance(*b)));
    distances.fold(f32::MAX, f32::min)
}

#[test]
fn rotate_gives_the_board_all_the_room_there_is_on_any_upright_phone() {
    let mut rig = Rig::playing(CHAIN, "novice");
    for (width, height, least) in
        [(320.0, 568.0, 44.0), (360.0, 640.0, 52.0), (360.0, 800.0, 66.0), (390.0, 844.0, 72.0)]
    {
        rig.resize(width, height);
        assert!(rig.place("e1").y > rig.place("e5").y && rig.place("e1").x == rig.place("e5").x);
        rig.press("Rotate");
        assert!(least_spacing(&rig) >= least, "{width}x{height}: {}", least_spacing(&rig));
        rig.press("Rotate");
    }
    rig.resize(360.0, 640.0);
    rig.settings().coach = true;
    rig.press("Rotate");
    assert!(least_spacing(&rig) >= 48.0);
    rig.resize(844.0, 390.0);
    assert!(!rig.has("Rotate") && !rig.get::<Viewport>().on_end);
}

#[test]
fn on_end_the_board_stays_still_through_a_choice_a_refusal_and_a_chain() {
    let mut rig = Rig::playing("8B/3B5/2BW1B3/9/W8 w", "human");
    rig.resize(360.0, 640.0);
    rig.press("Rotate");
    let place = rig.place("a1");
    for points in ["a1", "d3", "e3"] {
        rig.click(points);
        assert_eq!(rig.place("a1"), place, "after {points}");
    }
    assert!(rig.has("Approach") && rig.has("Withdraw"));
    rig.assert_fits_in(&UPRIGHT);
}

#[test]
fn on_end_every_board_screen_fits() {
    let mut rig = Rig::playing(BOTH_WAYS, "novice");
    rig.settings().on_end = true;
    rig.assert_fits_in(&UPRIGHT);
    rig.send(PracticeRequest::Lesson(3));
    rig.assert_fits_in(&UPRIGHT);
    rig.send(ChallengeRequest(fanorona_coach::challenges()[0].id.to_owned()));
    rig.assert_fits_in(&UPRIGHT);
    lose_and_review(&mut rig);
    for label in ["See the", "Show me", "Close", "Every turn"] {
        rig.press(label);
        rig.assert_fits_in(&UPRIGHT);
        assert!(rig.get::<Viewport>().on_end);
    }
}

#[test]
fn rotate_is_offered_once_and_only_on_a_small_screen() {
    let store = MemoryStore::default();
    let mut rig = Rig::playing_on(&store, CHAIN, "human");
    rig.resize(768.0, 1024.0);
    assert!(!rig.has_said("tap Rotate"));
    rig.resize(360.0, 640.0);
    rig.assert_said("For a larger board, tap Rotate.");
    rig.assert_fits_in(&UPRIGHT[..2]);
    rig.platform().speech.clear();
    rig.click("b2 c2 c3");
    assert!(!rig.platform().speech.last().unwrap().contains("Rotate"));
    let mut rig = Rig::on(&store);
    rig.resize(360.0, 640.0);
    assert!(rig.screen() == Screen::PLAY && !rig.has_said("Rotate"));
}

#[test]
fn the_welcome_offers_the_languages_and_a_game_to_those_who_play() {
    let store = MemoryStore::default();
    let mut rig = Rig::on(&store);
    rig.press("Malagasy");
    assert_eq!((rig.dialog(), rig.get::<Locale>().language()), (Some(WELCOME), Language::Malagasy));
    assert_eq!(rig.library().settings().unwrap().language, Some(Language::Malagasy));
    rig.press_all(&["Français", "English", "I already play"]);
    assert_eq!((rig.screen(), rig.dialog()), (Screen::PLAY, None));
    assert!(matches!(rig.record().opponent(), Some(Computer::Sparring(_))));
}

#[test]
fn the_vela_is_on_the_result_of_a_decisive_game_between_people() {
    let mut rig = Rig::playing(WIN_IN_ONE, "novice");
    rig.click("a1 b1");
    assert!(rig.dialog() == Some(RESULT) && !rig.has("Play a vela"));

    let mut rig = Rig::playing(WIN_IN_ONE, "human");
    rig.click("a1 b1");
    rig.assert_fits();
    rig.press("Play a vela");
    assert_eq!(rig.game().rules().vela, Some(Side::Black));

    let server = TestServer::new();
    let (mut white, mut black) = server.pair(&[]);
    white.click("f2 e3");
    black.catch_up_to(1);
    black.play(&black.game().legal_turns()[0]);
    black.catch_up_to(2);
    black.resign();
    black.wait_for(|rig| rig.dialog() == Some(RESULT));
    black.press("Play a vela");
    white.wait_for(|rig| rig.has("Accept"));
    white.press("Accept");
    black.wait_for(|rig| rig.shown_game().is_some_and(|game| game.rules().vela == Some(Side::Black)));
}

fn inside_an_app(mut rig: Rig) -> Rig {
    (rig.get_mut::<Host>().is_in_app, rig.get_mut::<Host>().site_address) = (true, Some(SITE.to_owned()));
    rig.settle();
    rig
}

#[test]
fn inside_an_app_the_way_out_is_offered_once_and_carries_the_progress() {
    let store = MemoryStore::default();
    let mut rig = inside_an_app(Rig::on(&store));
    assert!(rig.shows("saved only in this app"));
    rig.assert_fits();
    assert_eq!(rig.copy_link(), SITE);
    rig.press_all(&["Play here", "Skip"]);
    rig.win_against(Level::Novice);
    let won = rig.record();

    let mut rig = inside_an_app(Rig::on(&store));
    assert_eq!(rig.dialog(), None);
    rig.press_all(&["Settings", "General", "Open in my browser", "Open in my browser"]);
    let link = rig.platform().opened.pop().unwrap();
    assert!(link.starts_with(&format!("{SITE}#progress=")));
    assert_eq!(rig.copy_link(), link);

    let mut browser = Rig::first_launch();
    for damaged in [&link[..link.len() - 8], &link.replacen("=e", "=f", 1)] {
        browser.paste(damaged);
        browser.assert_said("damaged");
    }
    browser.paste(&link);
    assert_eq!((browser.dialog(), browser.library().game_ids().len()), (Some(BRING_PROGRESS), 0));
    browser.assert_fits();
    browser.press("Bring it here");
    assert_eq!(browser.library().game(won.id), Some(won));
    assert_eq!(browser.get::<Progress>().next_level(Variant::Tsivy), Level::Apprentice);
    assert_eq!(browser.library().seats().secrets, rig.library().seats().secrets);
}

#[test]
fn inside_an_app_nothing_comes_between_an_invitation_and_its_game() {
    let server = TestServer::new();
    let [mut host, mut guest] = ["Soa", "Rabe"].map(|name| server.player(name));
    guest.open_invitation(&host.invite(&[]));
    let mut guest = inside_an_app(guest);
    guest.press("Play");
    guest.wait_for(Rig::is_playing_live);
    assert_eq!(guest.dialog(), None);
    guest.press_all(&["Menu", "Home"]);
    assert!(guest.has("Open in my browser"));
}

#[test]
fn a_new_release_waits_for_home_and_for_the_players_word() {
    let mut rig = Rig::playing(CHAIN, "human");
    let fetch = |state, bytes_left| Some(Fetch { state, bytes_left });
    rig.get_mut::<Host>().update = fetch(FetchState::Offered, 3_412_000);
    rig.get_mut::<Host>().offline_copy = fetch(FetchState::Offered, 2_400_000);
    rig.settle();
    assert_eq!(rig.dialog(), None);
    rig.press_all(&["Menu", "Home"]);
    assert!(rig.shows("a download of 3.5 MB"));
    rig.assert_fits();
    rig.press("Not now");
    assert_eq!((rig.dialog(), rig.get::<Host>().update.unwrap().state), (None, FetchState::Offered));
    rig.get_mut::<Host>().downloaded = Downloaded(|_| None);
    rig.send(PracticeRequest::DailyPuzzle);
    rig.deliver(Delivery::Fetched(Download::Puzzles));
    rig.press("Not now");

    rig.press_all(&["Settings", "General"]);
    rig.assert_fits();
    rig.press_all(&["Get the new version (3.5 MB)", "Keep everything offline (2.4 MB)"]);
    assert!(rig.shows("2.4 MB to go") && rig.get::<Host>().update.unwrap().state == FetchState::Running);
    rig.get_mut::<Host>().update = fetch(FetchState::Done, 0);
    rig.get_mut::<Host>().offline_copy = fetch(FetchState::Failed, 1);
    rig.settle();
    rig.assert_said("starts the next time");
    assert!(rig.shows("The download stopped") && rig.has("Keep everything offline (0.1 MB)"));
    assert_eq!(rig.dialog(), Some(Dialog::SETTINGS));
}

#[test]
fn a_one_line_status_takes_little_of_a_phone() {
    let mut rig = Rig::playing(CHAIN, "human");
    rig.resize(360.0, 640.0);
    rig.press("Rotate");
    let listing = &rig.get::<Controls>().listing.items;
    let status =
        listing.iter().find(|item| item.control.label.starts_with("White to move. You must")).unwrap();
    assert!(status.control.rect.height() < 640.0 / 12.0);
}
