//! A position in the search, and what is known of it.
//!
//! The count of quiet turns is part of a position. Each turn raises it or takes a stone, so the search has no cycles,
//! and nothing that it learns depends on the path. Repetition needs no code: see [`check`](crate::check).

use fanorona_engine::bitboard::Board;
use fanorona_engine::{Position, QUIET_TURN_LIMIT, Side};

use super::memo::Key;
use crate::{Claim, Goal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub board: Board,
    pub mover: Side,
    pub quiet: u32,
}

impl Node {
    pub fn root(position: Position) -> Node {
        Node { board: position.board(), mover: position.side_to_move(), quiet: position.quiet_turns() }
    }

    #[inline(always)]
    pub fn child(self, board: Board) -> Node {
        let quiet = if board.own == self.board.foe { self.quiet + 1 } else { 0 };
        Node { board, mover: self.mover.other(), quiet }
    }
}

impl Claim {
    /// The side that wants to win. The other, the defender, is content with a draw.
    #[inline(always)]
    pub(super) fn attacker(self) -> Side {
        if self.goal == Goal::Win { self.side } else { self.side.other() }
    }

    /// The claim that is true exactly when this one is not.
    #[inline(always)]
    pub(super) fn opposite(self) -> Claim {
        Claim { side: self.side.other(), goal: if self.goal == Goal::Win { Goal::Hold } else { Goal::Win } }
    }
}

/// Which side gets its way on a board. Quiet turns only ever help the defender, so a fact holds for a range of counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    /// The attacker's, or the defender's.
    pub goal: Goal,
    /// The highest count for a win, and the lowest for a hold.
    pub quiet: u32,
}

impl Fact {
    /// The fact at its widest, which holds for any count.
    #[inline(always)]
    pub fn always(goal: Goal) -> Fact {
        Fact { goal, quiet: if goal == Goal::Win { QUIET_TURN_LIMIT } else { 0 } }
    }

    #[inline(always)]
    pub fn covers(self, quiet: u32) -> bool {
        if self.goal == Goal::Win { quiet <= self.quiet } else { quiet >= self.quiet }
    }

    /// What this fact about `child` says of the turn that led there.
    #[inline(always)]
    pub fn before(self, child: Node) -> Fact {
        let fact = if child.quiet == 0 { Fact::always(self.goal) } else { self };
        Fact { quiet: fact.quiet.saturating_sub(1), ..fact }
    }

    /// Where two facts of one goal both hold.
    #[inline(always)]
    pub fn narrower(self, other: Fact) -> Fact {
        if self.covers(other.quiet) { other } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Settled(Fact),
    /// With an estimate of the nodes that the claim still takes to prove.
    Open(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub status: Status,
    /// The nodes spent on it so far.
    pub work: f32,
}

#[derive(Clone, Copy)]
pub struct Child {
    pub node: Node,
    pub key: Key,
    pub standing: Standing,
}
