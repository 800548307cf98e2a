//! The desktop: flags, a window, a folder for saves, and a thread to think on.

mod runner;
mod saves;
mod window;

use std::path::PathBuf;

use bevy::{prelude::*, render::pipelined_rendering::PipelinedRenderingPlugin};
use clap::Parser;

pub use self::{runner::Runner, saves::open_library};
use crate::{
    GamePlugin,
    launch::{Launch, Opponent, StartPosition},
    storage,
};

/// Play Fanorona, Madagascar's board game.
#[derive(Parser)]
#[command(version)]
struct Flags {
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
    let Flags { position, opponent, seed, data_dir, trace_layout } = Flags::parse();
    let mut library = open_library(data_dir);
    let window = window::describe(&storage::saved_settings(&mut library));
    let mut app = App::new();
    app.insert_resource(library).insert_resource(Launch { position, opponent, seed, trace_layout });
    // Pipelining trades a frame of delay for a throughput that a board game does not need.
    app.add_plugins(super::engine_plugins(window).disable::<PipelinedRenderingPlugin>());
    app.add_plugins((GamePlugin, window::plugin));
    Ok(app)
}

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
