//! Bitboards, and the generation of turns on them.

mod captures;
mod cursor;
mod generator;
mod geometry;
mod symmetry;

pub(crate) use cursor::Cursor;
pub use generator::{Generator, Phase};
pub use geometry::*;
pub(crate) use symmetry::{POINT_COUNT, SYMMETRIES, mirror, ordinal};

/// The stones alone, as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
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

    /// A hash that is the same on every platform.
    #[inline(always)]
    pub fn key(self) -> u64 {
        mix(self.own.wrapping_mul(0xa076_1d64_78bd_642f).rotate_left(32) ^ self.foe)
    }

    pub fn mirrored(self, symmetry: usize) -> Board {
        Board { own: mirror(self.own, symmetry), foe: mirror(self.foe, symmetry) }
    }
}

/// Scrambles bits. All of the engine's chance comes from this, so a seed means the same everywhere.
#[inline(always)]
pub const fn mix(mut bits: u64) -> u64 {
    const MULTIPLIER: u64 = 0xd6e8_feb8_6659_fd93;
    bits = (bits ^ bits >> 32).wrapping_mul(MULTIPLIER);
    bits = (bits ^ bits >> 32).wrapping_mul(MULTIPLIER);
    bits ^ bits >> 32
}
