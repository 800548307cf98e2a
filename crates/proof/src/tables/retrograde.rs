//! Retrograde analysis: from the positions that a capture or a block decides, backwards one paika at a time.
//!
//! A pass finds every result of one distance. It reads only shorter ones, so the order of the threads does not matter.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use fanorona_engine::bitboard::{Board, accelerated, indices, neighbours};
use memmap2::MmapMut;
use rayon::prelude::*;

use super::index::Boards;
use super::{CHUNK, Endings, Entry, Material, Stage};
use crate::{Error, memory};

/// A table being solved. What is not decided yet reads as a draw, and at the end is one.
struct Open<'a> {
    material: Material,
    boards: Boards<'a>,
    entries: &'a [AtomicU8],
    /// A bit for each slot that the pass of an even distance, and of an odd one, has to look at.
    marks: [Vec<AtomicU64>; 2],
}

pub(super) fn solve(
    endings: &Endings,
    group: &[Material],
    report: &mut dyn FnMut(Stage),
) -> Result<Vec<MmapMut>, Error> {
    let tables = group.iter().map(|&material| memory::zeroed(endings.index.len(material)));
    let mut tables = tables.collect::<Result<Vec<_>, _>>()?;
    let open: Vec<_> =
        group.iter().zip(&mut tables).map(|(&material, table)| Open::new(endings, material, table)).collect();
    for distance in 0..Entry::MAX_DISTANCE {
        report(if distance == 0 { Stage::Captures } else { Stage::Distance(distance) });
        for (table, other) in open.iter().zip(open.iter().rev()) {
            Pass { endings, table, other, distance }.run();
        }
        if distance >= Entry::TOO_LATE && !open.iter().any(|table| table.has_marks(distance + 1)) {
            return Ok(tables);
        }
    }
    Err(Error::TooLong(group[0]))
}

impl<'a> Open<'a> {
    fn new(endings: &'a Endings, material: Material, bytes: &'a mut [u8]) -> Open<'a> {
        let marks = [(); 2].map(|()| (0..bytes.len().div_ceil(64)).map(|_| AtomicU64::new(0)).collect());
        // SAFETY: `AtomicU8` has the layout of `u8`, and the bytes are borrowed exclusively for as long.
        let entries = unsafe { &*(std::ptr::from_mut(bytes) as *const [AtomicU8]) };
        Open { material, boards: endings.index.boards(material), entries, marks }
    }

    #[inline(always)]
    fn get(&self, slot: usize) -> Entry {
        Entry::from_byte(self.entries[slot].load(Relaxed))
    }

    #[inline(always)]
    fn set(&self, slot: usize, entry: Entry) {
        self.entries[slot].store(entry.to_byte(), Relaxed);
    }

    #[inline(always)]
    fn marks(&self, distance: u32) -> &[AtomicU64] {
        &self.marks[distance as usize % 2]
    }

    #[inline(always)]
    fn mark(&self, slot: usize, distance: u32) {
        let (word, bit) = (&self.marks(distance)[slot / 64], 1 << (slot % 64));
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
    }

    fn has_marks(&self, distance: u32) -> bool {
        self.marks(distance).iter().any(|word| word.load(Relaxed) != 0)
    }
}

struct Pass<'a> {
    endings: &'a Endings,
    table: &'a Open<'a>,
    /// Where paikas lead to and come from.
    other: &'a Open<'a>,
    distance: u32,
}

impl Pass<'_> {
    fn run(&self) {
        // No mark announces a capture. Nor is a loss in 2 marked: most positions are wins in 1, and would have to do it.
        let sweeps = matches!(self.distance, 0..=2 | Entry::TOO_LATE);
        self.table.marks(self.distance).par_chunks(CHUNK / 64).enumerate().for_each(|(chunk, words)| {
            accelerated(
                #[inline(always)]
                || {
                    for (first, word) in (chunk * CHUNK..).step_by(64).zip(words) {
                        let marked = word.load(Relaxed);
                        if marked != 0 {
                            word.store(0, Relaxed);
                        }
                        for bit in indices(if sweeps { !0 } else { marked }) {
                            self.visit(first + bit as usize);
                        }
                    }
                },
            );
        });
    }

    #[inline(always)]
    fn visit(&self, slot: usize) {
        let Some(board) = self.table.boards.get(slot) else { return };
        let mut entry = self.table.get(slot);
        if self.distance == 0 {
            let Some(immediate) = self.endings.immediate(board) else { return };
            entry = immediate;
            self.table.set(slot, entry);
        } else if entry == Entry::DRAW && self.distance > 1 && self.every_paika_loses(board) {
            entry = Entry::loss(self.distance);
            self.table.set(slot, entry);
        }
        if entry == Entry::loss(self.distance) || entry == Entry::win(self.distance) && self.distance > 1 {
            self.tell_parents(board, entry.before_paika());
        }
    }

    #[inline(always)]
    fn every_paika_loses(&self, board: Board) -> bool {
        let empty = self.endings.generator.empty(board);
        if board.capturers(empty) != 0 {
            return false;
        }
        let mut can_step = false;
        for from in indices(board.own) {
            for to in indices(neighbours(from) & empty) {
                let child = Board { own: board.foe, foe: board.own ^ 1 << from ^ 1 << to };
                let slot = self.endings.index.slot(self.other.material, child);
                if self.other.get(slot) <= Entry::win(self.distance) {
                    return false;
                }
                can_step = true;
            }
        }
        can_step
    }

    /// A parent that earns a win has it at once. One that earns a loss may have a better paika.
    #[inline(always)]
    fn tell_parents(&self, board: Board, earned: Entry) {
        let empty = self.endings.generator.empty(board);
        for to in indices(board.foe) {
            for from in indices(neighbours(to) & empty) {
                let step = 1 << to | 1 << from;
                let parent = Board { own: board.foe ^ step, foe: board.own };
                if parent.capturers(empty ^ step) != 0 {
                    continue;
                }
                for slot in self.endings.index.slots(self.other.material, parent) {
                    if self.other.get(slot) == Entry::DRAW {
                        if earned > Entry::DRAW {
                            self.other.set(slot, earned);
                        }
                        self.other.mark(slot, self.distance + 1);
                    }
                }
            }
        }
    }
}
