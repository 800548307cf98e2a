//! Where a position is kept in its table: a row for each placing of the smaller side, the *anchor*, and a column
//! for each of the larger. Only one of an anchor's mirror images has a row.

use std::fmt;

use fanorona_engine::Variant;
use fanorona_engine::bitboard::{Board, STRIDE, indices};

use super::MAX_STONES;

const SYMMETRIES: usize = 4;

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
    images: [[u64; 64]; SYMMETRIES],
    /// What the nth stone of a set adds to its rank, by its bit.
    weights: [[u32; 64]; 8],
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
        let (mut images, mut weights) = ([[0; 64]; SYMMETRIES], [[0; 64]; 8]);
        for (ordinal, &bit) in points.iter().enumerate() {
            let (file, rank) = (bit % STRIDE, bit / STRIDE);
            for (symmetry, image) in images.iter_mut().enumerate() {
                let file = if symmetry & 1 == 0 { file } else { files - 1 - file };
                let rank = if symmetry & 2 == 0 { rank } else { ranks - 1 - rank };
                image[bit as usize] = 1 << (rank * STRIDE + file);
            }
            for (nth, weight) in weights.iter_mut().enumerate() {
                weight[bit as usize] = binomial(ordinal, nth + 1) as u32;
            }
        }
        let columns = std::array::from_fn(|stones| binomial(points.len(), stones));
        let mut index = Index { points, images, weights, columns, anchors: vec![], orbits: vec![] };
        (index.anchors, index.orbits) = (0..=MAX_STONES / 2).map(|stones| index.rows(stones)).unzip();
        index
    }

    fn rows(&self, stones: usize) -> (Vec<u64>, Vec<Orbit>) {
        let mut anchors = Vec::new();
        let orbit_of = |set| {
            let images: [u64; SYMMETRIES] = std::array::from_fn(|symmetry| self.mirror(set, symmetry));
            let least = images.into_iter().fold(set, u64::min);
            if least == set {
                anchors.push(set);
            }
            let symmetries = (0..SYMMETRIES).map(|nth| u8::from(images[nth] == least) << nth).sum();
            Orbit { row: anchors.partition_point(|&anchor| anchor < least) as u16, symmetries }
        };
        let orbits = self.placings(stones).into_iter().map(orbit_of).collect();
        (anchors, orbits)
    }

    /// Every set of `stones` points, in order of rank.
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
        start + self.rank(self.mirror(others, symmetries.trailing_zeros() as usize))
    }

    /// Every slot that holds the board: a symmetrical anchor's row has it more than once.
    #[inline(always)]
    pub fn slots(&self, material: Material, board: Board) -> impl Iterator<Item = usize> {
        let (start, others, symmetries) = self.locate(material, board);
        indices(symmetries.into()).map(
            #[inline(always)]
            move |symmetry| start + self.rank(self.mirror(others, symmetry as usize)),
        )
    }

    #[inline(always)]
    fn locate(&self, material: Material, board: Board) -> (usize, u64, u8) {
        let ((anchor, others), (fewer, more)) = (material.split(board), material.sizes());
        let orbit = self.orbits[fewer][self.rank(anchor)];
        (usize::from(orbit.row) * self.columns[more], others, orbit.symmetries)
    }

    #[inline(always)]
    fn mirror(&self, set: u64, symmetry: usize) -> u64 {
        let images = &self.images[symmetry % SYMMETRIES];
        indices(set).fold(0, |image, bit| image | images[bit as usize % 64])
    }

    #[inline(always)]
    fn rank(&self, set: u64) -> usize {
        indices(set).enumerate().map(|(nth, bit)| self.weights[nth % 8][bit as usize % 64] as usize).sum()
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

fn binomial(n: usize, k: usize) -> usize {
    (0..k).fold(1, |product, nth| product * n.saturating_sub(nth) / (nth + 1))
}
