//! The desktop: flags, a window, a folder for saves, and a thread to think on.

mod portal;
mod runner;
mod saves;
mod startup;
mod window;

use std::path::{Path, PathBuf};

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{WgpuLimits, WgpuSettings, WgpuSettingsPriority},
    },
};
use clap::Parser;

pub use self::{portal::Portal, runner::Runner, saves::open_library};
use crate::{
    GamePlugin,
    exchange::Backup,
    inbox::Delivery,
    launch::{Launch, Opponent, StartPosition},
    locale::{Language, Locale},
    storage,
};

/// Play Fanorona, Madagascar's board game.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// A game record to open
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
    /// Log where each point and button is whenever the screen comes to rest, for scripts
    #[arg(long)]
    trace_layout: bool,
}

pub fn app() -> Result<App, AppExit> {
    let Flags { file, position, opponent, seed, data_dir, trace_layout } = Flags::parse();
    let delivery = file
        .map(|path| checked_file(&path).map_err(|cause| refuse(format!("{}: {cause}", path.display()))))
        .transpose()?;
    let mut library = open_library(data_dir);
    let window = window::describe(&storage::saved_settings(&mut library));
    let mut app = App::new();
    app.insert_resource(library).insert_resource(Launch { position, opponent, seed, delivery, trace_layout });
    // Pipelining trades a frame of delay for a throughput that a board game does not need.
    let plugins = super::engine_plugins(window).disable::<PipelinedRenderingPlugin>().set(modest_renderer());
    startup::add_engine(&mut app, plugins).map_err(refuse)?;
    app.add_plugins((GamePlugin, window::plugin)).add_systems(First, portal::take_dropped_files);
    Ok(app)
}

/// Keeps to WebGL2's limits, so that the desktop and the web draw by the same path, and old cards can too.
fn modest_renderer() -> RenderPlugin {
    let limits =
        WgpuLimits { max_texture_dimension_2d: window::LARGEST, ..WgpuLimits::downlevel_webgl2_defaults() };
    let settings = WgpuSettings { priority: WgpuSettingsPriority::WebGL2, limits, ..default() };
    RenderPlugin { render_creation: settings.into(), ..default() }
}

fn refuse(cause: String) -> AppExit {
    eprintln!("error: {cause}");
    AppExit::error()
}

/// A bad file is refused before any window opens.
fn checked_file(path: &Path) -> Result<Delivery, String> {
    let bytes = portal::read_file(path).map_err(|error| error.to_string())?;
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
        Backup::read(&bytes).map_err(|cause| Locale::new(Language::English).say(&cause))?;
    } else {
        fanorona_records::read(&bytes).map_err(|error| error.to_string())?;
    }
    Ok(Delivery::File { name: path.display().to_string(), bytes })
}

/// Text is typed in place.
pub const TEXT_PROMPT: Option<fn(&str, &str) -> String> = None;

pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn is_touch_first() -> bool {
    false
}

/// Top, right, bottom and left, in logical pixels.
pub fn safe_area_insets() -> [f32; 4] {
    [0.0; 4]
}
