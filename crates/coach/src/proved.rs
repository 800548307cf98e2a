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
    match proved {
        Proved::WIN => Some(Message::new("proved-win").with("side", side)),
        Proved::LOSS => Some(Message::new("proved-win").with("side", side.other())),
        Proved::DRAW => Some(Message::new("proved-draw")),
        Proved::WIN_OR_DRAW | Proved::DRAW_OR_LOSS => {
            let (side, lead) = if proved.least.is_eq() {
                (side, advantage(score))
            } else {
                (side.other(), -advantage(score))
            };
            (lead < WELL_AHEAD).then(|| Message::new("proved-holds").with("side", side))
        }
        _ => None,
    }
}
