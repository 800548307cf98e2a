//! How long one side must wait for a turn, in a game with no clock, before it may claim the game.

use std::time::Duration;

/// It counts from the table's first action, and begins again whenever a turn is finished or taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnDeadline {
    limit: Duration,
    left: Duration,
    counted_until: Option<Duration>,
}

impl TurnDeadline {
    pub fn new(limit: Duration) -> Self {
        Self { limit, left: limit, counted_until: None }
    }

    /// For a game that is set out as it stood.
    #[must_use]
    pub fn with_left(self, left: Duration) -> Self {
        Self { left, ..self }
    }

    pub fn limit(self) -> Duration {
        self.limit
    }

    pub(crate) fn left_at(self, now: Duration) -> Duration {
        self.left.saturating_sub(now.saturating_sub(self.counted_until.unwrap_or(now)))
    }

    pub(crate) fn has_passed(self) -> bool {
        self.left.is_zero()
    }

    pub(crate) fn wait_until(&mut self, now: Duration) {
        self.left = self.left_at(now);
        self.counted_until = self.counted_until.max(Some(now));
    }

    pub(crate) fn renew(&mut self) {
        self.left = self.limit;
    }
}
