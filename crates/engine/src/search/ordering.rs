//! Which turns to try first.

use super::hash_table::tag;
use super::{Node, Search};
use crate::board::{Board, Phase};

/// A turn, as the board it leaves.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub board: Board,
    /// Its promise in the high half, and in the low a hash that brings equal boards together.
    order: i64,
}

const FIRST: i32 = 1 << 20;
const MOST_HISTORY: i32 = 1 << 13;

/// Makes the best history worth about two thirds of a stone.
const HISTORY_DIVISOR: i32 = 128;

/// How often each stone's journey has refuted a line, for each side.
pub(super) struct History(Vec<i16>);

impl History {
    pub fn new() -> History {
        History(vec![0; 4 * 64 * 64])
    }

    #[inline(always)]
    fn slot(node: Node, child: Board) -> usize {
        let from = (node.board.own & !child.foe).trailing_zeros() as usize % 64;
        let to = (child.foe & !node.board.own).trailing_zeros() as usize % 64;
        let kind = node.ply % 2 * 2 + usize::from(child.own != node.board.foe);
        (kind * 64 + from) * 64 + to
    }

    #[inline(always)]
    fn get(&self, node: Node, child: Board) -> i32 {
        self.0[History::slot(node, child)].into()
    }

    /// Moves the count by less the nearer it is to its limit, so that it follows recent results.
    #[inline(always)]
    pub fn reward(&mut self, node: Node, child: Board, bonus: i32) {
        let count = &mut self.0[History::slot(node, child)];
        *count += (bonus - i32::from(*count) * bonus.abs() / MOST_HISTORY) as i16;
    }
}

impl Search<'_> {
    /// Appends the node's children, best first, with chains that leave the same board merged.
    /// `best` is the hash table's choice; `careful` ranks the rest by evaluating them.
    #[inline(always)]
    pub(super) fn push_children(&mut self, node: Node, phase: Phase, best: u32, careful: bool) {
        let first = self.children.len();
        let children = &mut self.children;
        self.generator.children(node.board, phase, &mut |board| children.push(Child { board, order: 0 }));
        if self.children.len() - first < 2 {
            return;
        }
        for index in first..self.children.len() {
            let board = self.children[index].board;
            let key = board.key();
            let promise = if tag(key) == best {
                FIRST
            } else if careful {
                self.count_node();
                self.evaluated_promise(node, board)
            } else {
                self.quick_promise(node, board)
            };
            self.children[index].order = i64::from(promise) << 32 | i64::from((key ^ self.style.seed) as u32);
        }
        self.children[first..].sort_unstable_by_key(|child| -child.order);
        let mut kept = first;
        for index in first + 1..self.children.len() {
            if self.children[index].board != self.children[kept].board {
                kept += 1;
                self.children[kept] = self.children[index];
            }
        }
        self.children.truncate(kept + 1);
    }

    #[inline(always)]
    fn evaluated_promise(&self, node: Node, board: Board) -> i32 {
        let child = node.child(board);
        if self.generator.is_lost(board) {
            return FIRST - 1;
        }
        if self.stopped {
            return self.quick_promise(node, board);
        }
        self.history.get(node, board) / HISTORY_DIVISOR - self.evaluate(child, self.phase(child))
    }

    /// Stones taken, less those left open to capture.
    #[inline(always)]
    fn quick_promise(&self, node: Node, board: Board) -> i32 {
        let taken = (node.board.foe ^ board.own).count_ones() as i32;
        let exposed = (board.attacked(self.generator.empty(board)) & board.foe).count_ones() as i32;
        100 * taken - 50 * exposed - 40 * i32::from(exposed > 0)
            + self.history.get(node, board) / HISTORY_DIVISOR
    }
}
