//! The game's long computations. The desktop runs a [`Worker`] in a task; the browser runs this
//! crate's binary in a Web Worker and exchanges [`Job`]s and [`JobReply`]s with it as RON.

use fanorona_coach::{Effort, Explanation, Review, check_turn, review, turn_scores};
use fanorona_engine::{Analysis, Engine, Game, Level, Limits, Rating, Score, Tables, Turn, Variant};
use serde::{Deserialize, Serialize};

/// The same everywhere, since the table's size can change what a search finds.
const HASH_MIB: usize = 16;
/// Analysis stops deepening in the end, so that a board left open does not drain a battery.
const ANALYSIS: Limits = Limits { depth: None, nodes: Some(20_000_000), lines: 3 };

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Job {
    ChooseTurn {
        game: Game,
        level: Level,
        seed: u64,
    },
    ChooseRatedTurn {
        game: Game,
        rating: Rating,
        seed: u64,
    },
    Analyse(Game),
    Review(Game),
    /// Looks for a blunder in the game's last turn.
    CheckLastTurn(Game),
}

impl Job {
    /// The browser fetches the endgame tables only for the jobs that use them.
    pub fn wants_tables(&self) -> bool {
        match self {
            Self::ChooseTurn { level, .. } if *level != Level::Sovereign => false,
            Self::ChooseRatedTurn { .. } | Self::CheckLastTurn(_) => false,
            Self::ChooseTurn { game, .. } | Self::Analyse(game) | Self::Review(game) => {
                game.rules().variant == Variant::Tsivy
            }
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum JobReply {
    Turn(Turn),
    Analysis(Analysis),
    /// Every turn's score from the endgame tables, best first.
    ExactScores(Vec<(Turn, Score)>),
    Reviewing {
        done: usize,
        total: usize,
    },
    Review(Review),
    Blunder(Option<Explanation>),
}

pub struct Worker {
    engine: Engine,
    tables: Option<Tables>,
}

impl Default for Worker {
    fn default() -> Self {
        Self { engine: Engine::new(HASH_MIB), tables: None }
    }
}

impl Worker {
    pub fn set_tables(&mut self, tables: Tables) {
        self.engine.set_tables(tables.clone());
        self.tables = Some(tables);
    }

    /// Does one job, which may reply any number of times, and gives up soon after `stop` is true.
    pub fn run(&mut self, job: &Job, stop: &dyn Fn() -> bool, reply: &mut dyn FnMut(JobReply)) {
        let engine = &mut self.engine;
        let last = match job {
            Job::ChooseTurn { game, level, seed } => {
                engine.think(game, *level, *seed, stop).map(JobReply::Turn)
            }
            Job::ChooseRatedTurn { game, rating, seed } => {
                engine.think(game, *rating, *seed, stop).map(JobReply::Turn)
            }
            Job::Analyse(game) => {
                if let Some(tables) = &self.tables
                    && game.chain().is_empty()
                    && let Some(scores) = turn_scores(tables, game)
                {
                    Some(JobReply::ExactScores(scores))
                } else {
                    let on_depth = &mut |analysis: &Analysis| reply(JobReply::Analysis(analysis.clone()));
                    Some(JobReply::Analysis(engine.analyse(game, ANALYSIS, stop, on_depth)))
                }
            }
            Job::Review(game) => {
                let on_progress = &mut |done, total| reply(JobReply::Reviewing { done, total });
                review(engine, game, Effort::REVIEW, stop, on_progress).map(JobReply::Review)
            }
            Job::CheckLastTurn(game) => {
                let mut before = game.clone();
                before.truncate(game.turns().len().saturating_sub(1));
                Some(JobReply::Blunder(
                    game.turns().last().and_then(|turn| check_turn(engine, &before, turn, stop)),
                ))
            }
        };
        if let Some(last) = last {
            reply(last);
        }
    }
}
