//! Exercises in a row, with a finish: a run of five, a rush, or a sitting of the player's own mistakes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{base::Phrase, storage::MistakeId};

pub const RUN_LENGTH: usize = 5;
pub const RUSH_MISSES: usize = 3;
const RUSH_TIME: Duration = Duration::from_secs(180);
/// A rush starts with the easiest puzzles, and each one solved makes the next harder.
const RUSH_FIRST_RATING: i32 = 480;
const RUSH_RATING_STEP: i32 = 55;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub kind: SeriesKind,
    /// Whether each was solved at the first try, with no hint.
    pub results: Vec<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum SeriesKind {
    Run { rating_before: i32 },
    Rush { time_left: Duration, best_before: usize },
    Mistakes(Vec<MistakeId>),
}

impl Series {
    pub(super) fn new(kind: SeriesKind) -> Self {
        Self { kind, results: Vec::new() }
    }

    pub(super) fn rush(best_before: usize) -> Self {
        Self::new(SeriesKind::Rush { time_left: RUSH_TIME, best_before })
    }

    pub(super) fn name(&self) -> Phrase {
        match self.kind {
            SeriesKind::Run { .. } => phrase!("run"),
            SeriesKind::Rush { .. } => phrase!("rush"),
            SeriesKind::Mistakes(_) => phrase!("my-mistakes"),
        }
    }

    pub fn solved(&self) -> usize {
        self.results.iter().filter(|&&solved| solved).count()
    }

    pub fn missed(&self) -> usize {
        self.results.len() - self.solved()
    }

    /// A rush has none.
    pub fn length(&self) -> Option<usize> {
        match &self.kind {
            SeriesKind::Run { .. } => Some(RUN_LENGTH),
            SeriesKind::Rush { .. } => None,
            SeriesKind::Mistakes(mistakes) => Some(mistakes.len()),
        }
    }

    /// Only a rush has a clock.
    pub fn time_left(&self) -> Option<Duration> {
        if let SeriesKind::Rush { time_left, .. } = self.kind { Some(time_left) } else { None }
    }

    pub fn is_over(&self) -> bool {
        match self.length() {
            Some(length) => self.results.len() >= length,
            None => self.missed() >= RUSH_MISSES || self.time_left() == Some(Duration::ZERO),
        }
    }

    pub(super) fn rush_rating(&self) -> i32 {
        RUSH_FIRST_RATING + RUSH_RATING_STEP * self.solved() as i32
    }
}
