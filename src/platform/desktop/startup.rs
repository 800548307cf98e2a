//! Starts Bevy's own plugins. They panic where there is no display, which a player should read
//! as a sentence.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
use rfd::{MessageDialog, MessageLevel};

use super::graphics::NoGraphics;
use crate::base::{Host, Language, Locale, Phrase, Settings};

const NO_DISPLAY: &str =
    "Fanorona needs a display, and could not open one. To play in a terminal, run `fanorona-cli play`.";

/// On Windows the game has no console of its own, so it writes to that of the terminal that started it, if one did.
pub(super) fn attach_console() {
    #[cfg(windows)]
    // SAFETY: it takes no pointer, and only fails where there is no such console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

pub(super) fn add_engine(
    app: &mut App,
    plugins: PluginGroupBuilder,
    settings: &Settings,
) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        if world.resource::<Messages<AppExit>>().is_empty() {
            let cause = format!("{:?} {}", error.ty, error.description);
            tell(&phrase!("graphics-failed", cause = cause.trim()), world.resource());
            world.write_message(AppExit::error());
        }
        RenderErrorPolicy::StopRendering
    }));
    let problem =
        match started.as_ref().map_err(|panic| panic.downcast_ref::<String>().map_or("", String::as_str)) {
            Err(cause) if cause.contains("event loop") => return Err(NO_DISPLAY.to_owned()),
            Err(cause) => Some(phrase!("graphics-failed", cause = cause)),
            Ok(()) => app.world_mut().remove_resource().map(|NoGraphics(cause)| cause),
        };
    let Some(problem) = problem else { return Ok(()) };
    tell(&problem, settings);
    Err(Locale::english().say(&problem))
}

/// A player who started the game from its icon never sees standard error.
fn tell(problem: &Phrase, settings: &Settings) {
    let locale =
        Locale::if_downloaded(Language::chosen(settings), &Host::default()).unwrap_or_else(Locale::english);
    MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("Fanorona")
        .set_description(locale.say(problem))
        .show();
}
