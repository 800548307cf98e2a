//! The facts about a board that every evaluation starts from.

use crate::board::{Board, Generator, spread};

/// One side's stones and prospects.
#[derive(Clone, Copy)]
pub(crate) struct SideFeatures {
    pub stones: u64,
    /// Stones that one enemy step could take.
    pub threatened: u64,
    /// Empty points within a step where a stone could not be taken at once.
    pub havens: u64,
    /// Stones with no haven next to them.
    pub trapped: u64,
}

pub(crate) struct Features {
    pub own: SideFeatures,
    pub foe: SideFeatures,
    /// The mover's stones less the other side's.
    pub lead: i32,
    pub points: u64,
}

impl Features {
    #[inline(always)]
    pub fn new(generator: &Generator, board: Board) -> Features {
        let empty = generator.empty(board);
        let (own, foe) = (SideFeatures::new(board, empty), SideFeatures::new(board.swapped(), empty));
        Features { own, foe, lead: count(board.own) - count(board.foe), points: generator.points }
    }
}

impl SideFeatures {
    #[inline(always)]
    fn new(board: Board, empty: u64) -> SideFeatures {
        let (stones, danger) = (board.own, board.swapped().attacked(empty));
        let havens = spread(stones) & empty & !danger;
        SideFeatures { stones, threatened: stones & danger, havens, trapped: stones & !spread(havens) }
    }
}

#[inline(always)]
pub(super) fn count(set: u64) -> i32 {
    set.count_ones() as i32
}
