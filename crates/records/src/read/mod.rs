//! Reading records: bytes to text, and text to games, in whichever form it is.

mod abstract_play;
mod boardspace;
mod chain;
mod fgn;
mod lexer;
mod moves;
mod reader;
mod replay;
mod sgf;
mod tag;
mod termination;
mod title;
mod words;

pub use reader::Reader;
pub(crate) use tag::{DOUBLE_QUOTES, after_bracket};
pub(crate) use words::squeezed;

use crate::{Record, RecordError, Warning};

/// Room for [`MAX_GAMES`] games of about 250 turns each.
pub const MAX_BYTES: usize = 256 << 20;
/// A game is read in one go, and its tree takes many times the room of its text.
pub const MAX_GAME_BYTES: usize = 16 << 20;
pub const MAX_GAMES: usize = 100_000;
/// Side lines within side lines.
pub const MAX_DEPTH: usize = 100;
pub const MAX_WARNINGS: usize = 100;

/// What a file holds.
#[derive(Clone, Debug, Default)]
pub struct Import {
    /// At least one.
    pub records: Vec<Record>,
    /// The first [`MAX_WARNINGS`].
    pub warnings: Vec<Warning>,
}

/// Reads every game of a file, checking each turn. One bad game refuses the file.
///
/// [`Reader`] gives the same games one at a time.
pub fn read(bytes: &[u8]) -> Result<Import, RecordError> {
    let mut reader = Reader::new(bytes)?;
    let records = reader.by_ref().collect::<Result<_, _>>()?;
    Ok(Import { records, warnings: reader.remarks().to_vec() })
}

/// Joins comments that have one place in the tree.
fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
