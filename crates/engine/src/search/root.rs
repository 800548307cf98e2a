//! Iterative deepening over the turns of the position asked about.

use super::negamax::Window;
use super::score::{self, INFINITY, is_proven};
use super::{MAX_DEPTH, Node, Search};
use crate::Analysis;
use crate::board::{Board, mix};

/// A turn at the root, with the best line that starts with it.
#[derive(Clone)]
pub(super) struct Candidate {
    pub score: i32,
    pub line: Vec<Board>,
}

impl Search<'_> {
    /// Searches ever deeper, reporting each depth as it is finished. The game must not be over.
    pub fn run(mut self, mut on_depth: Option<&mut dyn FnMut(&Analysis)>) -> Analysis {
        let mut candidates = self.candidates();
        let wanted = self.limits.lines.clamp(1, candidates.len());
        let mut reached = 0;
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            // Half a depth can only improve on one line, but would rank several by scores of different depths.
            let finished = (wanted > 1).then(|| candidates[..wanted].to_vec());
            self.search_candidates(&mut candidates, wanted, depth as i32);
            if self.stopped {
                candidates = finished.unwrap_or(candidates);
                break;
            }
            reached = depth;
            if let Some(on_depth) = &mut on_depth {
                on_depth(&self.report(&candidates[..wanted], reached));
            }
            if self.is_settled(&candidates[..wanted], depth) || (self.stop)() {
                break;
            }
        }
        self.report(&candidates[..wanted], reached)
    }

    /// The same where only the turn matters, so that a forced one needs no search.
    pub fn choose(mut self) -> Analysis {
        let candidates = self.candidates();
        if candidates.len() == 1 { self.report(&candidates, 0) } else { self.run(None) }
    }

    pub(super) fn root(&self) -> Node {
        let position = self.game.position();
        Node { board: position.board(), ply: 0, quiet: position.quiet_turns() }
    }

    /// One candidate for each board that the turn can leave, ranked at a glance in case time runs out at once.
    fn candidates(&mut self) -> Vec<Candidate> {
        let root = self.root();
        let mut boards = Vec::new();
        if self.game.chain().is_empty() {
            self.generator.children(root.board, self.phase(root), &mut |board| boards.push(board));
        } else {
            self.game.cursor().each_turn(&mut Vec::new(), &mut |_, board| boards.push(board));
        }
        // The seed decides between turns that score the same.
        boards.sort_by_cached_key(|board| (board.own.count_ones(), mix(board.key() ^ self.style.seed)));
        boards.dedup();
        let count = self.evaluate(root, self.phase(root));
        boards.into_iter().map(|board| Candidate { score: count, line: vec![board] }).collect()
    }

    /// Brings the best `wanted` candidates to the front, in order and with exact scores.
    /// If it is stopped midway, the first is still the best known.
    fn search_candidates(&mut self, candidates: &mut [Candidate], wanted: usize, depth: i32) {
        for nth in 0..candidates.len() {
            let child = self.root().child(candidates[nth].line[0]);
            let alpha = if nth < wanted { -INFINITY } else { candidates[wanted - 1].score };
            let is_contender = nth < wanted || self.score_of(child, depth - 1, Window::above(alpha)) > alpha;
            let score = match is_contender && !self.stopped {
                true => self.score_of(child, depth - 1, Window { alpha, beta: INFINITY }),
                false => alpha,
            };
            if self.stopped {
                return;
            }
            if score > alpha {
                self.extend_line(child);
                candidates[nth] = Candidate { score, line: self.lines[0].clone() };
                let place = candidates[..nth.min(wanted)].partition_point(|better| better.score >= score);
                candidates[place..=nth].rotate_right(1);
            }
        }
    }

    /// Whether a deeper search could not change these scores.
    fn is_settled(&self, best: &[Candidate], depth: u32) -> bool {
        let root = self.root();
        let is_known = |board| self.style.oracle.probe(board, root.child(board).quiet).is_some();
        let in_the_tables = self.style.oracle.probe(root.board, root.quiet).is_some();
        best.iter().all(|candidate| {
            in_the_tables && is_known(candidate.line[0])
                || is_proven(candidate.score) && score::distance(candidate.score) <= depth as i32
        })
    }
}
