//! A game clock with an increment.

use std::{fmt, time::Duration};

use fanorona_engine::Side;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u16,
    /// Seconds added after each turn.
    pub increment: u16,
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}+{}", self.minutes, self.increment)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// White's, then Black's.
    left: [Duration; 2],
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [Duration::from_secs(60 * u64::from(control.minutes)); 2] }
    }

    /// Rounded up, so that the clock shows zero only once time has run out.
    pub fn seconds_left(&self, side: Side) -> u64 {
        let left = self.left[side as usize];
        left.as_secs().saturating_add(u64::from(left.subsec_nanos() > 0))
    }

    pub(super) fn spend(&mut self, side: Side, time: Duration) {
        self.left[side as usize] = self.left[side as usize].saturating_sub(time);
    }

    pub(super) fn end_turn(&mut self, side: Side) {
        let increment = Duration::from_secs(self.control.increment.into());
        self.left[side as usize] = self.left[side as usize].saturating_add(increment);
    }
}
