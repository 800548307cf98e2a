//! The puzzles of `assets/puzzles.ron`.

mod collection;
mod describe;
mod id;
mod miner;
mod rating;
mod temptation;

use std::fmt;
use std::sync::LazyLock;

pub use collection::Puzzles;
pub use describe::Theme;
use fanorona_engine::{Game, Position, Rules, Turn};
pub use id::PuzzleId;
pub use miner::Miner;
pub use rating::Rating;
use serde::{Deserialize, Deserializer, de};
pub use temptation::Temptation;

use crate::exercise::{Exercise, Refutation};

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

static BUILT_IN: LazyLock<Puzzles> = LazyLock::new(|| {
    include_str!("../../../../assets/puzzles.ron").parse().expect("the puzzles are well formed")
});

/// Easiest first.
pub fn puzzles() -> &'static [Puzzle] {
    &BUILT_IN.0
}

/// [`Puzzles::next`], among those built in.
pub fn next_puzzle(
    rating: i32,
    theme: Option<Theme>,
    is_seen: &dyn Fn(PuzzleId) -> bool,
    seed: u64,
) -> &'static Puzzle {
    BUILT_IN.next(rating, theme, is_seen, seed).expect("every theme has puzzles")
}

/// [`Puzzles::of_the_day`], among those built in.
pub fn puzzle_of_the_day(day: u32) -> &'static Puzzle {
    BUILT_IN.of_the_day(day).expect("there are puzzles of every rating")
}

fn game_from(position: Position) -> Game {
    let rules = Rules { variant: position.variant(), ..Rules::STANDARD };
    Game::from_position(rules, position).expect("the rules are the position's own")
}

fn position<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
    Position::parse(&String::deserialize(deserializer)?, None).map_err(de::Error::custom)
}
