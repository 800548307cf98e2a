//! Bitboards, and the generation of turns on them.

mod captures;
mod cursor;
mod generator;
mod geometry;

pub(crate) use cursor::Cursor;
pub(crate) use generator::{Generator, Phase};
pub(crate) use geometry::*;

/// The stones alone, as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Board {
    pub own: u64,
    pub foe: u64,
}

impl Board {
    #[inline(always)]
    pub fn stones(self) -> u64 {
        self.own | self.foe
    }

    /// The same stones, as the other side sees them.
    #[inline(always)]
    pub fn swapped(self) -> Board {
        Board { own: self.foe, foe: self.own }
    }
}
