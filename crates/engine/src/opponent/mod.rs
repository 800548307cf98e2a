//! Opponents as data: a strength, a style and favourite openings.

mod level;
mod novice;
mod rating;
mod strength;
mod style;

pub use level::Level;
pub(crate) use novice::grab;
pub use rating::{Rating, RatingError};
pub(crate) use strength::{Plan, Skill, Strength};
pub use style::Style;
use style::StyleBonuses;

use crate::board::mix;
use crate::{Game, Opening, Turn};

/// Out of four games that it starts, an opponent plays a favourite opening in this many at least.
const FAVOURITE_GAMES: u64 = 3;

/// Someone for [`Engine::think`](crate::Engine::think) to be: a [`Level`] or a [`Rating`], with its style changed
/// or not.
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub(crate) strength: Strength,
    pub style: Style,
    /// The first turns that it likes to start a game with.
    pub openings: &'static [Opening],
}

impl From<Rating> for Opponent {
    fn from(rating: Rating) -> Opponent {
        Opponent { strength: Strength::Rated(rating), style: Style::Plain, openings: &[] }
    }
}

impl Opponent {
    /// A favourite first turn, in most games from the set-up.
    pub(crate) fn favourite_opening(&self, game: &Game, seed: u64) -> Option<Turn> {
        let is_set_up = game.position().board().stones().count_ones() == 44 && game.chain().is_empty();
        if !is_set_up || mix(!seed) % 4 >= FAVOURITE_GAMES {
            return None;
        }
        let wanted = self.openings[seed.checked_rem(self.openings.len() as u64)? as usize];
        game.legal_turns().into_iter().find(|turn| {
            let mut game = game.clone();
            game.play_turn(turn).is_ok() && game.turns().len() == 1 && game.opening() == Some(wanted)
        })
    }
}
