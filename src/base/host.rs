//! The platform's services. A launcher fills in the [`Host`], runs each [`PlatformRequest`], and answers through the inbox.

use std::time::Duration;

use bevy::{prelude::*, time::TimeSystems};

use super::{Download, Downloaded};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlatformRequest>()
        .init_resource::<Now>()
        .add_systems(First, advance_now.after(TimeSystems));
}

/// What the game needs to know of the machine it runs on.
#[derive(Resource, Debug, Clone, Default)]
pub struct Host {
    /// Where the site is published, if that is known.
    pub site_address: Option<String>,
    pub has_server: HasServer,
    pub prefers_reduced_motion: bool,
    pub touch_first: bool,
    /// Top, right, bottom and left, in logical pixels.
    pub safe_area_insets: [f32; 4],
    /// Takes a label and the present text, where only the system's own prompt brings up a keyboard.
    pub text_prompt: Option<fn(&str, &str) -> String>,
    /// All the time that the steady clock has missed while the device slept.
    pub time_asleep: Duration,
    pub persistence: Persistence,
    pub downloaded: Downloaded,
    pub lacks_full_screen: bool,
    /// A page in a browser cannot.
    pub can_quit: bool,
    pub can_vibrate: bool,
    /// It has a share sheet.
    pub can_share: bool,
    /// `None` if the game is installed already, or cannot be.
    pub install_method: Option<InstallMethod>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InstallMethod {
    ByPrompt,
    /// The player has to find it in the browser's menu, as on an iPhone.
    ByHand,
}

/// Whether the site comes from a server for live games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum HasServer {
    #[default]
    No,
    Unknown,
    Yes,
}

/// Whether the system may clear the saves by itself.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Persistence {
    #[default]
    Granted,
    /// It may, and has not been asked not to.
    Unasked,
    Refused,
}

#[derive(Message, Debug, Clone, PartialEq)]
pub enum PlatformRequest {
    Copy(String),
    Paste,
    SaveFile {
        name: String,
        text: String,
    },
    OpenFile,
    /// Hands text to the share sheet.
    Share(String),
    Fetch(Download),
    Vibrate(Duration),
    /// With a strength up to 1. Bevy rumbles gamepads itself, except in a browser.
    Rumble(Duration, f32),
    Install,
    /// Asks the system never to clear the saves.
    KeepSaves,
    /// Finds out about [`HasServer`].
    FindServer,
}

/// The time that game clocks go by. It runs on while the game is hidden or the device sleeps.
#[derive(Resource, Debug, Clone, Copy, Default)]
pub struct Now(pub Duration);

fn advance_now(time: Res<Time<Real>>, host: Res<Host>, mut now: ResMut<Now>) {
    now.0 = now.0.max(time.elapsed() + host.time_asleep);
}
