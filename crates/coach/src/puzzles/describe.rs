//! A puzzle's themes and difficulty, both computed from its solution.

use fanorona_engine::{Game, Side, Turn};
use serde::{Deserialize, Serialize};

use crate::choices::{after, choices, could_capture_otherwise, could_go_on, takings};

const LONG_CHAIN_STEPS: usize = 4;
const ENDING_STONES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Theme {
    /// One of the player's turns has four steps or more.
    LongChain,
    /// The first turn stops where it could go on.
    StopEarly,
    /// A step of the first turn could capture either way.
    ApproachOrWithdraw,
    /// The first turn gives up more than it takes, and the player wins it back with interest.
    Sacrifice,
    /// The first turn and its answer take nothing.
    QuietTrap,
    /// Seven stones or fewer.
    Ending,
}

impl Theme {
    pub const ALL: [Theme; 6] = [
        Theme::LongChain,
        Theme::StopEarly,
        Theme::ApproachOrWithdraw,
        Theme::Sacrifice,
        Theme::QuietTrap,
        Theme::Ending,
    ];

    pub const fn key(self) -> &'static str {
        match self {
            Theme::LongChain => "theme-long-chain",
            Theme::StopEarly => "theme-stop-early",
            Theme::ApproachOrWithdraw => "theme-approach-or-withdraw",
            Theme::Sacrifice => "theme-sacrifice",
            Theme::QuietTrap => "theme-quiet-trap",
            Theme::Ending => "theme-ending",
        }
    }
}

pub fn themes(game: &Game, solution: &[Turn]) -> Vec<Theme> {
    let takes = takings(game, solution);
    let has = |&theme: &Theme| match theme {
        Theme::LongChain => solution.iter().step_by(2).any(|turn| turn.steps().len() >= LONG_CHAIN_STEPS),
        Theme::StopEarly => could_go_on(game, &solution[0]),
        Theme::ApproachOrWithdraw => could_capture_otherwise(game, &solution[0]),
        Theme::Sacrifice => matches!(takes[..], [first, given, ..] if given > first && gain(&takes) > 0),
        Theme::QuietTrap => takes.starts_with(&[0, 0]),
        Theme::Ending => {
            Side::ALL.map(|side| game.position().stones(side).len()).iter().sum::<usize>() <= ENDING_STONES
        }
    };
    Theme::ALL.into_iter().filter(has).collect()
}

/// The stones that the first player takes, less those it loses.
pub fn gain(takes: &[usize]) -> isize {
    takes.iter().zip([1, -1].into_iter().cycle()).map(|(&stones, sign)| sign * stones as isize).sum()
}

/// `depth` is the least from which the engine keeps choosing the first turn.
pub fn rating(game: &Game, solution: &[Turn], depth: u32) -> i32 {
    let mut rating = 300 + 110 * (depth.min(6) as i32 - 1);
    for (index, turn) in solution.iter().enumerate().step_by(2) {
        let here = after(game, &solution[..index]);
        let (choices, takes) = (choices(&here), takings(&here, std::slice::from_ref(turn))[0]);
        let rivals = choices.iter().filter(|choice| choice.takes >= takes).count() as u32;
        let is_greedy = choices.iter().all(|choice| choice.takes <= takes) && takes > 0;
        let difficulty = 60 * choices.len().ilog2() as i32
            + 70 * rivals.ilog2() as i32
            + 80 * (turn.steps().len() as i32 - 1)
            + if is_greedy { 0 } else { 330 };
        // A later turn is easier: the position is on the board by then.
        rating += if index == 0 { difficulty } else { 150 + difficulty / 2 };
    }
    rating
}
