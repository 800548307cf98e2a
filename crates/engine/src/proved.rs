//! What is known for certain of a result, where a [`Score`](crate::Score) is an opinion.

use std::cmp::Ordering::{self, Equal, Greater, Less};

/// Bounds on one side's result with best play: `Greater` is a win, and `Less` a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proved {
    pub least: Ordering,
    pub most: Ordering,
}

impl Proved {
    pub const NOTHING: Proved = Proved { least: Less, most: Greater };
    pub const WIN: Proved = Proved { least: Greater, most: Greater };
    pub const DRAW: Proved = Proved { least: Equal, most: Equal };
    pub const LOSS: Proved = Proved { least: Less, most: Less };
    pub const WIN_OR_DRAW: Proved = Proved { least: Equal, most: Greater };
    pub const DRAW_OR_LOSS: Proved = Proved { least: Less, most: Equal };

    /// The result, if only one is left.
    pub fn exact(self) -> Option<Ordering> {
        (self.least == self.most).then_some(self.least)
    }

    /// The same for the other side.
    #[must_use]
    pub fn reversed(self) -> Proved {
        Proved { least: self.most.reverse(), most: self.least.reverse() }
    }

    /// Two things that are both proved of one result.
    #[must_use]
    pub fn and(self, other: Proved) -> Proved {
        Proved { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The result of a side that may choose between two.
    #[must_use]
    pub fn or(self, other: Proved) -> Proved {
        Proved { least: self.least.max(other.least), most: self.most.max(other.most) }
    }
}
