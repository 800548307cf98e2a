//! What is left out or put right while a file is read.

use crate::{BadTurn, GameResult, MAX_WARNINGS, Warning};

/// A [`Warning`], or one of the things that only other programs' records give rise to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Remark {
    #[error(transparent)]
    Warning(#[from] Warning),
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

impl Remark {
    /// The nearest that [`read`](crate::read) can say: whatever is left out counts as a side line.
    pub(crate) fn to_warning(&self) -> Option<Warning> {
        match *self {
            Self::Warning(ref warning) => Some(warning.clone()),
            Self::PastDraw(ref turn) => Some(Warning::SideLine(turn.clone())),
            Self::Rearranged { line } | Self::Branches { line } => Some(Warning::StraySideLine { line }),
            Self::CounterSetBack { .. } => None,
        }
    }
}

/// The first [`MAX_WARNINGS`].
#[derive(Default)]
pub(crate) struct Remarks(pub Vec<Remark>);

impl Remarks {
    pub fn add(&mut self, remark: impl Into<Remark>) {
        if self.0.len() < MAX_WARNINGS {
            self.0.push(remark.into());
        }
    }

    pub fn add_any(&mut self, remark: Option<impl Into<Remark>>) {
        remark.into_iter().for_each(|remark| self.add(remark));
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
