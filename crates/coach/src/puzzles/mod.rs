//! The puzzles of `assets/puzzles.ron`, and which to set next.

mod describe;
mod id;
mod miner;
mod rating;

use std::fmt;
use std::sync::LazyLock;

pub use describe::Theme;
use fanorona_engine::{Game, Position, Rules, Turn};
pub use id::PuzzleId;
pub use miner::Miner;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
pub use rating::Rating;
use serde::{Deserialize, Deserializer, de};

use crate::exercise::{Exercise, Refutation};

/// The next puzzle is drawn from this many, the nearest to the player's rating.
const NEAREST: usize = 12;
/// The puzzle of the day is for everyone, so it is neither trivial nor among the hardest.
const DAILY_RATINGS: std::ops::Range<i32> = 1000..1800;

/// A position of tsivy under the standard rules, with one clearly best way on. Displays as its line of RON.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Puzzle {
    #[serde(deserialize_with = "position")]
    pub position: Position,
    /// Both sides' turns. The player has the first and the last.
    pub solution: Vec<Turn>,
    /// Computed from the solution, not measured on people.
    pub rating: i32,
    pub themes: Vec<Theme>,
}

impl Puzzle {
    pub fn id(&self) -> PuzzleId {
        PuzzleId::of(self.position)
    }

    pub fn exercise(&self) -> Exercise {
        Exercise::scripted(game_from(self.position), vec![self.solution.clone()], Refutation::Searched)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let solution: Vec<_> = self.solution.iter().map(Turn::to_string).collect();
        let Puzzle { position, rating, themes, .. } = self;
        write!(f, "(position: \"{position}\", solution: {solution:?}, rating: {rating}, themes: {themes:?})")
    }
}

/// Easiest first.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../../assets/puzzles.ron")).expect("the puzzles are well formed")
    });
    &PUZZLES
}

/// A puzzle near `rating`, of `theme` if one is given. Once all have been seen, they come round again.
pub fn next_puzzle(
    rating: i32,
    theme: Option<Theme>,
    is_seen: &dyn Fn(PuzzleId) -> bool,
    seed: u64,
) -> &'static Puzzle {
    let of_theme = puzzles().iter().filter(|puzzle| theme.is_none_or(|theme| puzzle.themes.contains(&theme)));
    let (seen, unseen): (Vec<_>, Vec<_>) = of_theme.partition(|puzzle| is_seen(puzzle.id()));
    let mut pool = if unseen.is_empty() { seen } else { unseen };
    pool.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
    pool.truncate(NEAREST);
    pool.choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).expect("every theme has puzzles")
}

/// The same for everyone on `day`, counted from any fixed date. None comes again until all have had their day.
pub fn puzzle_of_the_day(day: u32) -> &'static Puzzle {
    let mut pool: Vec<_> = puzzles().iter().filter(|puzzle| DAILY_RATINGS.contains(&puzzle.rating)).collect();
    // An id is a hash, so this is a shuffle.
    pool.sort_by_cached_key(|puzzle| puzzle.id());
    pool[day as usize % pool.len()]
}

fn game_from(position: Position) -> Game {
    let rules = Rules { variant: position.variant(), ..Rules::STANDARD };
    Game::from_position(rules, position).expect("the rules are the position's own")
}

fn position<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
    Position::parse(&String::deserialize(deserializer)?, None).map_err(de::Error::custom)
}
