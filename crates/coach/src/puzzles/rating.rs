//! The player's puzzle rating and streak.

use serde::{Deserialize, Serialize};

const FIRST_RATING: i32 = 900;
const LOWEST_RATING: i32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRating {
    pub points: i32,
    pub attempts: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Default for PuzzleRating {
    fn default() -> PuzzleRating {
        PuzzleRating { points: FIRST_RATING, attempts: 0, streak: 0, best_streak: 0 }
    }
}

impl PuzzleRating {
    /// Counts a first attempt at a puzzle by Elo's formula, and gives the change in points.
    pub fn record(&mut self, puzzle_rating: i32, solved: bool) -> i32 {
        let expected = 1.0 / (1.0 + 10_f32.powf((puzzle_rating as f32 - self.points as f32) / 400.0));
        // Large steps at first, so that a strong player soon leaves the easy puzzles.
        let step = (120.0 - 5.0 * self.attempts as f32).max(32.0);
        let change = if solved { (step * (1.0 - expected)).max(1.0) } else { (-step * expected).min(-1.0) };
        let before = self.points;
        self.points = before.saturating_add(change.round() as i32).max(LOWEST_RATING);
        self.attempts = self.attempts.saturating_add(1);
        self.streak = if solved { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.points.saturating_sub(before)
    }
}
