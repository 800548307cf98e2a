//! Fanorona as a Bevy game. Data flows one way:
//!
//! ```text
//! pointer, keys, gamepad, menus, computer -> Intent -> RulesPlugin -> GameEvent -> board, sound, saves, log
//! ```
//!
//! The modules are public for the game's own tests and benchmarks. Programs that need Fanorona's
//! rules should use `fanorona-engine`.

pub mod ai;
pub mod board;
pub mod editor;
pub mod exchange;
pub mod inbox;
pub mod input;
pub mod launch;
pub mod locale;
pub mod navigation;
pub mod notice;
pub mod pacing;
pub mod platform;
pub mod practice;
pub mod rules;
pub mod settings;
pub mod sound;
pub mod storage;
pub mod study;
pub mod ui;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

/// The order of a frame. The interface is drawn after these, and its intents open the next frame.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices and the computer write intents.
    Intend,
    /// The screens beyond plain play turn their commands into intents.
    Direct,
    /// The rules turn intents into events.
    Apply,
    /// Saving, searching and the selection follow the events.
    React,
    /// The board and the sound catch up.
    Show,
}

/// The whole game, without the engine plugins beneath it.
///
/// Insert a [`launch::Launch`] and a [`storage::Library`] first.
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.configure_sets(
            Update,
            (Phase::Intend, Phase::Direct, Phase::Apply, Phase::React, Phase::Show).chain(),
        );
        app.add_plugins((
            navigation::plugin,
            notice::plugin,
            pacing::plugin,
            storage::plugin,
            locale::plugin,
            inbox::plugin,
            launch::plugin,
        ));
        app.add_plugins((
            rules::RulesPlugin,
            ai::AiPlugin,
            input::InputPlugin,
            board::BoardPlugin,
            sound::plugin,
            exchange::plugin,
            study::plugin,
            practice::plugin,
            editor::plugin,
            ui::plugin,
        ));
        // The systems are so small that handing them to other threads costs more than running them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Opens the window and plays until it is closed.
pub fn run() -> AppExit {
    match platform::app() {
        Ok(mut app) => app.run(),
        Err(exit) => exit,
    }
}
