//! Iterative deepening over the turns of the position asked about.

use super::negamax::Window;
use super::score::{self, INFINITY, is_proven};
use super::{MAX_DEPTH, Node, Search};
use crate::Analysis;
use crate::board::{Board, mix};

/// How many depths a quicker win is looked for, once one is proved.
const DEPTHS_AFTER_PROOF: u32 = 4;

/// A turn at the root, with the best line that starts with it.
#[derive(Clone)]
pub(super) struct Candidate {
    pub score: i32,
    pub line: Vec<Board>,
    /// What the player adds to its estimates of this turn.
    bonus: i32,
}

impl Search<'_> {
    /// Searches ever deeper, reporting each depth as it is finished. The game must not be over.
    pub fn run(mut self, on_depth: Option<&mut dyn FnMut(&Analysis)>) -> Analysis {
        let candidates = self.candidates(&|_| 0);
        let (best, depth) = self.deepen(candidates, on_depth);
        self.report(&best, depth)
    }

    /// The same where only the board that the turn leaves matters, so that a forced one needs no search.
    pub fn choose(mut self, bonus: &dyn Fn(Board) -> i32) -> Board {
        let candidates = self.candidates(bonus);
        let best = if candidates.len() == 1 { candidates } else { self.deepen(candidates, None).0 };
        best[0].line[0]
    }

    /// The best candidates, and the depth reached.
    fn deepen(
        &mut self,
        mut candidates: Vec<Candidate>,
        mut on_depth: Option<&mut dyn FnMut(&Analysis)>,
    ) -> (Vec<Candidate>, u32) {
        let wanted = self.limits.lines.clamp(1, candidates.len());
        let (mut reached, mut last_unproved) = (0, 0);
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
            if !candidates[..wanted].iter().all(|candidate| is_proven(candidate.score)) {
                last_unproved = depth;
            }
            let has_looked_on = depth > last_unproved + DEPTHS_AFTER_PROOF;
            if has_looked_on || self.is_settled(&candidates[..wanted], depth) || (self.stop)() {
                break;
            }
        }
        candidates.truncate(wanted);
        (candidates, reached)
    }

    pub(super) fn root(&self) -> Node {
        let position = self.game.position();
        Node { board: position.board(), ply: 0, quiet: position.quiet_turns(), estimate: None }
    }

    /// One candidate for each board that the turn can leave, ranked at a glance in case time runs out at once.
    fn candidates(&mut self, bonus: &dyn Fn(Board) -> i32) -> Vec<Candidate> {
        let root = self.root();
        let mut boards = Vec::new();
        if self.game.chain().is_empty() {
            self.generator.children(root.board, self.phase(root), &mut |board| boards.push(board));
        } else {
            self.game.cursor().each_turn(&mut Vec::new(), &mut |_, board| boards.push(board));
        }
        // The seed decides between turns that score the same.
        boards.sort_by_cached_key(|board| (board.own.count_ones(), mix(board.key() ^ self.options.seed)));
        boards.dedup();
        let count = self.evaluate(root, self.phase(root));
        boards
            .into_iter()
            .map(|board| Candidate { score: count, line: vec![board], bonus: bonus(board) })
            .collect()
    }

    /// Brings the best `wanted` candidates to the front, in order and with exact scores.
    /// If it is stopped midway, the first is still the best known.
    fn search_candidates(&mut self, candidates: &mut [Candidate], wanted: usize, depth: i32) {
        for nth in 0..candidates.len() {
            let (child, bonus) = (self.root().child(candidates[nth].line[0]), candidates[nth].bonus);
            let to_beat = if nth < wanted { -INFINITY } else { candidates[wanted - 1].score };
            let found = self.search_candidate(child, depth, shifted(to_beat, -bonus));
            if self.stopped {
                return;
            }
            if let Some(score) = found.map(|score| shifted(score, bonus)) {
                candidates[nth] = Candidate { score, line: self.lines[0].clone(), bonus };
                let place = candidates[..nth.min(wanted)].partition_point(|better| better.score >= score);
                candidates[place..=nth].rotate_right(1);
            }
        }
    }

    /// The score of moving to `child`, if it is above `alpha`. Its line is then the root's.
    fn search_candidate(&mut self, child: Node, depth: i32, alpha: i32) -> Option<i32> {
        let (mut window, mut found) = (Window { alpha, beta: INFINITY }, None);
        if (alpha == -INFINITY || self.score_of(child, depth - 1, Window::above(alpha)) > alpha)
            && !self.stopped
        {
            found = Some(self.score_of(child, depth - 1, window)).filter(|&score| score > alpha);
        }
        if let Some(score) = found {
            self.extend_line(child);
            window.alpha = score;
        }
        if let Some(score) = self.search_run(child, depth, window) {
            self.extend_line(child);
            found = Some(score);
        }
        found
    }

    /// Whether a deeper search could not change these scores.
    fn is_settled(&self, best: &[Candidate], depth: u32) -> bool {
        let root = self.root();
        let is_known = |board| self.options.oracle.probe(board, root.child(board).quiet).is_some();
        let in_the_tables = self.options.oracle.probe(root.board, root.quiet).is_some();
        best.iter().all(|candidate| {
            in_the_tables && is_known(candidate.line[0])
                || is_proven(candidate.score) && score::distance(candidate.score) <= depth as i32
        })
    }
}

/// No style bonus outweighs a proof.
fn shifted(score: i32, by: i32) -> i32 {
    if is_proven(score) { score } else { score + by }
}
