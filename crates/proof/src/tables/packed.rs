//! Tables of eight stones would take 20 GB, so once verified they keep two bits for a position: its result straight
//! after a capture. That is the only way in which a search from more stones can enter them.

use memmap2::MmapMut;
use rayon::prelude::*;

use super::Entry;
use crate::{Error, memory};

const PER_BYTE: usize = 4;

pub fn len(slots: usize) -> usize {
    slots.div_ceil(PER_BYTE)
}

pub fn pack(entries: &[u8]) -> Result<MmapMut, Error> {
    let mut packed = memory::zeroed(len(entries.len()))?;
    packed.par_iter_mut().zip(entries.par_chunks(PER_BYTE)).for_each(|(packed, entries)| {
        let bits = |&byte| (Entry::from_byte(byte).after(0) as i8 + 1).cast_unsigned();
        *packed = entries.iter().rev().fold(0, |packed, byte| packed << 2 | bits(byte));
    });
    Ok(packed)
}

/// A win or a loss is given the longest distance that is in time.
#[inline(always)]
pub fn get(table: &[u8], slot: usize) -> Entry {
    const LAST_CHANCE: u32 = Entry::TOO_LATE - 1;
    match table[slot / PER_BYTE] >> (slot % PER_BYTE * 2) & 3 {
        0 => Entry::loss(LAST_CHANCE),
        1 => Entry::DRAW,
        _ => Entry::win(LAST_CHANCE),
    }
}
