//! Trying a node's children in turn, the unpromising ones less deeply.

use super::negamax::Window;
use super::score::{self, INFINITY, is_proven};
use super::{Node, Search, key};
use crate::board::{Board, Phase};

/// How many captures are tried in the one turn that an exchange is followed past the depth.
const EXCHANGE_WIDTH: usize = 3;

/// The answer to a paika costs no depth if it has no more paths than this.
const FORCED_PATHS: usize = 2;

/// From this depth up, children are worth evaluating just to order them.
const CAREFUL_ORDER_DEPTH: i32 = 3;

/// Safe paikas are much alike, so they are tried only among this many turns, and the square of the depth more.
const LATE_PAIKA: i32 = 3;

/// What each kind of turn is reduced by, besides its lateness, in hundredths of a turn.
const SAFE_REDUCTION: i32 = 100;
const SACRIFICE_REDUCTION: i32 = -50;

/// Nothing is reduced while a win within this many turns is looked for, so that the quickest is found.
const SHORT_WIN: i32 = 7;

impl Search<'_> {
    /// Principal variation search. Returns the best score and child.
    #[inline(always)]
    pub(super) fn search_children(
        &mut self,
        node: Node,
        phase: Phase,
        depth: i32,
        mut window: Window,
        remembered_best: u32,
    ) -> (i32, Board) {
        let first = self.children.len();
        self.push_children(node, phase);
        let (paths, captures) =
            (self.children.len() - first, self.children[first].board.own != node.board.foe);
        let most_forced = if node.quiet > 0 && self.options.selective { FORCED_PATHS } else { 1 };
        let next_depth = depth - i32::from(!(captures && depth > 0 && paths <= most_forced));
        // The rest need no order if the hash table's choice is good enough.
        let unsorted = usize::from(self.bring_forward(first, remembered_best));
        let (keeps_line, is_selective) = (window.is_open(), self.is_selective(node, window));
        let mut best = (-INFINITY, self.children[first].board);
        for nth in 0..if depth > 0 { paths } else { EXCHANGE_WIDTH } {
            if nth == unsorted {
                self.sort_children(node, first + nth, depth >= CAREFUL_ORDER_DEPTH);
            }
            let Some(&next) = self.children.get(first + nth) else { break };
            let child = Node { estimate: next.estimate, ..node.child(next.board) };
            if next_depth > 0 {
                self.table.prefetch(key(child.board, self.mover(child)));
            }
            let mut reduction = 0;
            if nth > 0 && depth > 0 && is_selective {
                let is_safe = !captures && !self.must_capture(child);
                if is_safe && !keeps_line && nth as i32 >= LATE_PAIKA + depth * depth && !is_proven(best.0) {
                    continue;
                }
                let for_kind =
                    if is_safe { SAFE_REDUCTION } else { SACRIFICE_REDUCTION * i32::from(!captures) };
                reduction = ((late_move_reduction(depth, nth) + for_kind) / 100 - i32::from(keeps_line))
                    .clamp(0, depth - 1);
            }
            let mut score = INFINITY;
            if nth > 0 {
                score = self.score_of(child, next_depth - reduction, Window::above(window.alpha));
                if score > window.alpha && reduction > 0 {
                    score = self.score_of(child, next_depth, Window::above(window.alpha));
                }
            }
            if nth == 0 || score > window.alpha && keeps_line {
                score = self.score_of(child, next_depth, window);
            }
            if self.stopped {
                break;
            }
            if score > best.0 {
                best = (score, child.board);
            }
            if score > window.alpha && keeps_line {
                self.extend_line(child);
            }
            window.alpha = window.alpha.max(score);
            if score >= window.beta {
                self.remember_refutation(node, first, nth, depth);
                break;
            }
        }
        self.children.truncate(first);
        best
    }

    #[inline(always)]
    fn is_selective(&self, node: Node, window: Window) -> bool {
        let is_short = |bound| (0..=SHORT_WIN).contains(&(score::distance(bound) - node.ply as i32));
        self.options.selective && !is_short(window.alpha) && !is_short(window.beta)
    }

    #[inline(always)]
    fn remember_refutation(&mut self, node: Node, first: usize, nth: usize, depth: i32) {
        if depth > 0 {
            let bonus = (32 * depth * depth).min(2000);
            self.history.reward(node, self.children[first + nth].board, bonus);
            for tried in first..first + nth {
                self.history.reward(node, self.children[tried].board, -bonus);
            }
        }
    }

    /// Makes `child`, and the best line from it, the best line of its parent.
    pub(super) fn extend_line(&mut self, child: Node) {
        let (above, below) = self.lines.split_at_mut(child.ply);
        let line = &mut above[child.ply - 1];
        line.clear();
        line.push(child.board);
        line.extend(&below[0]);
    }
}

/// Late move reduction, in hundredths of a turn: the further down the order, the shallower the first look.
#[inline(always)]
fn late_move_reduction(depth: i32, nth: usize) -> i32 {
    // In eighths.
    let log = |x: u32| {
        let whole = x.ilog2();
        (whole * 8 + ((x << 3) >> whole) - 8) as i32
    };
    log(depth as u32) * log(nth as u32 + 1) * 100 / 160
}
