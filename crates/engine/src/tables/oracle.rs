//! Whatever is known exactly about the game being searched.

use super::length::HURRIED_VISITS;
use super::{Solution, Tables, Verdict};
use crate::board::Board;
use crate::{QUIET_TURN_LIMIT, Rules};

#[derive(Clone, Copy)]
pub(crate) enum Oracle<'a> {
    Silent,
    Endings(&'a Tables),
    Solved(&'a Solution),
}

impl<'a> Oracle<'a> {
    /// The tables, if there are any and they hold under `rules`.
    pub fn endings(tables: Option<&'a Tables>, rules: Rules) -> Oracle<'a> {
        match tables {
            Some(tables) if Tables::hold_under(rules) => Oracle::Endings(tables),
            _ => Oracle::Silent,
        }
    }

    /// The turns until a board that is won or lost ends the game, if the 25-move rule does not bar the quickest way.
    pub fn length(self, board: Board) -> Option<u32> {
        match self {
            Oracle::Silent => None,
            Oracle::Endings(tables) => tables.to_end(board)?.distance(),
            Oracle::Solved(solution) => solution.probe(board).distance(),
        }
    }

    /// The same under that rule, which near its limit takes a search.
    pub fn length_in_time(self, board: Board, quiet: u32) -> Option<u32> {
        match self {
            Oracle::Endings(tables) => tables.to_end_in_time(board, quiet, HURRIED_VISITS)?.distance(),
            _ => self.length(board),
        }
    }

    /// The board's value after `quiet` turns without a capture, where that count leaves it certain.
    #[inline(always)]
    pub fn probe(self, board: Board, quiet: u32) -> Option<Verdict> {
        let verdict = match self {
            Oracle::Endings(tables) if board.stones().count_ones() as usize <= tables.stones() => {
                tables.probe_board(board)?
            }
            Oracle::Solved(solution) => solution.probe(board),
            _ => return None,
        };
        match verdict.distance().map(|distance| quiet + distance) {
            None | Some(..QUIET_TURN_LIMIT) => Some(verdict),
            // On the limit a block still wins but a capture comes too late; a solution's distance may span
            // captures. The search settles both.
            Some(QUIET_TURN_LIMIT) => None,
            Some(_) => matches!(self, Oracle::Endings(_)).then_some(Verdict::Draw),
        }
    }
}
