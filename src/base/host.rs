//! The platform's services. A launcher fills in the [`Host`], runs each [`PlatformRequest`], and answers through the inbox.

use std::time::Duration;

use bevy::{prelude::*, time::TimeSystems};

use super::{Download, Downloaded, Phrase};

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
    /// The page is in another app's own browser, which keeps its saves to itself.
    pub is_in_app: bool,
    /// `None` where there is nothing to fetch, or nowhere to keep it.
    pub offline_copy: Option<Fetch>,
    /// A new release, on a line that is paid for by the byte.
    pub update: Option<Fetch>,
    pub hosting: Hosting,
}

/// Whether this program serves a club to its network.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Hosting {
    /// A page in a browser cannot.
    #[default]
    Impossible,
    Off,
    Starting,
    /// With no site, only other desktops can come.
    On {
        has_site: bool,
    },
}

/// A large download that the player decides on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fetch {
    pub state: FetchState,
    pub bytes_left: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FetchState {
    Offered,
    Running,
    Failed,
    Done,
}

impl Fetch {
    /// Rounded up to a tenth.
    pub fn megabytes(self) -> Phrase {
        let tenths = self.bytes_left.div_ceil(100_000) as usize;
        phrase!("megabytes", whole = tenths / 10, tenth = tenths % 10)
    }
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
        bytes: Vec<u8>,
    },
    /// Names and texts, which go to one place.
    SaveFiles(Vec<(String, String)>),
    /// Hands a file to the share sheet, or saves it where that takes none.
    ShareFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// Leaves an app's own browser for the usual one, at this address.
    OpenInBrowser(String),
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
    /// Fetches and keeps all that offline play needs.
    KeepOffline,
    AcceptUpdate,
}

/// The time that game clocks go by. It runs on while the game is hidden or the device sleeps.
#[derive(Resource, Debug, Clone, Copy, Default)]
pub struct Now(pub Duration);

fn advance_now(time: Res<Time<Real>>, host: Res<Host>, mut now: ResMut<Now>) {
    now.0 = now.0.max(time.elapsed() + host.time_asleep);
}
