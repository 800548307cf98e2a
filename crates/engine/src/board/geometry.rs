//! How points map to bits, and the lines between them.
//!
//! A point is bit `10 * rank + file`. The tenth file and the bits above rank 5 stay empty, so a step off the
//! board lands on nothing. A direction is a rotation to the left, which makes all eight the same operation.

pub const STRIDE: u32 = 10;

/// The points that diagonals run through.
pub(crate) const STRONG: u64 = {
    let (even_rank, odd_rank) = (0b1_0101_0101, 0b0_1010_1010);
    even_rank * (1 | 1 << (2 * STRIDE) | 1 << (4 * STRIDE)) + odd_rank * (1 << STRIDE | 1 << (3 * STRIDE))
};

/// The four axes, each as the length of its step and the points it runs through.
pub(crate) const AXES: [(u32, u64); 4] = [(1, !0), (STRIDE, !0), (STRIDE - 1, STRONG), (STRIDE + 1, STRONG)];

const NEIGHBOURS: [u64; 64] = {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 {
        table[index] = spread(1 << index) & rectangle(9, 5);
        index += 1;
    }
    table
};

pub(crate) const fn rectangle(files: u32, ranks: u32) -> u64 {
    let first_file = ((1 << (ranks * STRIDE)) - 1) / ((1 << STRIDE) - 1);
    first_file * ((1 << files) - 1)
}

/// Everything one step from `set`, points off the board included.
#[inline(always)]
pub(crate) const fn spread(set: u64) -> u64 {
    let strong = set & STRONG;
    let column = set | strong << 1 | strong >> 1;
    set << 1 | set >> 1 | column << STRIDE | column >> STRIDE
}

#[inline(always)]
pub fn neighbours(index: u32) -> u64 {
    NEIGHBOURS[index as usize % 64]
}

/// The rotation that takes `from` to `to`.
#[inline(always)]
pub(crate) const fn direction(from: u32, to: u32) -> u32 {
    to.wrapping_sub(from) % 64
}

/// The indices of the set bits, lowest first.
#[inline(always)]
pub fn indices(mut set: u64) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let index = set.trailing_zeros();
            set &= set - 1;
            index
        })
    })
}

/// Whether three stones on the 3x3 board stand in a row, column or diagonal.
pub(crate) fn is_three_in_a_row(stones: u64) -> bool {
    AXES.iter().any(|&(step, _)| stones & stones >> step & stones >> (2 * step) != 0)
}
