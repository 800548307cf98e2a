//! Where a position is kept in its table: a row for each placing of the smaller side, the *anchor*, and a column
//! for each of the larger. Only one of an anchor's mirror images has a row.

use std::array::from_fn;
use std::fmt;

use fanorona_engine::Variant;
use fanorona_engine::bitboard::{Board, STRIDE, indices};

use super::{MAX_STONES, MAX_UNPACKED_STONES};

const SYMMETRIES: usize = 4;

/// The largest board's.
const FILES: usize = 9;
const RANKS: usize = 5;

/// What one rank of the board adds to a set's number, by its stones and by how many the ranks before it have.
type Weights = [[u32; MAX_STONES]; 1 << FILES];

/// How many stones the side to move and the other side have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    pub own: usize,
    pub foe: usize,
}

impl Material {
    #[inline(always)]
    pub(super) fn of(board: Board) -> Material {
        Material { own: board.own.count_ones() as usize, foe: board.foe.count_ones() as usize }
    }

    /// The same stones, with the other side to move.
    pub(super) fn swapped(self) -> Material {
        Material { own: self.foe, foe: self.own }
    }

    /// Whether its table keeps results alone: see [`packed`](super::packed).
    #[inline(always)]
    pub(super) fn is_packed(self) -> bool {
        self.own + self.foe > MAX_UNPACKED_STONES
    }

    /// The tables of this many stones, in groups that paikas lead between.
    pub(super) fn groups(stones: usize) -> impl Iterator<Item = Vec<Material>> {
        (1..=stones / 2).map(move |fewer| {
            let more = stones - fewer;
            let mut group = vec![Material { own: fewer, foe: more }, Material { own: more, foe: fewer }];
            group.dedup();
            group
        })
    }

    #[inline(always)]
    fn sizes(self) -> (usize, usize) {
        (self.own.min(self.foe), self.own.max(self.foe))
    }

    /// The anchor, then the other side.
    #[inline(always)]
    fn split(self, board: Board) -> (u64, u64) {
        if self.own <= self.foe { (board.own, board.foe) } else { (board.foe, board.own) }
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}v{}", self.own, self.foe)
    }
}

/// An anchor's row, and one bit for each symmetry that takes it there.
#[derive(Clone, Copy)]
struct Orbit {
    row: u16,
    symmetries: u8,
}

pub(super) struct Index {
    /// The bit of each point, lowest first.
    points: Vec<u32>,
    /// With the files in their order, and reversed.
    weights: Box<[[Weights; RANKS]; 2]>,
    /// Each rank's first bit, with the ranks in their order, and reversed. A rank that the board lacks reads as empty.
    shifts: [[u32; RANKS]; 2],
    /// The rest are by the number of stones.
    columns: [usize; MAX_STONES],
    anchors: Vec<Vec<u64>>,
    orbits: Vec<Vec<Orbit>>,
}

impl Index {
    pub fn new(variant: Variant) -> Index {
        let (files, ranks) = (u32::from(variant.files()), u32::from(variant.ranks()));
        let points: Vec<_> =
            (0..ranks).flat_map(|rank| (0..files).map(move |file| rank * STRIDE + file)).collect();
        let weights = Box::new([false, true].map(|is_reversed| {
            from_fn(|rank| {
                from_fn(|stones| from_fn(|before| weight(files, rank, stones, before, is_reversed)))
            })
        }));
        let shifts = [false, true].map(|is_reversed| {
            from_fn(|rank| {
                let rank = rank as u32;
                STRIDE * if is_reversed && rank < ranks { ranks - 1 - rank } else { rank }
            })
        });
        let columns = from_fn(|stones| binomial(points.len(), stones));
        let mut index = Index { points, weights, shifts, columns, anchors: vec![], orbits: vec![] };
        (index.anchors, index.orbits) = (0..=MAX_STONES / 2).map(|stones| index.rows(stones)).unzip();
        index
    }

    fn rows(&self, stones: usize) -> (Vec<u64>, Vec<Orbit>) {
        let (mut anchors, mut orbits) = (Vec::new(), Vec::<Orbit>::new());
        for set in self.placings(stones) {
            let images: [usize; SYMMETRIES] = from_fn(|symmetry| self.number(set, symmetry));
            let least = images.into_iter().fold(usize::MAX, usize::min);
            let row = orbits.get(least).map_or(anchors.len() as u16, |orbit| orbit.row);
            if least == orbits.len() {
                anchors.push(set);
            }
            let symmetries = (0..SYMMETRIES).map(|nth| u8::from(images[nth] == least) << nth).sum();
            orbits.push(Orbit { row, symmetries });
        }
        (anchors, orbits)
    }

    /// Every set of `stones` points, in the order of their numbers.
    fn placings(&self, stones: usize) -> Vec<u64> {
        let mut sets = vec![0];
        for size in 0..stones {
            let topped_by = |(ordinal, bit): (usize, &u32)| {
                let top = 1 << bit;
                sets[..binomial(ordinal, size)].iter().map(move |set| set | top)
            };
            sets = self.points.iter().enumerate().flat_map(topped_by).collect();
        }
        sets
    }

    pub fn len(&self, material: Material) -> usize {
        let (fewer, more) = material.sizes();
        self.anchors[fewer].len() * self.columns[more]
    }

    #[inline(always)]
    pub fn slot(&self, material: Material, board: Board) -> usize {
        let (start, others, symmetries) = self.locate(material, board);
        start + self.number(others, symmetries.trailing_zeros() as usize)
    }

    /// Every slot that holds the board: a symmetrical anchor's row has it more than once.
    #[inline(always)]
    pub fn slots(&self, material: Material, board: Board) -> impl Iterator<Item = usize> + Clone {
        let (start, others, symmetries) = self.locate(material, board);
        indices(symmetries.into()).map(
            #[inline(always)]
            move |symmetry| start + self.number(others, symmetry as usize),
        )
    }

    #[inline(always)]
    fn locate(&self, material: Material, board: Board) -> (usize, u64, u8) {
        let ((anchor, others), (fewer, more)) = (material.split(board), material.sizes());
        let orbit = self.orbits[fewer][self.number(anchor, 0)];
        (usize::from(orbit.row) * self.columns[more], others, orbit.symmetries)
    }

    /// The place of a set's mirror image among the sets of its size. It has no branches, since a build is mostly this.
    #[inline(always)]
    fn number(&self, set: u64, symmetry: usize) -> usize {
        let (mut number, mut before) = (0, 0);
        for (weights, shift) in self.weights[symmetry & 1].iter().zip(self.shifts[symmetry >> 1 & 1]) {
            let stones = (set >> shift) as usize % weights.len();
            number += weights[stones][before % MAX_STONES];
            before += stones.count_ones() as usize;
        }
        number as usize
    }

    pub fn boards(&self, material: Material) -> Boards<'_> {
        let (fewer, more) = material.sizes();
        Boards { material, anchors: &self.anchors[fewer], placings: self.placings(more) }
    }
}

/// The way back, from a slot to its board.
pub(super) struct Boards<'a> {
    material: Material,
    anchors: &'a [u64],
    placings: Vec<u64>,
}

impl Boards<'_> {
    /// `None` for a slot that would put two stones on a point.
    #[inline(always)]
    pub fn get(&self, slot: usize) -> Option<Board> {
        let columns = self.placings.len();
        let (anchor, others) = (*self.anchors.get(slot / columns)?, self.placings[slot % columns]);
        let (own, foe) = self.material.split(Board { own: anchor, foe: others });
        (own & foe == 0).then_some(Board { own, foe })
    }
}

/// The nth stone of a set, on the kth point, adds the number of ways to place n stones before that point.
fn weight(files: u32, rank: usize, stones: usize, before: usize, is_reversed: bool) -> u32 {
    let files = files as usize;
    let has_stone = |file: &usize| stones >> if is_reversed { files - 1 - file } else { *file } & 1 == 1;
    let ways = |(file, nth)| binomial(rank * files + file, nth);
    (0..files).filter(has_stone).zip(before + 1..MAX_STONES).map(ways).sum::<usize>() as u32
}

fn binomial(n: usize, k: usize) -> usize {
    (0..k).fold(1, |product, nth| product * n.saturating_sub(nth) / (nth + 1))
}
