//! Which turns to try first.

use super::hash_table::tag;
use super::{Node, Search};
use crate::board::{Board, Cursor, Phase};

/// A turn, as the board it leaves.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub board: Board,
    /// Its promise in the high half, and in the low a hash that brings equal boards together.
    order: i64,
    pub estimate: Option<i32>,
}

const FIRST: i32 = 1 << 20;
const MAX_HISTORY: i32 = 1 << 13;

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
        *count += (bonus - i32::from(*count) * bonus.abs() / MAX_HISTORY) as i16;
    }
}

impl Search<'_> {
    /// Appends the node's children.
    #[inline(always)]
    pub(super) fn push_children(&mut self, node: Node, phase: Phase) {
        let (mover, children) = (self.mover(node), &mut self.children);
        let push = &mut |board| children.push(Child { board, order: 0, estimate: None });
        match self.options.sight {
            None => self.generator.children(node.board, phase, push),
            Some(steps) => glimpse(Cursor::new(self.generator, node.board, mover), steps, push),
        }
    }

    /// Puts the hash table's choice first among the children from `first` on, if it is there.
    #[inline(always)]
    pub(super) fn bring_forward(&mut self, first: usize, best: u32) -> bool {
        let is_best = |child: &Child| tag(child.board.key()) == best;
        if best != 0
            && let Some(nth) = self.children[first..].iter().position(is_best)
        {
            self.children.swap(first, first + nth);
            return true;
        }
        false
    }

    /// Sorts the children from `first` on, and merges chains that leave the same board. `careful` ranks them by
    /// evaluating them.
    #[inline(always)]
    pub(super) fn sort_children(&mut self, node: Node, first: usize, careful: bool) {
        if self.children.len() - first < 2 {
            return;
        }
        for index in first..self.children.len() {
            let board = self.children[index].board;
            let (mut promise, mut estimate) = (self.history.get(node, board) / HISTORY_DIVISOR, None);
            if self.generator.is_lost(board) {
                promise = FIRST;
            } else if careful && !self.stopped {
                self.count_node();
                let child = node.child(board);
                promise -= *estimate.insert(self.evaluate(child, self.phase(child)));
            } else {
                promise += self.ordering_score(node, board);
            }
            let order = i64::from(promise) << 32 | i64::from((board.key() ^ self.options.seed) as u32);
            self.children[index] = Child { board, order, estimate };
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

    /// Stones taken, less those left open to capture.
    #[inline(always)]
    fn ordering_score(&self, node: Node, board: Board) -> i32 {
        let taken = (node.board.foe ^ board.own).count_ones() as i32;
        let exposed = (board.attacked(self.generator.empty(board)) & board.foe).count_ones() as i32;
        100 * taken - 50 * exposed - 40 * i32::from(exposed > 0)
    }
}

/// The boards that the first few steps of each turn leave.
fn glimpse(cursor: Cursor, steps: u32, listener: &mut dyn FnMut(Board)) {
    for next in cursor.steps().into_iter().map(|step| cursor.after(step)) {
        listener(next.board.swapped());
        if steps > 1 {
            glimpse(next, steps - 1, listener);
        }
    }
}
