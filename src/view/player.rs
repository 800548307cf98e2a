//! One side's player, as it is shown.

use std::time::Duration;

use fanorona_engine::Side;
use fanorona_portraits::Expression;
use fanorona_table::Table;

use super::Computer;
use crate::base::Phrase;

/// By default, a player known only by colour.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Player {
    /// The one person here, whose wins and losses the game is told by.
    pub is_you: bool,
    pub name: Option<Phrase>,
    pub computer: Option<Computer>,
    /// Its part in a vela.
    pub role: Option<Phrase>,
    /// Its score in a match.
    pub wins: Option<usize>,
    pub thinking: bool,
    pub mood: Expression,
    /// What it is saying.
    pub remark: Option<Phrase>,
    pub clock: Option<ClockFace>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ClockFace {
    pub seconds: u64,
    pub running: bool,
}

impl ClockFace {
    pub fn of(table: &Table, side: Side, now: Duration) -> Option<Self> {
        let seconds = Self::seconds_in(table.time_left(now)?[side]);
        Some(Self { seconds, running: table.on_the_clock() == Some(side) })
    }

    pub fn digits(self) -> String {
        format!("{}:{:02}", self.seconds / 60, self.seconds % 60)
    }

    /// Rounded up, so that a clock shows zero only once time has run out.
    pub fn seconds_in(left: Duration) -> u64 {
        left.as_secs().saturating_add(u64::from(left.subsec_nanos() > 0))
    }
}
