//! The exact value of each turn in an ending.

use std::cmp::Reverse;

use fanorona_engine::{Game, Score, Tables, Turn, Verdict};

use crate::advantage::{before_turn, final_score};
use crate::choices::{after, choices, rewound};

/// Every turn with its exact score for the side to move, the quickest win first; `None` outside the tables.
///
/// Wins and losses count the winner's turns to the end of the game. A draw is `Stones(0)`, and so is a win that
/// the 25-move rule would cut short.
pub fn turn_scores(tables: &Tables, game: &Game) -> Option<Vec<(Turn, Score)>> {
    tables.probe(game.rules(), game.position())?;
    let (game, mut scores) = (rewound(game, game.turns().len()), Vec::new());
    for choice in choices(&game) {
        let next = match after(&game, [&choice.turn]).outcome() {
            Some(outcome) => final_score(outcome, choice.after.side_to_move()),
            None => tables.score(game.rules(), choice.after)?,
        };
        scores.push((choice.takes, choice.turn, before_turn(next)));
    }
    scores.sort_by_key(|&(takes, _, score)| Reverse((score, takes)));
    Some(scores.into_iter().map(|(_, turn, score)| (turn, score)).collect())
}

/// Every turn with its value to the side to move, best first; `None` outside the tables.
///
/// A distance counts both sides' turns before the deciding capture or block, so a capture's own is 0. To show
/// a person how long a win takes, use [`turn_scores`].
pub fn turn_verdicts(tables: &Tables, game: &Game) -> Option<Vec<(Turn, Verdict)>> {
    tables.probe(game.rules(), game.position())?;
    let mut verdicts = Vec::new();
    for choice in choices(game) {
        let further = |distance| if choice.takes > 0 { 0 } else { distance + 1 };
        let verdict = match tables.probe(game.rules(), choice.after)? {
            Verdict::Win(distance) => Verdict::Loss(further(distance)),
            Verdict::Draw => Verdict::Draw,
            Verdict::Loss(distance) => Verdict::Win(further(distance)),
        };
        verdicts.push((choice.takes, choice.turn, verdict));
    }
    verdicts.sort_by_key(|&(takes, _, verdict)| Reverse((merit(verdict), takes)));
    Some(verdicts.into_iter().map(|(_, turn, verdict)| (turn, verdict)).collect())
}

/// Greater is better: quick wins first, slow losses before quick ones.
fn merit(verdict: Verdict) -> (i8, i64) {
    match verdict {
        Verdict::Win(distance) => (1, -i64::from(distance)),
        Verdict::Draw => (0, 0),
        Verdict::Loss(distance) => (-1, distance.into()),
    }
}
