//! What is left out or put right while a file is read.

use crate::{BadTurn, GameResult, MAX_WARNINGS};

/// Something that was left out or put right while the games were read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    #[error("a side line was left out: {0}")]
    SideLine(BadTurn),
    #[error("line {line}: a side line was left out: it follows no turn that it could replace")]
    StraySideLine { line: usize },
    #[error("line {line}: the result {written} disagrees with the rest of the game, so {kept} is kept")]
    Result { line: usize, written: GameResult, kept: GameResult },
    #[error(
        "line {line}: some letters are not UTF-8 and were replaced; save the record in UTF-8 to keep them"
    )]
    LostLetters { line: usize },
    /// Holds the first turn that was left out.
    #[error("line {}: by this game's rules it is a draw at move {}, so the rest was left out", .0.line, .0.number)]
    PastDraw(BadTurn),
    #[error(
        "line {line}: the count of turns without a capture was set back to 0, so that the position can be played"
    )]
    CounterSetBack { line: usize },
    #[error("line {line}: the stones were rearranged in the middle of the game, so the rest was left out")]
    Rearranged { line: usize },
    #[error("line {line}: only the first branch of the game was read")]
    Branches { line: usize },
}

/// The first [`MAX_WARNINGS`].
#[derive(Default)]
pub(crate) struct Warnings(pub Vec<Warning>);

impl Warnings {
    pub fn add(&mut self, warning: Warning) {
        if self.0.len() < MAX_WARNINGS {
            self.0.push(warning);
        }
    }

    pub fn add_any(&mut self, warning: Option<Warning>) {
        if let Some(warning) = warning {
            self.add(warning);
        }
    }

    /// The board's result, or else the first decided one of those written, each given with its line.
    pub fn settle(
        &mut self,
        on_the_board: GameResult,
        written: impl IntoIterator<Item = (usize, GameResult)>,
    ) -> GameResult {
        let mut kept = on_the_board;
        for (line, written) in written {
            if kept == GameResult::Unfinished {
                kept = written;
            } else if written != kept && written != GameResult::Unfinished {
                self.add(Warning::Result { line, written, kept });
            }
        }
        kept
    }
}
