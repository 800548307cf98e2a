//! A set of puzzles, and which to set next.

use std::str::FromStr;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Puzzle, PuzzleId, Theme};

/// The next puzzle is drawn from this many, the nearest to the player's rating.
const NEAREST: usize = 12;
/// The puzzle of the day is for everyone, so it is neither trivial nor among the hardest.
const DAILY_RATINGS: std::ops::Range<i32> = 1000..1800;

/// Parsed from text in the form of `assets/puzzles.ron`.
#[derive(Clone, Debug)]
pub struct Puzzles(Vec<Puzzle>);

impl FromStr for Puzzles {
    type Err = ron::error::SpannedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        ron::from_str(text).map(Self)
    }
}

impl Puzzles {
    pub fn all(&self) -> &[Puzzle] {
        &self.0
    }

    pub fn find(&self, id: PuzzleId) -> Option<&Puzzle> {
        self.0.iter().find(|puzzle| puzzle.id() == id)
    }

    /// One near `rating`, of `theme` if one is given. Once all have been seen, they come round again.
    pub fn next(
        &self,
        rating: i32,
        theme: Option<Theme>,
        is_seen: &dyn Fn(PuzzleId) -> bool,
        seed: u64,
    ) -> Option<&Puzzle> {
        let of_theme =
            self.0.iter().filter(|puzzle| theme.is_none_or(|theme| puzzle.themes.contains(&theme)));
        let (seen, unseen): (Vec<_>, Vec<_>) = of_theme.partition(|puzzle| is_seen(puzzle.id()));
        let mut pool = if unseen.is_empty() { seen } else { unseen };
        pool.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
        pool.truncate(NEAREST);
        pool.choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).copied()
    }

    /// The same for everyone on `day`, counted from any fixed date. None comes again until all have had their day.
    pub fn of_the_day(&self, day: u32) -> Option<&Puzzle> {
        let mut pool: Vec<_> =
            self.0.iter().filter(|puzzle| DAILY_RATINGS.contains(&puzzle.rating)).collect();
        // An id is a hash, so this is a shuffle.
        pool.sort_by_cached_key(|puzzle| puzzle.id());
        Some(pool[(day as usize).checked_rem(pool.len())?])
    }
}
