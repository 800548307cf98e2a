//! What the better turn would have won or saved, counted on the board.

use fanorona_engine::{Game, Turn};
use fanorona_message::Message;

use super::reason::{Reason, Tally};
use crate::choices::{after, can_capture, choices, passed, takings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gain {
    pub words: Message,
    /// As much of the line played, and of the better one, as shows it.
    pub lines: [Vec<Turn>; 2],
}

impl Gain {
    pub(super) fn new(words: Message, lines: [&[Turn]; 2]) -> Gain {
        Gain { words, lines: lines.map(<[_]>::to_vec) }
    }

    /// Stones are counted over the part of each line that is `shown` already, or else to the end of its exchanges.
    pub(super) fn find(start: &Game, whole: [&[Turn]; 2], shown: [&[Turn]; 2]) -> Option<Gain> {
        let [played, better] = shown.map(|line| tally(start, line));
        if played.gain() < better.gain() {
            return Some(Gain::new(stones(played, better), shown));
        }
        let words = match Reason::find(start, whole[0], whole[1]) {
            Some(Reason::Count { played, better }) => {
                let words =
                    Message::new("gain-played-out").with("ahead", better.gain().abs_diff(played.gain()));
                return Some(Gain::new(words, [&whole[0][..played.turns], &whole[1][..better.turns]]));
            }
            _ if better.lost < played.lost => {
                Message::new("gain-keeps").with("saved", played.lost - better.lost)
            }
            _ => room(shown.map(|line| after(start, &line[..1])))?,
        };
        Some(Gain::new(words, shown))
    }
}

fn tally(start: &Game, line: &[Turn]) -> Tally {
    let takes = takings(start, line);
    let total = |first| takes.iter().skip(first).step_by(2).sum();
    Tally { turns: line.len(), took: total(0), lost: total(1) }
}

/// `better` comes out further ahead.
fn stones(played: Tally, better: Tally) -> Message {
    match (better.took.checked_sub(played.took), played.lost.checked_sub(better.lost)) {
        (Some(more), Some(0)) => Message::new("gain-wins").with("more", more),
        (Some(0), Some(saved)) => Message::new("gain-saves").with("saved", saved),
        (Some(more), Some(saved)) => Message::new("gain-both").with("more", more).with("saved", saved),
        _ => Message::new("gain-balance").with("ahead", better.gain().abs_diff(played.gain())),
    }
}

/// What the boards after the two turns differ in, where the stones do not.
fn room(boards: [Game; 2]) -> Option<Message> {
    let safe_turns = |game: &Game| {
        choices(game).iter().filter(|choice| !can_capture(&after(game, [&choice.turn]))).count()
    };
    let own = boards.each_ref().map(|game| passed(game).map_or(0, |again| safe_turns(&again)));
    let theirs = boards.each_ref().map(safe_turns);
    let strong = boards.each_ref().map(|game| {
        let position = game.position();
        position.stones(position.side_to_move().other()).iter().filter(|stone| stone.is_strong()).count()
    });
    if own[1] > own[0] {
        Some(Message::new("gain-room").with("more", own[1] - own[0]))
    } else if theirs[1] < theirs[0] {
        Some(Message::new("gain-squeeze").with("fewer", theirs[0] - theirs[1]))
    } else {
        (strong[1] > strong[0]).then(|| Message::new("gain-strong-point"))
    }
}
