//! Where each ending is kept: a block for each placing of the smaller side, an entry for each of the larger.
//!
//! The four mirror images of a position share one entry.

use std::ops::Range;

use crate::Variant;
use crate::board::{Board, POINT_COUNT, SYMMETRIES, indices, mirror, ordinal};

pub(super) const MAX_STONES: usize = 5;

/// How many stones the mover and the other side have.
pub(super) type Material = (usize, usize);

const BINOMIALS: [[u32; MAX_STONES]; POINT_COUNT + 1] = {
    let mut table = [[0; MAX_STONES]; POINT_COUNT + 1];
    let mut n = 0;
    while n <= POINT_COUNT {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k < MAX_STONES {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot {
    pub block: usize,
    pub entry: usize,
}

/// One block: the smaller side stands on `anchor`, the other anywhere.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub material: Material,
    anchor: u64,
}

impl Block {
    pub fn entries(self) -> usize {
        BINOMIALS[POINT_COUNT][self.material.0.max(self.material.1)] as usize
    }

    /// The board of each entry, in order. Some put two stones on a point, or mirror another entry.
    pub fn boards(self) -> impl Iterator<Item = Board> {
        let (own, foe) = self.material;
        placings(own.max(foe)).map(move |others| {
            if own <= foe {
                Board { own: self.anchor, foe: others }
            } else {
                Board { own: others, foe: self.anchor }
            }
        })
    }
}

/// For one placing of the smaller side: its block among those of a material, and the symmetries that lead there.
#[derive(Clone, Copy)]
struct Orbit {
    block: u16,
    symmetries: u8,
}

pub(super) struct Index {
    /// Fewest stones first, so that a table of up to N stones is a prefix.
    pub blocks: Vec<Block>,
    first_block: [[usize; MAX_STONES]; MAX_STONES],
    /// For one stone and for two, by rank.
    orbits: [Vec<Orbit>; 2],
}

impl Index {
    pub fn new() -> Index {
        let [(singles, single_orbits), (pairs, pair_orbits)] = [1, 2].map(anchors);
        let mut index =
            Index { blocks: vec![], first_block: Default::default(), orbits: [single_orbits, pair_orbits] };
        for material @ (own, foe) in materials(MAX_STONES) {
            index.first_block[own][foe] = index.blocks.len();
            let anchors = if own.min(foe) == 1 { &singles } else { &pairs };
            index.blocks.extend(anchors.iter().map(|&anchor| Block { material, anchor }));
        }
        index
    }

    pub fn blocks_of(&self, material: Material) -> Range<usize> {
        let first = self.first_block[material.0][material.1];
        first..first + self.blocks.iter().filter(|block| block.material == material).count()
    }

    pub fn block_count(&self, stones: usize) -> usize {
        self.blocks.partition_point(|block| block.material.0 + block.material.1 <= stones)
    }

    /// Each side must have a stone, and both together at most [`MAX_STONES`].
    pub fn slot(&self, board: Board) -> Slot {
        let (own, foe) = (board.own.count_ones() as usize, board.foe.count_ones() as usize);
        let (anchor, others) = if own <= foe { (board.own, board.foe) } else { (board.foe, board.own) };
        let orbit = self.orbits[own.min(foe) - 1][rank(anchor, 0)];
        let ranks = indices(orbit.symmetries.into()).map(|symmetry| rank(others, symmetry as usize));
        Slot {
            block: self.first_block[own][foe] + usize::from(orbit.block),
            entry: ranks.fold(usize::MAX, usize::min),
        }
    }
}

pub(super) fn materials(stones: usize) -> impl Iterator<Item = Material> {
    (2..=stones).flat_map(|total| (1..total).map(move |own| (own, total - own)))
}

/// The place of a set's mirror image among all sets of its size.
fn rank(set: u64, symmetry: usize) -> usize {
    let packed = indices(set).fold(0, |packed, index| packed | 1 << ordinal(index, symmetry));
    indices(packed).zip(1..).map(|(point, nth)| BINOMIALS[point as usize][nth] as usize).sum()
}

/// Every set of `stones` points, in order of rank.
fn placings(stones: usize) -> impl Iterator<Item = u64> {
    let next_with_as_many_bits = |&packed: &u64| {
        let carried = packed + (packed & packed.wrapping_neg());
        Some(carried | (packed ^ carried) >> (2 + packed.trailing_zeros()))
    };
    std::iter::successors(Some((1 << stones) - 1), next_with_as_many_bits)
        .take_while(|packed| packed >> Variant::Tsivy.points().len() == 0)
        .map(|packed| indices(packed).fold(0, |set, point| set | 1 << (point + point / 9)))
}

/// The placings that are the least of their mirror images, and how every placing maps to one of them.
fn anchors(stones: usize) -> (Vec<u64>, Vec<Orbit>) {
    let mut anchors = Vec::new();
    let orbit_of = |set| {
        let images: [u64; SYMMETRIES] = std::array::from_fn(|symmetry| mirror(set, symmetry));
        let least = images.into_iter().fold(set, u64::min);
        if least == set {
            anchors.push(set);
        }
        let symmetries =
            (0..SYMMETRIES).map(|symmetry| u8::from(images[symmetry] == least) << symmetry).sum();
        Orbit { block: anchors.partition_point(|&anchor| anchor < least) as u16, symmetries }
    };
    let orbits = placings(stones).map(orbit_of).collect();
    (anchors, orbits)
}
