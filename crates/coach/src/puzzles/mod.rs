//! The puzzles of `assets/puzzles.ron`.

mod collection;
mod describe;
mod id;
mod miner;
mod rating;
mod temptation;

use std::fmt;

pub use collection::Puzzles;
pub use describe::Theme;
use fanorona_engine::{Game, Position, Rules, Turn};
pub use id::PuzzleId;
pub use miner::Miner;
pub use rating::PuzzleRating;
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
    /// Lines that end in another turn which the tables show to win too, though more slowly.
    #[serde(default)]
    pub also: Vec<Vec<Turn>>,
    /// Computed from the solution, not measured on people.
    pub rating: i32,
    pub themes: Vec<Theme>,
}

impl Puzzle {
    pub fn id(&self) -> PuzzleId {
        PuzzleId::of(self.position)
    }

    pub fn exercise(&self) -> Exercise {
        Exercise::scripted(game_from(self.position), self.lines().cloned().collect(), Refutation::Searched)
    }

    fn lines(&self) -> impl Iterator<Item = &Vec<Turn>> {
        std::iter::once(&self.solution).chain(&self.also)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let written = |line: &Vec<Turn>| line.iter().map(Turn::to_string).collect::<Vec<_>>();
        let Puzzle { position, solution, also, rating, themes } = self;
        write!(f, "(position: \"{position}\", solution: {:?}, ", written(solution))?;
        if !also.is_empty() {
            write!(f, "also: {:?}, ", also.iter().map(written).collect::<Vec<_>>())?;
        }
        write!(f, "rating: {rating}, themes: {themes:?})")
    }
}

fn game_from(position: Position) -> Game {
    let rules = Rules { variant: position.variant(), ..Rules::STANDARD };
    Game::from_position(rules, position).expect("the rules are the position's own")
}

fn position<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
    Position::parse(&String::deserialize(deserializer)?, None).map_err(de::Error::custom)
}
