//! The four mirror images of the 9x5 board, and its points numbered without gaps.

use super::{STRIDE, indices};

pub(crate) const POINT_COUNT: usize = 45;

/// Symmetry 0 is the board itself; bit 0 reverses the files and bit 1 the ranks. Each undoes itself.
pub(crate) const SYMMETRIES: usize = 4;

const ORDINALS: [[u8; 64]; SYMMETRIES] = {
    let mut table = [[0; 64]; SYMMETRIES];
    let mut point = 0;
    while point < POINT_COUNT {
        let (file, rank) = (point % 9, point / 9);
        let index = rank * STRIDE as usize + file;
        table[0][index] = point as u8;
        table[1][index] = (rank * 9 + 8 - file) as u8;
        table[2][index] = ((4 - rank) * 9 + file) as u8;
        table[3][index] = (POINT_COUNT - 1 - point) as u8;
        point += 1;
    }
    table
};

/// The number, from 0 to 44, of the mirror image of the point at bit `index`.
#[inline(always)]
pub(crate) fn ordinal(index: u32, symmetry: usize) -> usize {
    ORDINALS[symmetry][index as usize % 64].into()
}

pub(crate) fn mirror(set: u64, symmetry: usize) -> u64 {
    indices(set)
        .map(|index| ordinal(index, symmetry))
        .fold(0, |image, point| image | 1 << (point + point / 9))
}
