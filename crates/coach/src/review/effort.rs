//! How long a review searches: the more that is in doubt about a grade, the longer.

use fanorona_engine::{Line, Score};

use crate::advantage;

/// The most nodes that a review's search for one line takes.
pub const REVIEW_NODES: u64 = 500_000;

/// Costs, in advantage, that a longer search seldom carries across the bounds of a grade.
const SURELY_RIGHT: i32 = 10;
const SURELY_WRONG: i32 = 32;
const SURELY_BLUNDER: i32 = 70;

/// From this cost, nodes are better spent on the comparison that any mark needs.
const LIKELY_WRONG: i32 = 26;

/// The first depths see too little for their choice to count against a turn.
const SHALLOW_DEPTHS: u32 = 3;

/// Nodes for a position. A search ends with the first depth that takes it past the count for its doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// Where nothing is in doubt.
    pub clear: u64,
    /// Where the doubt is between Best and Good, or about which other turns would have done.
    pub close: u64,
    /// Where the doubt is whether to mark the turn played, or how.
    pub critical: u64,
    /// Here a search ends even in the middle of a depth.
    pub most: u64,
}

impl Effort {
    /// What the game reviews with.
    pub const REVIEW: Effort = Effort { clear: 30_000, close: 70_000, critical: 165_000, most: REVIEW_NODES };

    /// `None` if the search is to have all its nodes.
    pub(super) fn early_end(self, doubt: Doubt) -> Option<u64> {
        let nodes = match doubt {
            Doubt::Clear => self.clear,
            Doubt::Close => self.close,
            Doubt::Critical => self.critical,
            Doubt::Proof => self.most,
        };
        (nodes < self.most).then_some(nodes)
    }
}

/// The same nodes for every position.
impl From<u64> for Effort {
    fn from(nodes: u64) -> Effort {
        Effort { clear: nodes, close: nodes, critical: nodes, most: nodes }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    Clear,
    Close,
    Critical,
    /// The best turn is the one that wins soonest or loses latest. Such a search soon ends by itself.
    Proof,
}

impl Doubt {
    /// After a depth of the search for the best turn. `outdone_at` is the last depth that chose another than the
    /// one played.
    pub fn of_best(best: Score, played: Score, outdone_at: u32) -> Doubt {
        match cost(played, best) {
            _ if !matches!(best, Score::Stones(_)) => Doubt::Proof,
            LIKELY_WRONG.. => Doubt::Clear,
            SURELY_RIGHT.. => Doubt::Critical,
            _ if outdone_at <= SHALLOW_DEPTHS => Doubt::Clear,
            _ => Doubt::Close,
        }
    }

    /// After a depth of the search that compares the best `width` turns.
    pub fn of_comparison(lines: &[Line], width: usize, played: Score) -> Doubt {
        let best = lines[0].score;
        let is_borderline = |line: &Line| (SURELY_RIGHT..SURELY_WRONG).contains(&cost(line.score, best));
        if lines.get(width - 1).is_some_and(|last| cost(last.score, best) < SURELY_RIGHT) {
            // A wider search has to follow.
            Doubt::Clear
        } else if cost(played, best) < SURELY_BLUNDER {
            Doubt::Critical
        } else if lines.iter().any(is_borderline) {
            Doubt::Close
        } else {
            Doubt::Clear
        }
    }
}

fn cost(played: Score, best: Score) -> i32 {
    advantage(best) - advantage(played)
}
