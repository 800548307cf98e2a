//! The game's long computations. The desktop runs a [`Worker`] in a task; the browser runs this
//! crate's binary in a Web Worker and exchanges [`Job`]s and [`Reply`]s with it as RON.

use fanorona_engine::{Engine, Game, Level, Turn};
use serde::{Deserialize, Serialize};

/// The same everywhere, since the table's size can change which turn a level plays.
const HASH_MIB: usize = 16;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Job {
    ChooseTurn { game: Game, level: Level, seed: u64 },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Reply {
    Turn(Turn),
}

pub struct Worker {
    engine: Engine,
}

impl Default for Worker {
    fn default() -> Self {
        Self { engine: Engine::new(HASH_MIB) }
    }
}

impl Worker {
    /// Does one job, which may reply any number of times, and gives up soon after `stop` is true.
    pub fn run(&mut self, job: &Job, stop: &dyn Fn() -> bool, reply: &mut dyn FnMut(Reply)) {
        match job {
            Job::ChooseTurn { game, level, seed } => {
                if let Some(turn) = self.engine.think(game, *level, *seed, stop) {
                    reply(Reply::Turn(turn));
                }
            }
        }
    }
}
