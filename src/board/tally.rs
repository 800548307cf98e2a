//! The running count of a turn's captures.

use fanorona_engine::Point;

use crate::view::NOTABLE_CHAIN;

const POP_SECONDS: f32 = 0.22;
const FADE_SECONDS: f32 = 0.3;
/// The count at which the camera is as near as it comes.
const GREATEST: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tally {
    pub stones: usize,
    /// Where the capturing stone is bound.
    pub point: Point,
    pub is_personal_best: bool,
    since_change: f32,
    /// Once the turn is over, the seconds for which it stays.
    left: Option<f32>,
}

impl Tally {
    pub(super) fn new(stones: usize, point: Point) -> Self {
        Self { stones, point, is_personal_best: false, since_change: POP_SECONDS, left: None }
    }

    pub(super) fn count_one(&mut self) {
        (self.stones, self.since_change) = (self.stones + 1, 0.0);
    }

    pub(super) fn finish(&mut self) {
        self.left = Some(if self.stones < NOTABLE_CHAIN { 0.6 } else { 1.2 });
    }

    pub(super) fn crown(&mut self) {
        (self.is_personal_best, self.since_change, self.left) = (true, 0.0, Some(2.4));
    }

    /// `None` once it has gone.
    pub(super) fn after(self, seconds: f32) -> Option<Self> {
        let left = self.left.map(|left| left - seconds);
        let since_change = (self.since_change + seconds).min(POP_SECONDS);
        left.is_none_or(|left| left > 0.0).then_some(Self { left, since_change, ..self })
    }

    pub(super) fn is_still(self) -> bool {
        self.left.is_none() && self.pop() == 0.0
    }

    /// 1 as a stone is counted, and soon 0.
    pub fn pop(self) -> f32 {
        1.0 - self.since_change / POP_SECONDS
    }

    pub fn opacity(self) -> f32 {
        self.left.map_or(1.0, |left| (left / FADE_SECONDS).min(1.0))
    }

    /// From 0 for an ordinary capture to 1 for the longest chains.
    pub fn excitement(self) -> f32 {
        let beyond = (self.stones + 1).saturating_sub(NOTABLE_CHAIN) as f32;
        (beyond / (GREATEST + 1 - NOTABLE_CHAIN) as f32).min(1.0) * self.opacity()
    }
}
