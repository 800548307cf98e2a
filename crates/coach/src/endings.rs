//! The exact value of each turn in an ending.

use std::cmp::Reverse;

use fanorona_engine::{Game, Tables, Turn, Verdict};

use crate::choices::choices;

/// Every turn with its value to the side to move, best first; `None` outside the tables.
///
/// A distance counts both sides' turns before the deciding capture or block, so a capture's own is 0.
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
