//! The recursive search below the root.

use super::hash_table::{Bound, Entry, tag};
use super::score::{self, INFINITY, WIN, is_proven};
use super::{MAX_PLY, Node, Search, key};
use crate::QUIET_TURN_LIMIT;
use crate::board::{Board, Phase};
use crate::cpu::accelerated;
use crate::eval::STONE;

/// How many captures are tried in the one turn that an exchange is followed past the depth, and how far the
/// estimate must be outside the window to do without.
const EXCHANGE_WIDTH: usize = 3;
const EXCHANGE_MARGIN: i32 = STONE;

/// Futility's margin is a stone, and half a stone for each turn of depth up to this.
const FUTILITY_DEPTH: i32 = 5;

/// From this depth up, children are worth evaluating just to order them.
const CAREFUL_ORDER_DEPTH: i32 = 3;

/// The scores between which the caller needs to know the exact one.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    pub fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl Search<'_> {
    /// The value of moving to `child`, for the side that moves there.
    #[inline(always)]
    pub(super) fn score_of(&mut self, child: Node, depth: i32, window: Window) -> i32 {
        -self.negamax(child, depth, Window { alpha: -window.beta, beta: -window.alpha })
    }

    #[inline(never)]
    fn negamax(&mut self, node: Node, depth: i32, window: Window) -> i32 {
        accelerated(
            #[inline(always)]
            || self.visit(node, depth, window),
        )
    }

    #[inline(always)]
    fn visit(&mut self, node: Node, depth: i32, window: Window) -> i32 {
        self.count_node();
        self.lines[node.ply].clear();
        let (phase, key) = (self.phase(node), key(node.board, self.mover(node)));
        if let Some(score) = self.known_result(node, phase, key) {
            return score;
        }
        let must_capture = self.generator.capturers(node.board, phase) != 0;
        let follows_exchange = depth == 0 && must_capture && self.style.selective;
        if depth <= 0 && !follows_exchange || node.ply >= MAX_PLY {
            return self.evaluate(node, phase);
        }

        let entry = if depth > 0 { self.table.get(key) } else { None };
        if let Some(score) = entry.and_then(|entry| remembered(entry, node, depth, window)) {
            return score;
        }

        if follows_exchange {
            // Captures are compulsory, so an exchange cannot be declined and may run very long.
            // It is followed for one turn, and only while the estimate leaves the outcome in doubt.
            let estimate = self.evaluate(node, phase);
            if estimate - EXCHANGE_MARGIN >= window.beta || estimate + EXCHANGE_MARGIN <= window.alpha {
                return estimate;
            }
        } else if self.style.selective
            && !window.is_open()
            && depth <= FUTILITY_DEPTH
            && !is_proven(window.beta)
        {
            // Futility: too far ahead for the remaining depth to change it.
            let estimate = self.evaluate(node, phase);
            if estimate - STONE - STONE / 2 * depth >= window.beta {
                return estimate;
            }
        }

        let remembered_best = entry.map_or(0, |entry| entry.best);
        let first = self.children.len();
        self.push_children(node, phase, remembered_best, depth >= CAREFUL_ORDER_DEPTH);
        self.path.push(key);
        let (score, best) = self.search_children(node, first, depth, window, must_capture);
        self.path.pop();
        self.children.truncate(first);

        if !self.stopped && depth > 0 {
            let (bound, best) = match score {
                _ if score <= window.alpha => (Bound::Upper, remembered_best),
                _ if score >= window.beta => (Bound::Lower, tag(best.key())),
                _ => (Bound::Exact, tag(best.key())),
            };
            self.table.put(key, Entry { score: score::rebased(score, node.ply as i32), depth, bound, best });
        }
        score
    }

    /// The score of a node where the game is over, or whose result the oracle knows.
    #[inline(always)]
    fn known_result(&self, node: Node, phase: Phase, key: u64) -> Option<i32> {
        let lost = node.ply as i32 - WIN;
        if self.generator.is_lost(node.board) {
            return Some(lost);
        }
        if self.generator.is_blocked(node.board, phase) {
            return Some(if self.generator.rules.blocked_loses() { lost } else { self.draw_score(node) });
        }
        let mut same_mover = self.path.iter().rev().take(node.quiet as usize).skip(1).step_by(2);
        if node.quiet >= QUIET_TURN_LIMIT || node.quiet >= 4 && same_mover.any(|&earlier| earlier == key) {
            return Some(self.draw_score(node));
        }
        let verdict = self.style.oracle.probe(node.board, node.quiet)?;
        Some(score::promised(verdict, node.ply).unwrap_or_else(|| self.drawn_ending_score(node)))
    }

    /// Of two drawn endings the one with more stones is better: only the other side can still go wrong.
    #[inline(always)]
    fn drawn_ending_score(&self, node: Node) -> i32 {
        let lead = node.board.own.count_ones() as i32 - node.board.foe.count_ones() as i32;
        self.draw_score(node) + lead.signum() * self.style.contempt
    }

    /// Principal variation search of the children from `first` on. Returns the best score and child.
    #[inline(always)]
    fn search_children(
        &mut self,
        node: Node,
        first: usize,
        depth: i32,
        mut window: Window,
        must_capture: bool,
    ) -> (i32, Board) {
        let mut count = self.children.len() - first;
        // A forced capture costs no depth.
        let is_forced = count == 1 && must_capture && depth > 0;
        let next_depth = depth - i32::from(!is_forced);
        if depth <= 0 {
            count = count.min(EXCHANGE_WIDTH);
        }
        let keeps_line = window.is_open();
        let mut best = (-INFINITY, self.children[first].board);
        for nth in 0..count {
            let child = node.child(self.children[first + nth].board);
            let mut score = INFINITY;
            if nth > 0 {
                let reduction = self.reduction(depth, nth, keeps_line);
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
        best
    }

    /// Late move reduction: the further down the order, the shallower the first look.
    #[inline(always)]
    fn reduction(&self, depth: i32, nth: usize, on_best_line: bool) -> i32 {
        if !self.style.selective || depth < 2 {
            return 0;
        }
        // In eighths.
        let log = |x: u32| {
            let whole = x.ilog2();
            (whole * 8 + ((x << 3) >> whole) - 8) as i32
        };
        let lateness = log(depth as u32) * log(nth as u32 + 1) / 160;
        (lateness - i32::from(on_best_line)).clamp(0, depth - 1)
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

/// The stored score, where it is deep enough and settles the question that `window` asks.
#[inline(always)]
fn remembered(entry: Entry, node: Node, depth: i32, window: Window) -> Option<i32> {
    let score = score::rebased(entry.score, -(node.ply as i32));
    let settles = match entry.bound {
        Bound::Exact => true,
        Bound::Lower => score >= window.beta,
        Bound::Upper => score <= window.alpha,
    };
    // The key leaves out the count of quiet turns, which matters once the limit is in sight.
    let horizon = if is_proven(score) { score::distance(entry.score) } else { depth };
    let limit_in_sight = node.quiet > 0 && node.quiet as i32 + horizon >= QUIET_TURN_LIMIT as i32;
    (settles && entry.depth >= depth && !window.is_open() && !limit_in_sight).then_some(score)
}
