//! Fanorona as a Bevy game. Data flows one way:
//!
//! ```text
//! devices -> input -> the activity on show -> referee -> events -> that activity's BoardView -> board, sound, speech
//! ```
//!
//! Its modules are public for the game's own tests and benchmarks. Programs that need Fanorona's rules should use
//! `fanorona-engine`.

#[macro_use]
pub mod base;

pub mod accessibility;
pub mod ai;
pub mod board;
pub mod challenge;
pub mod editor;
pub mod exchange;
pub mod hud;
pub mod input;
pub mod kit;
pub mod launch;
pub mod online;
pub mod openings;
pub mod platform;
pub mod play;
pub mod practice;
pub mod requests;
pub mod rules;
pub mod screens;
pub mod sound;

pub mod storage;
pub mod study;
mod trace;
pub mod view;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

/// The whole game, without the engine plugins beneath it.
///
/// A launcher first inserts a [`launch::Launch`], a [`storage::Library`], a [`base::Host`] and an [`ai::Thinker`].
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            storage::plugin,
            base::plugin,
            view::plugin,
            kit::plugin,
            requests::plugin,
            exchange::plugin,
        ));
        let client = platform::client(app.world().resource::<base::Waker>().clone());
        app.insert_resource(online::Online::new(client)).add_plugins(online::plugin);
        app.add_plugins((rules::RulesPlugin, ai::AiPlugin, input::InputPlugin, board::BoardPlugin));
        app.add_plugins((
            sound::plugin,
            accessibility::plugin,
            hud::plugin,
            screens::plugin,
            launch::plugin,
            trace::plugin,
        ));
        app.add_plugins((
            play::plugin,
            study::plugin,
            practice::plugin,
            challenge::plugin,
            openings::plugin,
            editor::plugin,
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
