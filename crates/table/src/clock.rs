//! A game clock with an increment. Times are durations since any moment that the host likes.

use std::{fmt, time::Duration};

use fanorona_engine::{BySide, Side};
use serde::{Deserialize, Serialize};

/// Displays as `3+2`, or `0:15+0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u16,
    /// Seconds added after each turn.
    pub increment: u16,
    /// Beyond the whole minutes.
    #[serde(default, skip_serializing_if = "is_zero")]
    seconds: u8,
}

fn is_zero(seconds: &u8) -> bool {
    *seconds == 0
}

impl TimeControl {
    pub const fn new(minutes: u16, increment: u16) -> Self {
        Self { minutes, increment, seconds: 0 }
    }

    /// For a time that is not whole minutes.
    #[must_use]
    pub const fn and_seconds(self, seconds: u8) -> Self {
        Self { minutes: self.minutes.saturating_add(seconds as u16 / 60), seconds: seconds % 60, ..self }
    }

    /// What each side starts with.
    pub fn time(self) -> Duration {
        Duration::from_secs(60 * u64::from(self.minutes) + u64::from(self.seconds))
    }

    fn bonus(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.seconds {
            0 => write!(formatter, "{}+{}", self.minutes, self.increment),
            seconds => write!(formatter, "{}:{seconds:02}+{}", self.minutes, self.increment),
        }
    }
}

/// It is made, and read from storage, paused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    left: BySide<Duration>,
    /// Both times as each turn was finished, before its increment, for a take-back to return to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    at_turns: Vec<BySide<Duration>>,
    /// The moment up to which time has been charged, unless the clock is paused.
    #[serde(skip)]
    charged_until: Option<Duration>,
}

impl Clock {
    /// What one side gives the other at a time.
    pub const GIFT: Duration = Duration::from_secs(15);

    pub fn new(control: TimeControl) -> Self {
        let time = control.time();
        Self { control, left: BySide::new(time, time), at_turns: Vec::new(), charged_until: None }
    }

    /// For a game that is set out as it stood.
    #[must_use]
    pub fn with_left(self, left: BySide<Duration>) -> Self {
        Self { left, ..self }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    pub fn is_paused(&self) -> bool {
        self.charged_until.is_none()
    }

    /// Both times at `now`, where `thinking` is the side that is being charged.
    pub(crate) fn left_at(&self, thinking: Option<Side>, now: Duration) -> BySide<Duration> {
        let mut left = self.left;
        if let (Some(side), Some(since)) = (thinking, self.charged_until) {
            left[side] = left[side].saturating_sub(now.saturating_sub(since));
        }
        left
    }

    pub(crate) fn charge(&mut self, thinking: Option<Side>, now: Duration) {
        self.left = self.left_at(thinking, now);
        self.charged_until = self.charged_until.map(|since| since.max(now));
    }

    pub(crate) fn resume(&mut self, now: Duration) {
        self.charged_until.get_or_insert(now);
    }

    pub(crate) fn pause(&mut self) {
        self.charged_until = None;
    }

    pub(crate) fn end_turn(&mut self, side: Side) {
        self.at_turns.push(self.left);
        self.left[side] = self.left[side].saturating_add(self.control.bonus());
    }

    /// A gift outlasts any take-back.
    pub(crate) fn give(&mut self, side: Side) {
        for left in self.at_turns.iter_mut().chain([&mut self.left]) {
            left[side] = left[side].saturating_add(Self::GIFT);
        }
    }

    /// The time that went into the turn itself stays spent, or thinking would be free.
    pub(crate) fn take_back_turn(&mut self, side: Side) {
        match self.at_turns.pop() {
            Some(left) => self.left = left,
            // Games stored before these times were kept can only give back the increment.
            None => self.left[side] = self.left[side].saturating_sub(self.control.bonus()),
        }
    }
}
