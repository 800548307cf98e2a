//! Proved results beside the engine's opinions: which comes first, and when one is worth saying.

use fanorona_engine::{Line, Proved, Score, Side};
use fanorona_message::Message;

use crate::advantage;

/// From this advantage on the engine already says that a side is well ahead, and that it does not lose is no news.
const WELL_AHEAD: i32 = 35;

/// Keeps the engine's order, but a turn that is proved worse than another goes to the end.
pub fn rank_by_proof(mut lines: Vec<(Line, Proved)>) -> Vec<(Line, Proved)> {
    let sure = lines.iter().map(|line| line.1.least).max();
    lines.sort_by_key(|line| Some(line.1.most) < sure);
    lines
}

/// A few words on a turn of `side`'s, whose score is the engine's.
pub fn what_is_proved(proved: Proved, score: Score, side: Side) -> Option<Message> {
    let (key, side) = match proved {
        Proved::WIN => ("proved-win", side),
        Proved::LOSS => ("proved-win", side.other()),
        Proved::DRAW => return Some(Message::new("proved-draw")),
        Proved::WIN_OR_DRAW if advantage(score) < WELL_AHEAD => ("proved-holds", side),
        Proved::DRAW_OR_LOSS if advantage(score) > -WELL_AHEAD => ("proved-holds", side.other()),
        _ => return None,
    };
    Some(Message::new(key).with("side", side))
}
