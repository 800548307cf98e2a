//! Turns the search's boards and scores into the turns and scores that callers see.

use super::root::Candidate;
use super::score::{self, is_proven};
use super::{Node, Search};
use crate::board::Cursor;
use crate::{Analysis, Line, Score, Turn, Verdict};

impl Search<'_> {
    pub(super) fn report(&self, best: &[Candidate], depth: u32) -> Analysis {
        let lines = best.iter().map(|candidate| self.line(candidate)).collect();
        Analysis { depth, nodes: self.nodes(), lines }
    }

    fn line(&self, candidate: &Candidate) -> Line {
        let mut nodes = vec![self.root()];
        for &board in &candidate.line {
            nodes.push(nodes[nodes.len() - 1].child(board));
        }
        let first = nodes[1];
        if !is_proven(candidate.score) {
            let is_drawn = self.style.oracle.probe(first.board, first.quiet) == Some(Verdict::Draw);
            let score = Score::Stones(if is_drawn { 0 } else { candidate.score });
            return Line { score, turns: self.turns(&nodes) };
        }
        while let Some(next) = self.oracle_choice(nodes[nodes.len() - 1]) {
            nodes.push(next);
        }
        let length = (nodes.len() as u32 - 1).max(score::distance(candidate.score) as u32);
        let score =
            if candidate.score > 0 { Score::Win(length.div_ceil(2)) } else { Score::Loss(length / 2) };
        Line { score, turns: self.turns(&nodes) }
    }

    /// The best child of a node that the oracle knows to be won or lost.
    fn oracle_choice(&self, node: Node) -> Option<Node> {
        let probe = |node: Node| self.style.oracle.probe(node.board, node.quiet);
        probe(node).filter(|&verdict| verdict != Verdict::Draw && !self.generator.is_lost(node.board))?;
        let mut children = Vec::new();
        self.generator.children(node.board, self.phase(node), &mut |board| children.push(node.child(board)));
        children
            .into_iter()
            .min_by_key(|&child| (probe(child).map_or(0, Verdict::merit), child.board.own.count_ones()))
    }

    fn turns(&self, nodes: &[Node]) -> Vec<Turn> {
        let turn = |pair: &[Node]| match pair[0].ply {
            0 => self.game.cursor().turn_to(self.game.chain(), pair[1].board),
            _ => Cursor::new(self.generator, pair[0].board, self.mover(pair[0])).turn_to(&[], pair[1].board),
        };
        nodes.windows(2).map_while(turn).collect()
    }
}
