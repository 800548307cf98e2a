//! The browser: the page's address, its storage, and its canvas. `web/page/host.js` is the other half.

mod engine;
mod page;
mod requests;
mod runner;
mod saves;
mod screen_reader;
mod speakers;
mod transport;

use std::{fmt::Display, str::FromStr, time::Duration};

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    time::TimeSystems,
};
use fanorona_engine::Side;
use wasm_bindgen::prelude::*;

pub use self::transport::client;
use crate::{
    GamePlugin,
    ai::Thinker,
    base::{
        Delivery, Downloaded, Fetch, FetchState, HasServer, Host, InstallMethod, Locale, Navigation, Notice,
        OpenLink, Pace, Persistence, Phase, Screen, Settings, Waker,
    },
    exchange::check_link,
    launch::Launch,
    online::Online,
    screens::WALL,
    view::{BoardUse, BoardView},
};

pub fn app() -> Result<App, AppExit> {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    let mut notices = Vec::new();
    let launch = Launch {
        position: parameter("position", &mut notices),
        opponent: parameter("opponent", &mut notices),
        seed: parameter("seed", &mut notices),
        delivery: link(&mut notices),
        trace_layout: page::take_parameter("trace-layout").is_some(),
    };
    // A mistyped address must not replace the game in progress with a different one.
    let launch =
        if notices.is_empty() { launch } else { Launch { trace_layout: launch.trace_layout, ..default() } };
    let library = saves::open_library();
    let window = Window {
        title: "Fanorona".to_owned(),
        canvas: Some("#board".to_owned()),
        fit_canvas_to_parent: true,
        // The page decides which keys and touches the browser keeps.
        prevent_default_event_handling: false,
        ..default()
    };

    let mut app = App::new();
    app.insert_resource(library).insert_resource(launch);
    engine::add_engine(&mut app, window);
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::crashed(&format!("{:?} {}", error.ty, error.description));
        RenderErrorPolicy::StopRendering
    }));
    app.add_plugins((services, GamePlugin, screen_reader::plugin));
    app.add_systems(Update, follow_full_screen.before(Phase::React));
    app.add_systems(Last, reveal_when_drawn);
    app.world_mut().write_message_batch(notices);
    Ok(app)
}

fn services(app: &mut App) {
    let waker = Waker::from_world(app.world_mut());
    app.insert_resource(Thinker::new(runner::WorkerRunner::default(), waker.clone()));
    page::on_wake(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    // Only the browser's own prompt brings up a phone's keyboard.
    let (site_address, text_prompt) =
        (Some(page::site_address()), Some(page::ask_for_text as fn(&str, &str) -> String));
    app.insert_resource(Host {
        site_address,
        text_prompt,
        touch_first: page::is_touch_first(),
        downloaded: Downloaded(|download| page::downloaded(&download.file_name()).map(Into::into)),
        lacks_full_screen: !page::has_full_screen(),
        can_vibrate: page::can_vibrate(),
        can_share: page::can_share(),
        is_in_app: page::is_in_app(),
        ..default()
    });
    app.add_systems(Startup, requests::listen).add_systems(First, follow_page.before(TimeSystems));
    app.add_systems(Update, (report_failed_searches, give_advice).before(Phase::React));
    app.add_systems(
        Last,
        (
            requests::run_requests,
            prepare_search,
            stay_awake,
            speakers::play_effects,
            speakers::play_background,
            tell_place.run_if(resource_changed::<Navigation>.or_eager(resource_changed::<OpenLink>)),
            tell_language.run_if(resource_changed::<Locale>),
        ),
    );
}

fn fetch(state: &str, bytes_left: u32) -> Option<Fetch> {
    let state = match state {
        "partial" | "offered" => FetchState::Offered,
        "fetching" => FetchState::Running,
        "failed" => FetchState::Failed,
        "complete" | "ready" => FetchState::Done,
        _ => return None,
    };
    Some(Fetch { state, bytes_left })
}

/// So that the computer's first reply does not wait for its download.
fn prepare_search(view: Res<BoardView>, mut is_prepared: Local<bool>) {
    let has_computer = Side::ALL.into_iter().any(|side| view.players[side].computer.is_some());
    if has_computer && view.usage == BoardUse::Play && !std::mem::replace(&mut *is_prepared, true) {
        page::prepare_search();
    }
}

fn follow_page(mut host: ResMut<Host>, mut pace: ResMut<Pace>) {
    let fetches = (
        fetch(&page::offline_state(), page::offline_bytes_left()),
        fetch(&page::update_state(), page::update_bytes()),
    );
    if (host.offline_copy, host.update) != fetches {
        (host.offline_copy, host.update) = fetches;
        pace.draw_once();
    }
    host.prefers_reduced_motion = page::prefers_reduced_motion();
    host.safe_area_insets = [0, 1, 2, 3].map(page::safe_area_inset);
    host.time_asleep = Duration::from_millis(page::milliseconds_asleep() as u64);
    host.persistence = match page::persistence().as_str() {
        "kept" => Persistence::Granted,
        "refused" => Persistence::Refused,
        _ => Persistence::Unasked,
    };
    host.has_server = match page::has_server().as_str() {
        "yes" => HasServer::Yes,
        "no" => HasServer::No,
        _ => HasServer::Unknown,
    };
    host.install_method = match page::install_method().as_str() {
        "by-prompt" => Some(InstallMethod::ByPrompt),
        "by-hand" => Some(InstallMethod::ByHand),
        _ => None,
    };
}

fn parameter<T: FromStr<Err: Display>>(name: &str, notices: &mut Vec<Notice>) -> Option<T> {
    let refuse = |error: T::Err| {
        notices.push(Notice(phrase!("address-invalid", name = name, cause = error.to_string())))
    };
    page::take_parameter(name)?.parse().map_err(refuse).ok()
}

fn link(notices: &mut Vec<Notice>) -> Option<Delivery> {
    let link = page::take_link()?;
    let refuse = |cause| notices.push(Notice(phrase!("import-refused", cause = cause)));
    check_link(&link).map_err(refuse).ok().map(|()| Delivery::Text(link))
}

fn reveal_when_drawn(pace: Res<Pace>, mut is_revealed: Local<bool>) {
    if pace.has_shown_a_picture() && !std::mem::replace(&mut *is_revealed, true) {
        page::ready();
    }
}

fn tell_place(navigation: Res<Navigation>, link: Res<OpenLink>) {
    page::set_depth(navigation.depth(), link.fragment().unwrap_or_default());
}

fn stay_awake(navigation: Res<Navigation>, online: Res<Online>, mut told: Local<Option<(bool, bool)>>) {
    // The computer that hosts a club must not fall asleep.
    let is_host = online.own_club().is_some_and(|club| club.is_organiser && club.view.addresses.is_some());
    let unattended = is_host || navigation.screen() == WALL;
    let wanted = unattended || navigation.screen() != Screen::HOME && navigation.page().is_none();
    if told.replace((wanted, unattended)) != Some((wanted, unattended)) || navigation.is_changed() {
        page::stay_awake(wanted, unattended);
    }
}

fn tell_language(locale: Res<Locale>) {
    page::set_language(locale.language().code());
    page::set_turn_words(&say!(locale, "status-your-turn"));
}

fn report_failed_searches(mut notices: MessageWriter<Notice>) {
    if page::take_search_failure() {
        notices.write(Notice(phrase!("search-failed")));
    }
}

/// The kinds are those of `Advice` in `web/page/advice.js`.
fn give_advice(mut notices: MessageWriter<Notice>) {
    while let Some(kind) = page::take_advice() {
        notices.write(Notice(match kind.as_str() {
            "screen-may-sleep" => phrase!("screen-may-sleep"),
            _ => phrase!("file-may-be-blocked"),
        }));
    }
}

/// The browser can leave full screen by itself, and enters it only on a gesture, so the setting follows both ways.
fn follow_full_screen(mut settings: ResMut<Settings>, mut agreed: Local<Option<(bool, bool)>>) {
    let actual = page::is_full_screen();
    match *agreed {
        Some((wanted, _)) if wanted != settings.full_screen => page::set_full_screen(settings.full_screen),
        Some((_, before)) if before == actual => {}
        _ if settings.full_screen != actual => settings.full_screen = actual,
        _ => {}
    }
    *agreed = Some((settings.full_screen, actual));
}
