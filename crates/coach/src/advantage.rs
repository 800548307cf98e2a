//! One scale for how a game stands.

use fanorona_engine::{Outcome, Score, Side};

/// The lead, in hundredths of a stone, that the scale puts at 71.
const CLEAR_LEAD: f32 = 300.0;

/// From -100, lost, to 100, won. It flattens out, since the first stone of a lead matters more than the ninth.
pub fn advantage(score: Score) -> i32 {
    match score {
        Score::Win(_) => 100,
        Score::Loss(_) => -100,
        Score::Stones(lead) => {
            let lead = lead as f32;
            // Unlike `exp`, `sqrt` rounds the same on every platform.
            (100.0 * lead / (lead * lead + CLEAR_LEAD * CLEAR_LEAD).sqrt()).clamp(-99.0, 99.0) as i32
        }
    }
}

/// White's view of a score that is `side`'s.
pub fn for_white(score: Score, side: Side) -> Score {
    match (side, score) {
        (Side::White, _) => score,
        (Side::Black, Score::Win(turns)) => Score::Loss(turns),
        (Side::Black, Score::Loss(turns)) => Score::Win(turns),
        (Side::Black, Score::Stones(lead)) => Score::Stones(-lead),
    }
}

/// The score of a turn, to its player, given the score that it leaves the other side.
pub(crate) fn before_turn(next: Score) -> Score {
    match next {
        Score::Win(turns) => Score::Loss(turns),
        Score::Loss(turns) => Score::Win(turns + 1),
        Score::Stones(lead) => Score::Stones(-lead),
    }
}

pub(crate) fn final_score(outcome: Outcome, side: Side) -> Score {
    match outcome.winner {
        None => Score::Stones(0),
        Some(winner) if winner == side => Score::Win(0),
        Some(_) => Score::Loss(0),
    }
}
