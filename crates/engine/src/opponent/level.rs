//! The six opponents.

use serde::{Deserialize, Serialize};

use super::strength::{EvaluatorKind, Skill};
use super::{Opponent, Rating, Strength, Style};
use crate::Opening::{Havanana, Havia, KobakaFohy, KobakaLava, VakyLoha};
use crate::names::named;

/// An opponent, from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// Grabs what it sees, and misses long chains.
    Novice,
    /// Looks at the reply, only counts stones, and cannot resist a long chain.
    Apprentice,
    /// Keeps its stones close, waits with traps, and hunts down a beaten side.
    Player,
    /// Reads three turns ahead, and hunts open lines.
    Expert,
    /// Reads five whole turns ahead, presses, and trades down when ahead.
    Master,
    /// Full strength, with the opening book and the endgame tables.
    Sovereign,
}

named!(Level {
    Novice => "novice",
    Apprentice => "apprentice",
    Player => "player",
    Expert => "expert",
    Master => "master",
    Sovereign => "sovereign",
});

impl Level {
    /// Where this level stands on the scale of ratings, as `fanorona-cli scale` measures it.
    pub fn rating(self) -> Rating {
        Rating(match self {
            Level::Novice => 500,
            Level::Apprentice => 830,
            Level::Player => 1130,
            Level::Expert => 1590,
            Level::Master => 1950,
            Level::Sovereign => 2200,
        })
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Opponent {
        let (skill, style, openings): (_, _, &[_]) = match level {
            Level::Novice => (
                Skill::reading(2, EvaluatorKind::Counting, 58).turn_noise(70).sight(1),
                Style::Grabbing,
                &[VakyLoha],
            ),
            Level::Apprentice => (
                Skill::reading(2, EvaluatorKind::Counting, 0).turn_noise(70),
                Style::Chaining,
                &[Havanana, KobakaLava],
            ),
            Level::Player => {
                (Skill::reading(2, EvaluatorKind::Handmade, 45).turn_noise(60), Style::Waiting, &[KobakaFohy])
            }
            Level::Expert => {
                (Skill::reading(3, EvaluatorKind::Learned, 100), Style::Roaming, &[Havia, VakyLoha])
            }
            Level::Master => (
                Skill::reading(5, EvaluatorKind::Learned, 15).turn_noise(20),
                Style::Pressing,
                &[KobakaFohy, Havia],
            ),
            Level::Sovereign => (Skill::FULL, Style::Plain, &[]),
        };
        Opponent { strength: Strength::Fixed(skill), style, openings }
    }
}
