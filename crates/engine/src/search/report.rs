//! Turns the search's boards and scores into the turns and scores that callers see.

use std::cmp::Reverse;

use super::root::Candidate;
use super::score::{self, is_proven};
use super::{Node, Search};
use crate::board::Cursor;
use crate::{Analysis, Line, Score, Turn, Verdict};

impl Search<'_> {
    pub(super) fn report(&self, best: &[Candidate], depth: u32) -> Analysis {
        let mut lines: Vec<_> = best.iter().map(|candidate| self.line(candidate)).collect();
        // The 25-move rule can make a win longer than the search took it to be.
        lines.sort_by_key(|line| {
            Reverse(
                Some(line.score)
                    .filter(|score| !matches!(score, Score::Stones(_)))
                    .unwrap_or(Score::Stones(0)),
            )
        });
        Analysis { depth, nodes: self.nodes(), lines }
    }

    fn line(&self, candidate: &Candidate) -> Line {
        let mut nodes = vec![self.root()];
        for &board in &candidate.line {
            nodes.push(nodes[nodes.len() - 1].child(board));
        }
        let first = nodes[1];
        if !is_proven(candidate.score) {
            let is_drawn = self.options.oracle.probe(first.board, first.quiet) == Some(Verdict::Draw);
            let score = Score::Stones(if is_drawn { 0 } else { candidate.score });
            return Line { score, turns: self.turns(&nodes) };
        }
        let last = nodes[nodes.len() - 1];
        let in_time = self.options.oracle.length_in_time(last.board, last.quiet).unwrap_or(0);
        let length = (last.ply as u32 + in_time).max(score::distance(candidate.score) as u32);
        while let Some(next) = self.oracle_choice(nodes[nodes.len() - 1]) {
            nodes.push(next);
        }
        let score =
            if candidate.score > 0 { Score::Win(length.div_ceil(2)) } else { Score::Loss(length / 2) };
        Line { score, turns: self.turns(&nodes) }
    }

    /// The best child of a node that the oracle knows to be won or lost.
    fn oracle_choice(&self, node: Node) -> Option<Node> {
        if self.generator.is_lost(node.board) {
            return None;
        }
        let (oracle, mut children) = (self.options.oracle, Vec::new());
        let verdict = oracle.probe(node.board, node.quiet)?;
        self.generator.children(node.board, self.phase(node), &mut |board| children.push(node.child(board)));
        let length = |child: &Node| oracle.length(child.board);
        let is_lost = |child: &Node| matches!(oracle.probe(child.board, child.quiet), Some(Verdict::Loss(_)));
        match verdict {
            Verdict::Win(_) => children.into_iter().filter(is_lost).min_by_key(length),
            Verdict::Draw => None,
            Verdict::Loss(_) => children.into_iter().max_by_key(length),
        }
    }

    fn turns(&self, nodes: &[Node]) -> Vec<Turn> {
        let turn = |pair: &[Node]| match pair[0].ply {
            0 => self.game.cursor().turn_to(self.game.chain(), pair[1].board),
            _ => Cursor::new(self.generator, pair[0].board, self.mover(pair[0])).turn_to(&[], pair[1].board),
        };
        nodes.windows(2).map_while(turn).collect()
    }
}
