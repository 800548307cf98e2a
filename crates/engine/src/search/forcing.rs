//! Runs of forced captures. Each sacrifice makes the count look worse, so the main search gives up on them long
//! before they pay. But the defender has hardly a choice, so following nothing else is cheap.

use super::negamax::Window;
use super::score::is_proven;
use super::{MAX_PLY, Node, Search, key};
use crate::board::Board;
use crate::eval::STONE;

/// Runs are looked for from this depth up.
const MIN_DEPTH: i32 = 6;

/// As hundredths of the depth: the attacker's turns in a run, from the root and from below it, and the depth to
/// which its outcome is checked.
const ROOT_LENGTH: i32 = 50;
const LENGTH: i32 = 35;
const CHECK: i32 = 35;

/// A run is checked only if it seems to gain this much more than is needed.
const GAIN: i32 = STONE;

/// With more stones than this, nearly every turn forces a capture and the main search is as good.
const MAX_STONES: i32 = 18;

/// How many of its captures the attacker tries.
const WIDTH: i32 = 2;

#[derive(Clone, Copy)]
struct Run {
    attacks: bool,
    /// How many more turns the attacker has.
    turns: i32,
    check_depth: i32,
}

impl Search<'_> {
    /// The score and first child of the best run from a quiet node, if it is above `window.alpha`.
    #[inline(always)]
    pub(super) fn search_sacrifices(
        &mut self,
        node: Node,
        depth: i32,
        window: Window,
    ) -> Option<(i32, Board)> {
        let run = self.run_at(node, depth, LENGTH, window)?;
        let (score, best) = self.force_children(node, run, window);
        Some((score, best?))
    }

    /// The same for one turn at the root.
    pub(super) fn search_run(&mut self, child: Node, depth: i32, window: Window) -> Option<i32> {
        let run = self.run_at(child, depth, ROOT_LENGTH, window)?;
        if !self.must_capture(child) {
            return None;
        }
        let score = -self.force(child, Run { attacks: false, ..run }, window.for_opponent());
        (score > window.alpha).then_some(score)
    }

    #[inline(always)]
    fn run_at(&self, node: Node, depth: i32, length: i32, window: Window) -> Option<Run> {
        // A shallow check could seem to escape a loss that is proved.
        let is_lost = window.alpha < 0 && is_proven(window.alpha);
        let is_open = node.board.stones().count_ones() as i32 <= MAX_STONES;
        (depth >= MIN_DEPTH && is_open && self.options.selective && !is_lost && !self.stopped)
            .then_some(Run { attacks: true, turns: depth * length / 100, check_depth: depth * CHECK / 100 })
    }

    /// The attacker may stop at any turn, and the run is over when the defender need not capture. A run that comes
    /// to nothing scores the attacker's `alpha`.
    fn force(&mut self, node: Node, run: Run, mut window: Window) -> i32 {
        self.count_node();
        self.lines[node.ply].clear();
        let (phase, key) = (self.phase(node), key(node.board, self.mover(node)));
        if let Some(score) = self.known_result(node, phase, key) {
            return score;
        }
        let is_too_long = node.ply >= MAX_PLY;
        if run.attacks {
            if self.evaluate(node, phase) > window.alpha + GAIN {
                window.alpha = window.alpha.max(self.negamax(node, run.check_depth, window));
            }
            if window.alpha >= window.beta || run.turns == 0 || is_too_long {
                return window.alpha;
            }
        } else if is_too_long || !self.must_capture(node) {
            let has_paid = self.evaluate(node, phase) < window.beta - GAIN;
            return if has_paid { self.negamax(node, run.check_depth, window) } else { window.beta };
        }
        self.path.push(key);
        let (score, _) = self.force_children(node, run, window);
        self.path.pop();
        score
    }

    /// The best score, or `window.alpha`, and the child that is above that.
    fn force_children(&mut self, node: Node, run: Run, mut window: Window) -> (i32, Option<Board>) {
        let (first, captures, mut best) = (self.children.len(), self.must_capture(node), None);
        self.push_children(node, self.phase(node));
        if captures {
            self.sort_children(node, first, false);
            if run.attacks {
                self.children.truncate(first + WIDTH as usize);
            }
        }
        let next = Run { attacks: !run.attacks, turns: run.turns - i32::from(run.attacks), ..run };
        for index in first..self.children.len() {
            let child = node.child(self.children[index].board);
            if !captures && !self.must_capture(child) {
                continue;
            }
            let score = -self.force(child, next, window.for_opponent());
            if self.stopped {
                break;
            }
            if score > window.alpha {
                self.extend_line(child);
                (window.alpha, best) = (score, Some(child.board));
            }
            if score >= window.beta {
                break;
            }
        }
        self.children.truncate(first);
        (window.alpha, best)
    }
}
