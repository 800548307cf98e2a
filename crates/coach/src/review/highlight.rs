//! The turn of a game that most deserves praise.

use fanorona_engine::{Engine, Game, Limits, Side};
use fanorona_message::Message;

use super::{Grade, Review};
use crate::choices::{after, can_capture, could_capture_otherwise, could_go_on, rewound, takings};

/// Little enough for the frame loop. It only weighs the turns that were not played.
const QUICK_SEARCH: Limits = Limits { depth: Some(4), nodes: Some(6_000), lines: usize::MAX };
const MAX_CANDIDATES: usize = 12;
const MIN_CHOICES: usize = 3;
const LONG_CHAIN_STEPS: usize = 3;

/// A sound turn, played while the game was open, where at least half of the others would have been marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub index: usize,
    pub praise: Message,
}

impl Review {
    pub fn highlight(&self, game: &Game, side: Side) -> Option<Highlight> {
        let is_candidate = |&index: &usize| {
            // A gift of the turn before is no win until it has been taken.
            let was_open = |index| self.standing(index).is_some_and(|[before, _]| Review::is_open(before));
            self.turns[index].side == side
                && matches!(self.grade(index), Some(Grade::Best | Grade::Good))
                && (was_open(index) || index.checked_sub(1).is_some_and(was_open))
        };
        let candidates = (0..self.turns.len().min(game.turns().len())).filter(is_candidate);
        let finds = candidates.take(MAX_CANDIDATES).filter_map(|index| {
            let (merit, praise) = weigh(game, index)?;
            Some(((self.turns[index].grade == Grade::Best, merit), Highlight { index, praise }))
        });
        finds.max_by_key(|&(merit, _)| merit).map(|(_, find)| find)
    }
}

/// The percentage of the other turns that go wrong, plus more for a turn that is hard to think of.
fn weigh(game: &Game, index: usize) -> Option<(usize, Message)> {
    let (start, turn) = (rewound(game, index), &game.turns()[index]);
    let lines = Engine::new(0).analyse(&start, QUICK_SEARCH, &|| false, &mut |_| {}).lines;
    let reached = game.position_before(index + 1);
    let played = lines.iter().find(|line| after(&start, &line.turns[..1]).position() == reached)?.score;
    let wrong = lines.iter().filter(|line| Grade::of(line.score, played) >= Grade::Inaccuracy).count();
    if lines.len() < MIN_CHOICES || 2 * wrong < lines.len() - 1 {
        return None;
    }
    let takes = takings(&start, &game.turns()[index..game.turns().len().min(index + 3)]);
    let (surprise, praise) = match takes[..] {
        [took, given, won] if took < given && given < won => {
            (60, Message::new("praise-sacrifice").with("given", given).with("stones", won))
        }
        _ if could_go_on(&start, turn) => {
            (40.max(5 * takes[0]), Message::new("praise-stopped").with("stones", takes[0]))
        }
        _ if turn.steps().len() >= LONG_CHAIN_STEPS => {
            (5 * takes[0], Message::new("praise-chain").with("stones", takes[0]))
        }
        _ if could_capture_otherwise(&start, turn) => {
            (20, Message::new("praise-right-way").with("stones", takes[0]))
        }
        [0, ..] if !can_capture(&after(&start, [turn])) => (10, Message::new("praise-safe-step")),
        _ => (0, Message::new("praise-choice").with("count", lines.len())),
    };
    Some((100 * wrong / (lines.len() - 1) + surprise, praise))
}
