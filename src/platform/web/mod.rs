//! The browser: the page's address, its storage, and its canvas. `web/page/host.js` is the other half.

mod host;
mod portal;
mod runner;
mod saves;

use std::{fmt::Display, str::FromStr};

use bevy::prelude::*;
use fanorona_records::LinkError;
use wasm_bindgen::prelude::*;

pub use self::{
    host::{is_touch_first, prefers_reduced_motion},
    portal::Portal,
    runner::Runner,
};
use crate::{
    GamePlugin, Phase,
    inbox::{Delivery, Inbox},
    launch::Launch,
    locale::Locale,
    notice::{Announcement, Notice},
    pacing::{Pace, Waker},
    phrase,
    settings::Settings,
};

pub fn app() -> Result<App, AppExit> {
    std::panic::set_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    let mut notices = Vec::new();
    let launch = Launch {
        position: parameter("position", &mut notices),
        opponent: parameter("opponent", &mut notices),
        seed: parameter("seed", &mut notices),
        delivery: link(&mut notices),
        trace_layout: host::take_parameter("trace-layout").is_some(),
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
    app.add_plugins(super::engine_plugins(window).disable::<bevy::app::PanicHandlerPlugin>());
    app.add_plugins(GamePlugin);
    app.add_systems(Update, (follow_full_screen, report_failed_searches).before(Phase::React));
    app.add_systems(Last, (reveal_when_drawn, announce, tell_language.run_if(resource_changed::<Locale>)));
    app.world_mut().write_message_batch(notices);
    portal::listen(app.world().resource::<Inbox>().clone());
    let waker = app.world().resource::<Waker>().clone();
    host::on_wake(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    Ok(app)
}

/// Only the browser's own prompt brings up a phone's keyboard.
pub const TEXT_PROMPT: Option<fn(&str, &str) -> String> = Some(host::ask_for_text);

/// Top, right, bottom and left, in logical pixels.
pub fn safe_area_insets() -> [f32; 4] {
    [0, 1, 2, 3].map(host::safe_area_inset)
}

fn parameter<T: FromStr<Err: Display>>(name: &str, notices: &mut Vec<Notice>) -> Option<T> {
    let refuse = |error: T::Err| {
        notices.push(Notice(phrase!("address-invalid", name = name, cause = error.to_string())))
    };
    host::take_parameter(name)?.parse().map_err(refuse).ok()
}

fn link(notices: &mut Vec<Notice>) -> Option<Delivery> {
    let link = host::take_link()?;
    let refuse = |error: LinkError| notices.push(Notice(phrase!("import-refused", cause = error.message())));
    fanorona_records::from_link(&link).map_err(refuse).ok().map(|_| Delivery::Text(link))
}

fn reveal_when_drawn(pace: Res<Pace>, mut frames_drawn: Local<u32>) {
    const ENOUGH: u32 = 4;
    if *frames_drawn < ENOUGH {
        *frames_drawn = if pace.is_compiling() { 0 } else { *frames_drawn + 1 };
        if *frames_drawn == ENOUGH {
            host::ready();
        }
    }
}

fn announce(mut announcements: MessageReader<Announcement>) {
    for Announcement(text) in announcements.read() {
        host::announce(text);
    }
}

fn tell_language(locale: Res<Locale>) {
    host::set_language(locale.language().code());
}

fn report_failed_searches(mut notices: MessageWriter<Notice>) {
    if host::take_search_failure() {
        notices.write(Notice(phrase!("search-failed")));
    }
}

/// The browser can leave full screen by itself, and enters it only on a gesture, so the setting follows both ways.
fn follow_full_screen(mut settings: ResMut<Settings>, mut agreed: Local<Option<(bool, bool)>>) {
    let actual = host::is_full_screen();
    match *agreed {
        Some((wanted, _)) if wanted != settings.full_screen => host::set_full_screen(settings.full_screen),
        Some((_, before)) if before == actual => {}
        _ if settings.full_screen != actual => settings.full_screen = actual,
        _ => {}
    }
    *agreed = Some((settings.full_screen, actual));
}
