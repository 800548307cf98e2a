//! A puzzle's lasting name.

use std::fmt;

use fanorona_engine::{Points, Position};
use serde::{Deserialize, Serialize};

/// A hash of the position, the same for its mirror images and with the colours changed over.
/// Saves hold these, so the hash must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PuzzleId(pub u32);

impl PuzzleId {
    pub fn of(position: Position) -> PuzzleId {
        let mover = position.side_to_move();
        let image = |flips| [mover, mover.other()].map(|side| bits(position.stones(side), flips));
        let least = [(false, true), (true, false), (true, true)]
            .map(image)
            .into_iter()
            .fold(image((false, false)), Ord::min);
        let bytes = least.into_iter().flat_map(u64::to_le_bytes);
        // FNV-1a.
        PuzzleId(bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)))
    }
}

fn bits(stones: Points, (flips_files, flips_ranks): (bool, bool)) -> u64 {
    stones.iter().fold(0, |bits, stone| {
        let file = if flips_files { 8 - stone.file() } else { stone.file() };
        let rank = if flips_ranks { 4 - stone.rank() } else { stone.rank() };
        bits | 1 << (rank * 9 + file)
    })
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}
