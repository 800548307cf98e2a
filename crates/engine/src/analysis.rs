//! What an analysis is asked for, and what it finds.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::Turn;

/// When an analysis ends. With neither limit it runs until it is stopped or has proved the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Limits {
    /// In whole turns.
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// How many of the best turns to report. Turns that leave the same position count as one.
    pub lines: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { depth: None, nodes: None, lines: 1 }
    }
}

/// The best lines found, best first. There are none only if the game is over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub depth: u32,
    pub nodes: u64,
    pub lines: Vec<Line>,
}

impl Analysis {
    /// The first turn of the best line.
    pub fn best_turn(&self) -> Option<&Turn> {
        self.lines.first()?.turns.first()
    }
}

/// A turn, the play expected to follow it, and its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub score: Score,
    /// Never empty.
    pub turns: Vec<Turn>,
}

/// A position's value for the side to move. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Score {
    /// An estimate, in hundredths of a stone.
    Stones(i32),
    /// A proven win, in this many of the winner's turns: `Win(1)` wins at once. It counts to the end of the game.
    Win(u32),
    /// A proven loss, in this many of the winner's turns.
    Loss(u32),
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        let rank = |score: &Score| match *score {
            Score::Loss(turns) => (-1, i64::from(turns)),
            Score::Stones(hundredths) => (0, hundredths.into()),
            Score::Win(turns) => (1, -i64::from(turns)),
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
