//! Exact results: endgame tables for tsivy, and whole solutions of the 3x3 games.
//!
//! The tables' file is a tag, the number of stones, each block's end as 32 bits, then the blocks as zlib streams.
//! The first half of them hold verdicts, and the second half how much longer each win takes to end the game.

mod build;
mod index;
mod length;
mod oracle;
mod small_board;
mod traps;
mod verdict;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use build::TableSummary;
use build::{Builder, Goal};
use index::{Index, MAX_STONES};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
pub(crate) use oracle::Oracle;
pub(crate) use small_board::Solution;
pub(crate) use traps::set_trap;
pub use verdict::Verdict;

use crate::board::{Board, Generator, Phase};
use crate::{Blocked, Chain, Position, Rules, Score, Variant};

const TAG: &[u8] = b"fanorona endings 2\n";

/// The exact value of every 9x5 position with few stones. Clones share their memory.
#[derive(Clone)]
pub struct Tables(Arc<Contents>);

struct Contents {
    bytes: Cow<'static, [u8]>,
    stones: usize,
    index: Index,
    generator: Generator,
    /// Where each block lies in `bytes`, and its entries once they are needed: `None` if it is damaged.
    blocks: Vec<(Range<usize>, OnceLock<Option<Vec<u8>>>)>,
}

/// Why tables cannot be read or built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TablesError {
    #[error("these are not Fanorona endgame tables of this version")]
    WrongFormat,
    #[error("the endgame tables are cut short or damaged")]
    Damaged,
    #[error("tables hold 2 to {MAX_STONES} stones, not {0}")]
    StoneCount(usize),
}

impl Tables {
    /// Takes the bytes of a tables file. It is quick: each block is unpacked and checked when first needed,
    /// and a damaged one answers nothing.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Tables, TablesError> {
        let bytes = bytes.into();
        let body = bytes.strip_prefix(TAG).ok_or(TablesError::WrongFormat)?;
        let (&stones, body) = body.split_first().ok_or(TablesError::Damaged)?;
        let stones = check_stone_count(stones.into())?;
        let index = Index::new();
        let ends = body.as_chunks().0.get(..2 * index.block_count(stones)).ok_or(TablesError::Damaged)?;
        let mut start = TAG.len() + 1 + size_of_val(ends);
        let mut blocks = Vec::new();
        for &end in ends {
            let end = u32::from_le_bytes(end) as usize;
            bytes.get(start..end).ok_or(TablesError::Damaged)?;
            blocks.push((start..end, OnceLock::new()));
            start = end;
        }
        let generator = Generator::new(Rules::STANDARD);
        Ok(Tables(Arc::new(Contents { bytes, stones, index, generator, blocks })))
    }

    /// Solves every ending of up to `stones` stones and returns the file, reporting each table as it is finished.
    pub fn build(stones: usize, on_table: &mut dyn FnMut(TableSummary)) -> Result<Vec<u8>, TablesError> {
        let captures = Builder::solve(check_stone_count(stones)?, Goal::Capture, on_table);
        let ends = Builder::solve(stones, Goal::End, &mut |_| {});
        let verdicts = captures.blocks(|board| Some(captures.get(board).to_byte()));
        let lengths = captures.blocks(|board| length::stored(captures.get(board), ends.get(board)));
        let blocks: Vec<_> =
            verdicts.chain(lengths).map(|entries| compress_to_vec_zlib(&entries, 9)).collect();
        let mut file = [TAG, &[stones as u8]].concat();
        let mut end = file.len() + size_of::<u32>() * blocks.len();
        for block in &blocks {
            end += block.len();
            file.extend((end as u32).to_le_bytes());
        }
        file.extend(blocks.concat());
        Ok(file)
    }

    /// The most stones, both sides' together, of a position in these tables.
    pub fn stones(&self) -> usize {
        self.0.stones
    }

    /// The position's value, unless it has too many stones or the tables do not hold under `rules`.
    pub fn probe(&self, rules: Rules, position: Position) -> Option<Verdict> {
        self.probe_board(Tables::board_of(rules, position)?)
    }

    /// The same as a score: the winner's turns to the end of the game, or `Stones(0)` for a draw. Unlike
    /// [`probe`](Tables::probe), it keeps to the 25-move rule.
    pub fn score(&self, rules: Rules, position: Position) -> Option<Score> {
        let board = Tables::board_of(rules, position)?;
        Some(match self.to_end_in_time(board, position.quiet_turns(), length::PATIENT_VISITS)? {
            Verdict::Win(turns) => Score::Win(turns.div_ceil(2)),
            Verdict::Draw => Score::Stones(0),
            Verdict::Loss(turns) => Score::Loss(turns / 2),
        })
    }

    fn board_of(rules: Rules, position: Position) -> Option<Board> {
        (Tables::hold_under(rules) && position.variant() == rules.variant).then(|| position.board())
    }

    /// With so few stones a vela is over and every first capture made, so those options do not matter.
    fn hold_under(rules: Rules) -> bool {
        (rules.variant, rules.chain, rules.blocked) == (Variant::Tsivy, Chain::Optional, Blocked::Loses)
    }

    fn probe_board(&self, board: Board) -> Option<Verdict> {
        let contents = &*self.0;
        if board.stones().count_ones() as usize > contents.stones {
            return None;
        }
        if board.own == 0 || board.foe == 0 {
            return Some(if board.own == 0 { Verdict::Loss(0) } else { Verdict::Win(0) });
        }
        let capturers = contents.generator.capturers(board, Phase::Chaining);
        if capturers == 0 {
            let slot = contents.index.slot(board);
            return Some(Verdict::from_byte(*contents.block(slot.block)?.get(slot.entry)?));
        }
        // Positions with a capture are not stored: playing it out is quick, and the file is much smaller.
        let mut best = Some(Verdict::Loss(0));
        contents.generator.capture_children(board, Phase::Chaining, capturers, &mut |child| {
            if best != Some(Verdict::Win(0)) {
                best =
                    best.zip(self.probe_board(child)).map(|(best, next)| best.better(next.before_capture()));
            }
        });
        best
    }
}

impl Contents {
    fn block(&self, block: usize) -> Option<&[u8]> {
        let (range, entries) = &self.blocks[block];
        let unpack = || {
            let length = self.index.blocks[block % (self.blocks.len() / 2)].entries();
            decompress_to_vec_zlib_with_limit(&self.bytes[range.clone()], length).ok()
        };
        entries.get_or_init(unpack).as_deref()
    }
}

fn check_stone_count(stones: usize) -> Result<usize, TablesError> {
    if (2..=MAX_STONES).contains(&stones) { Ok(stones) } else { Err(TablesError::StoneCount(stones)) }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Tables").field("stones", &self.stones()).finish_non_exhaustive()
    }
}
