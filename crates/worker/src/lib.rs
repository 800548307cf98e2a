//! The game's long computations. The desktop runs a [`Worker`] in a task; the browser runs this
//! crate's binary in a Web Worker and exchanges [`Task`]s and [`Reply`]s with it as RON.

use fanorona_coach::{Explanation, REVIEW_NODES, Review, check_turn, review, turn_scores};
use fanorona_engine::{Analysis, Engine, Game, Level, Limits, Rating, Score, Tables, Turn, Variant, Verdict};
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
            Self::CheckLastTurn(_) => false,
            Self::ChooseTurn { game, .. } | Self::Analyse(game) | Self::Review(game) => {
                game.rules().variant == Variant::Tsivy
            }
        }
    }
}

/// Whatever a [`Worker`] can be asked. Unlike [`Job`], it may gain variants.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Task {
    Job(Job),
    ChooseRatedTurn { game: Game, rating: Rating, seed: u64 },
}

impl From<Job> for Task {
    fn from(job: Job) -> Self {
        Self::Job(job)
    }
}

impl Task {
    /// The browser fetches the endgame tables only for the tasks that use them.
    pub fn wants_tables(&self) -> bool {
        match self {
            Self::Job(job) => job.wants_tables(),
            Self::ChooseRatedTurn { .. } => false,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Reply {
    Turn(Turn),
    Analysis(Analysis),
    /// The exact value of every turn, best first. The game ends with the winner's turn number `distance + 1`.
    Verdicts(Vec<(Turn, Verdict)>),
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

    /// Does one task, which may reply any number of times, and gives up soon after `stop` is true.
    pub fn perform(&mut self, task: &Task, stop: &dyn Fn() -> bool, reply: &mut dyn FnMut(Reply)) {
        match task {
            Task::Job(job) => self.run(job, stop, reply),
            Task::ChooseRatedTurn { game, rating, seed } => {
                self.engine
                    .play(game, (*rating).into(), *seed, stop)
                    .map(Reply::Turn)
                    .into_iter()
                    .for_each(reply);
            }
        }
    }

    /// The same for a job.
    pub fn run(&mut self, job: &Job, stop: &dyn Fn() -> bool, reply: &mut dyn FnMut(Reply)) {
        let engine = &mut self.engine;
        let last = match job {
            Job::ChooseTurn { game, level, seed } => engine.think(game, *level, *seed, stop).map(Reply::Turn),
            Job::Analyse(game) => {
                let tables = self.tables.as_ref().filter(|_| game.chain().is_empty());
                tables.and_then(|tables| verdicts(tables, game)).map(Reply::Verdicts).or_else(|| {
                    let on_depth = &mut |analysis: &Analysis| reply(Reply::Analysis(analysis.clone()));
                    Some(Reply::Analysis(engine.analyse(game, ANALYSIS, stop, on_depth)))
                })
            }
            Job::Review(game) => {
                let on_progress = &mut |done, total| reply(Reply::Reviewing { done, total });
                review(engine, game, REVIEW_NODES, stop, on_progress).map(Reply::Review)
            }
            Job::CheckLastTurn(game) => {
                let mut before = game.clone();
                before.truncate(game.turns().len().saturating_sub(1));
                Some(Reply::Blunder(
                    game.turns().last().and_then(|turn| check_turn(engine, &before, turn, stop)),
                ))
            }
        };
        last.into_iter().for_each(reply);
    }
}

fn verdicts(tables: &Tables, game: &Game) -> Option<Vec<(Turn, Verdict)>> {
    let verdict = |score| match score {
        Score::Win(turns) => Verdict::Win(turns.saturating_sub(1)),
        Score::Loss(turns) => Verdict::Loss(turns.saturating_sub(1)),
        Score::Stones(_) => Verdict::Draw,
    };
    Some(turn_scores(tables, game)?.into_iter().map(|(turn, score)| (turn, verdict(score))).collect())
}
