//! The recursive search below the root.

use super::hash_table::{Bound, Entry, tag};
use super::score::{self, INFINITY, WIN, is_proven};
use super::{MAX_PLY, Node, Search, key};
use crate::board::Phase;
use crate::cpu::accelerated;
use crate::eval::STONE;
use crate::{QUIET_TURN_LIMIT, Verdict};

/// How far the estimate must be outside the window for an exchange not to be followed past the depth.
const EXCHANGE_MARGIN: i32 = STONE;

/// Up to this depth, a side is too far ahead to be caught with a stone, and half a stone for each turn.
const FUTILITY_DEPTH: i32 = 5;

/// Up to this depth, a side is too far behind to catch up with this much for each turn.
const RAZOR_DEPTH: i32 = 2;
const RAZOR_MARGIN: i32 = 150;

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

    #[inline(always)]
    pub fn for_opponent(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl Search<'_> {
    /// The value of moving to `child`, for the side that moves there.
    #[inline(always)]
    pub(super) fn score_of(&mut self, child: Node, depth: i32, window: Window) -> i32 {
        -self.negamax(child, depth, window.for_opponent())
    }

    #[inline(never)]
    pub(super) fn negamax(&mut self, node: Node, depth: i32, window: Window) -> i32 {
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
        // No win from here could be quicker than one that is known, nor any loss.
        let quickest = WIN - node.ply as i32 - 1;
        if quickest <= window.alpha || -quickest >= window.beta {
            return if quickest <= window.alpha { quickest } else { -quickest };
        }
        let must_capture = self.generator.capturers(node.board, phase) != 0;
        let follows_exchange = depth == 0 && must_capture && self.options.selective;
        if depth <= 0 && !follows_exchange || node.ply >= MAX_PLY {
            return self.evaluate(node, phase);
        }

        let entry = if depth > 0 { self.table.get(key) } else { None };
        if let Some(score) = entry.and_then(|entry| remembered(entry, node, depth, window)) {
            return score;
        }
        if let Some(estimate) = self.estimate_that_settles(node, phase, depth, window) {
            return estimate;
        }

        let remembered_best = entry.map_or(0, |entry| entry.best);
        self.path.push(key);
        let mut found = self.search_children(node, phase, depth, window, remembered_best);
        if !must_capture && found.0 < window.beta {
            let rest = Window { alpha: window.alpha.max(found.0), ..window };
            found = self.search_sacrifices(node, depth, rest).unwrap_or(found);
        }
        self.path.pop();

        let (score, best) = found;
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

    /// The node's evaluation, where it is so far outside the window that a search would hardly bring it in.
    #[inline(always)]
    fn estimate_that_settles(&self, node: Node, phase: Phase, depth: i32, window: Window) -> Option<i32> {
        let (ahead, behind) = match depth {
            // Captures are compulsory, so an exchange cannot be declined and may run very long.
            // It is followed for one turn, and only while the estimate leaves the outcome in doubt.
            0 => (EXCHANGE_MARGIN, EXCHANGE_MARGIN),
            _ if !self.options.selective || window.is_open() || is_proven(window.beta) => return None,
            _ if depth > FUTILITY_DEPTH => return None,
            _ => (
                STONE + STONE / 2 * depth,
                if depth <= RAZOR_DEPTH { RAZOR_MARGIN * depth } else { INFINITY },
            ),
        };
        let estimate = self.evaluate(node, phase);
        (estimate - ahead >= window.beta || estimate + behind <= window.alpha).then_some(estimate)
    }

    /// The score of a node where the game is over, or whose result the oracle knows.
    #[inline(always)]
    pub(super) fn known_result(&self, node: Node, phase: Phase, key: u64) -> Option<i32> {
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
        let oracle = self.options.oracle;
        Some(match oracle.probe(node.board, node.quiet)? {
            Verdict::Win(_) => -lost - oracle.length(node.board)? as i32,
            Verdict::Draw => self.drawn_ending_score(node),
            Verdict::Loss(_) => lost + oracle.length(node.board)? as i32,
        })
    }

    /// Of two drawn endings the one with more stones is better: only the other side can still go wrong.
    #[inline(always)]
    fn drawn_ending_score(&self, node: Node) -> i32 {
        let lead = node.board.own.count_ones() as i32 - node.board.foe.count_ones() as i32;
        self.draw_score(node) + lead.signum() * self.options.contempt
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
