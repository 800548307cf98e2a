//! The five named first turns of tsivy.

use crate::{Capture, Point, Side, Step};

/// A first turn, by its Malagasy name. The turns given are White's; Black's are the same seen from its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opening {
    /// `e2-e3A`
    VakyLoha,
    /// `d2-e3A`
    Havanana,
    /// `f2-e3A`
    Havia,
    /// `d3-e3A`
    KobakaFohy,
    /// `d3-e3W`
    KobakaLava,
}

impl Opening {
    pub(crate) fn of(step: Step, side: Side) -> Option<Opening> {
        let from = match side {
            Side::White => step.from,
            Side::Black => Point::new(8 - step.from.file(), 4 - step.from.rank()),
        };
        match (from.file(), from.rank(), step.capture?) {
            (4, 1, _) => Some(Opening::VakyLoha),
            (3, 1, _) => Some(Opening::Havanana),
            (5, 1, _) => Some(Opening::Havia),
            (3, 2, Capture::Approach) => Some(Opening::KobakaFohy),
            (3, 2, Capture::Withdrawal) => Some(Opening::KobakaLava),
            _ => None,
        }
    }
}
