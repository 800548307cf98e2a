//! How a game ended, on the board or off it.

use std::fmt;

use fanorona_engine::{Outcome, Side};
use serde::{Deserialize, Serialize};

/// An end that the players brought about, not the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Concession {
    Resigned(Side),
    OutOfTime(Side),
    /// This side left a stranger waiting, who claimed the game.
    Abandoned(Side),
    DrawAgreed,
}

/// Displays as `1-0`, `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Played(Outcome),
    Conceded(Concession),
}

impl Conclusion {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Played(outcome) => outcome.winner,
            Self::Conceded(
                Concession::Resigned(side) | Concession::OutOfTime(side) | Concession::Abandoned(side),
            ) => Some(side.other()),
            Self::Conceded(Concession::DrawAgreed) => None,
        }
    }
}

impl fmt::Display for Conclusion {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self.winner() {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        })
    }
}
