//! The desktop: flags, a window, a folder for saves, and a thread to think on.

mod awake;
mod backup;
mod gamepads;
mod graphics;
mod hosting;
mod requests;
mod runner;
mod saves;
mod screen_reader;
mod speakers;
mod startup;
mod window;

use std::{
    net::SocketAddr,
    path::{Path, PathBuf},
};

use bevy::{
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};
use clap::Parser;
use fanorona_client::{SharedClient, ThreadTransport};
use fanorona_engine::Rules;
use fanorona_server::{HostOptions, bundled_site};

pub use self::{hosting::HostingPlugin, runner::TaskRunner, saves::open_library};
use crate::{
    GamePlugin,
    ai::Thinker,
    base::{Delivery, Host, Locale, Phrase, Waker},
    exchange::{FileError, Import},
    launch::{Launch, Opponent, StartPosition},
    rules::playable,
};

/// Play Fanorona, Madagascar's board game.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// A game record or a backup to open
    #[arg(value_name = "FILE.fgn", conflicts_with_all = ["position", "opponent"])]
    file: Option<PathBuf>,
    /// Start a new game from this position, playing the side to move
    #[arg(long)]
    position: Option<StartPosition>,
    /// Start a new game against novice, apprentice, player, expert, master, sovereign or human
    #[arg(long, value_name = "LEVEL|human")]
    opponent: Option<Opponent>,
    /// Make the computer's play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep saves in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Write a backup of all saves to this file and exit, with no window. The status is 1 if it lacks anything
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "position", "opponent"])]
    backup: Option<PathBuf>,
    /// The site that Host a club serves [default: the folder `site` beside this program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The address and port that Host a club listens on [default: every network]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,
    /// Log where each point and button is whenever the screen comes to rest, for scripts
    #[arg(long)]
    trace_layout: bool,
}

pub fn app() -> Result<App, AppExit> {
    startup::attach_console();
    let Flags { file, position, opponent, seed, data_dir, backup, site, listen, trace_layout } =
        Flags::parse();
    if let Some(path) = backup {
        return Err(backup::write_backup(data_dir, &path).map_or_else(refuse, |()| AppExit::Success));
    }
    if let Some(StartPosition(position)) = position {
        playable(Rules::STANDARD, position).map_err(|cause| refuse(in_english(&cause)))?;
    }
    let delivery = file
        .map(|path| checked_file(&path).map_err(|cause| refuse(format!("{}: {cause}", path.display()))))
        .transpose()?;
    let hosting = HostOptions { folder: data_dir.clone(), listen, site: site.or_else(bundled_site) };
    let mut library = open_library(data_dir);
    let settings = library.settings().unwrap_or_default();
    let mut app = App::new();
    app.insert_resource(library).insert_resource(Launch { position, opponent, seed, delivery, trace_layout });
    // Pipelining trades a frame of delay for a throughput that a board game does not need.
    let plugins = super::engine_plugins(window::describe(&settings)).disable::<PipelinedRenderingPlugin>();
    let plugins = plugins.disable::<RenderPlugin>().add_before::<RenderPlugin>(graphics::GraphicsPlugin);
    startup::add_engine(&mut app, plugins, &settings).map_err(refuse)?;
    app.add_plugins((
        services,
        GamePlugin,
        HostingPlugin(hosting),
        awake::plugin,
        screen_reader::plugin,
        speakers::plugin,
        window::plugin,
    ));
    Ok(app)
}

fn services(app: &mut App) {
    // Where the site is published is known only if the build was told.
    let site_address = option_env!("FANORONA_SITE").filter(|site| !site.is_empty()).map(str::to_owned);
    let waker = Waker::from_world(app.world_mut());
    app.insert_resource(Host { site_address, can_quit: true, ..default() });
    gamepads::watch(waker.clone());
    app.insert_resource(Thinker::new(TaskRunner::default(), waker));
    app.add_systems(First, requests::take_dropped_files).add_systems(Last, requests::run_requests);
}

pub fn client(waker: Waker) -> SharedClient {
    SharedClient::new(|listener| ThreadTransport::new(listener, move || waker.wake()))
}

fn refuse(cause: String) -> AppExit {
    eprintln!("error: {cause}");
    AppExit::error()
}

fn in_english(phrase: &Phrase) -> String {
    Locale::english().say(phrase)
}

/// A bad file is refused before any window opens.
fn checked_file(path: &Path) -> Result<Delivery, String> {
    let (name, bytes) =
        (path.display().to_string(), requests::read_file(path).map_err(|error| error.to_string())?);
    Import::check(&name, &bytes).map_err(|error| match error {
        // Worded as `fanorona-cli` words it.
        FileError::Record(error) => error.to_string(),
        FileError::Backup(message) => in_english(&message),
    })?;
    Ok(Delivery::File { name, bytes })
}
