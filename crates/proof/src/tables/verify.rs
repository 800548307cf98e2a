//! Checks every entry against its children, and counts the results.
//!
//! That is a whole proof of a table: distances fall along each won line, so it ends, and a draw always has a drawn child.

use std::cmp::Ordering;

use fanorona_engine::bitboard::{Board, accelerated, indices, neighbours};
use rayon::prelude::*;

use super::{CHUNK, Endings, Entry, Material};
use crate::Error;
use crate::memory::prefetch;

/// One table's results, the draw rules aside and with mirror images counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// The wins and losses that the 25-turn rule draws even straight after a capture.
    pub too_slow: u64,
}

impl Totals {
    #[inline(always)]
    fn count(&mut self, entry: Entry) {
        self.wins += u64::from(entry.unhurried() == Ordering::Greater);
        self.draws += u64::from(entry.unhurried() == Ordering::Equal);
        self.losses += u64::from(entry.unhurried() == Ordering::Less);
        self.too_slow += u64::from(entry.unhurried() != entry.after(0));
    }

    fn plus(self, other: Totals) -> Totals {
        Totals {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            too_slow: self.too_slow + other.too_slow,
        }
    }
}

pub(super) fn verify(endings: &Endings, material: Material) -> Result<Totals, Error> {
    // In the order of the table that paikas lead to, a board's children lie close together.
    let (table, other) = (endings.table(material), material.swapped());
    let boards = endings.index.boards(other);
    let chunks = (0..table.len().div_ceil(CHUNK)).into_par_iter().map(|chunk| {
        accelerated(
            #[inline(always)]
            || {
                let (mut totals, mut wrong) = (Totals::default(), 0);
                for place in chunk * CHUNK..(chunk + 1) * CHUNK {
                    let Some(board) = boards.get(place).map(Board::swapped) else { continue };
                    if endings.index.slots(other, board.swapped()).any(|twin| twin < place) {
                        continue;
                    }
                    let slots = endings.index.slots(material, board);
                    slots.clone().for_each(|slot| prefetch(&table[slot]));
                    let entry = best_turn(endings, material, board);
                    wrong += u64::from(slots.into_iter().any(|slot| table[slot] != entry.to_byte()));
                    totals.count(entry);
                }
                (totals, wrong)
            },
        )
    });
    match chunks.reduce(Default::default, |a, b| (a.0.plus(b.0), a.1 + b.1)) {
        (totals, 0) => Ok(totals),
        (_, count) => Err(Error::Inconsistent { material, count }),
    }
}

#[inline(always)]
fn best_turn(endings: &Endings, material: Material, board: Board) -> Entry {
    if let Some(entry) = endings.immediate(board) {
        return entry;
    }
    let (other, empty) = (material.swapped(), endings.generator.empty(board));
    let (table, mut best) = (endings.table(other), Entry::loss(0));
    for from in indices(board.own) {
        for to in indices(neighbours(from) & empty) {
            let child = Board { own: board.foe, foe: board.own ^ 1 << from ^ 1 << to };
            best = best.max(Entry::from_byte(table[endings.index.slot(other, child)]).before_paika());
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use fanorona_engine::{Position, Rules};

    use super::*;

    #[test]
    fn a_wrong_result_or_distance_is_noticed() {
        let mut endings = Endings::build(Rules::STANDARD, 3).unwrap();
        let board = Position::parse("BB7/9/9/3W5/9 w", None).unwrap().board();
        let (material, right) = (Material::of(board), endings.get(board));
        let (slot, distance) = (endings.index.slot(material, board), right.distance().unwrap());
        for entry in [Entry::DRAW, Entry::win(distance), Entry::loss(distance + 2), right] {
            endings.tables[1][2].as_mut().unwrap()[slot] = entry.to_byte();
            assert_eq!(verify(&endings, material).is_ok(), entry == right, "{entry:?}");
        }
    }
}
