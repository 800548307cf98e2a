//! What a slow connection is forgiven. A client says how long its player thought, and may lie, so there is a limit.

use std::time::Duration;

// Logs are replayed by these.
const GAIN_PER_TURN: Duration = Duration::from_secs(1);
const MOST: Duration = Duration::from_secs(4);

/// One player's. It has gained once for each of their turns, counting the one to come.
#[derive(Clone, Copy)]
pub struct LagAllowance(Duration);

impl Default for LagAllowance {
    fn default() -> Self {
        Self(GAIN_PER_TURN)
    }
}

impl LagAllowance {
    pub fn left(self) -> Duration {
        self.0
    }

    /// Gives as much of `wanted` as there is.
    pub fn spend(&mut self, wanted: Duration) -> Duration {
        let spent = wanted.min(self.0);
        self.0 -= spent;
        spent
    }

    pub fn end_turn(&mut self) {
        self.0 = (self.0 + GAIN_PER_TURN).min(MOST);
    }
}
