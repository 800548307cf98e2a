//! Retrograde analysis: from the positions a capture or a block decides, backwards one paika at a time.

use std::collections::BTreeMap;

use super::Verdict;
use super::index::{Index, Material, Slot, materials};
use crate::Rules;
use crate::board::{Board, Generator, Phase, indices, neighbours};

/// The totals of one table, with the four mirror images of a position counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableSummary {
    /// The stones of the side to move, then the other side's.
    pub stones: (usize, usize),
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// The greatest distance.
    pub longest: u32,
}

/// What a distance counts the turns to.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// The next capture or block, which says whether a win comes before the 25-move rule.
    Capture,
    End,
}

pub(super) struct Builder {
    goal: Goal,
    index: Index,
    generator: Generator,
    /// Each block's verdicts. What is not decided yet reads as a draw, and at the end is one.
    verdicts: Vec<Vec<u8>>,
}

impl Builder {
    /// Solves every ending of up to `stones` stones.
    pub fn solve(stones: usize, goal: Goal, on_table: &mut dyn FnMut(TableSummary)) -> Builder {
        let index = Index::new();
        let blocks = &index.blocks[..index.block_count(stones)];
        let verdicts = blocks.iter().map(|block| vec![Verdict::Draw.to_byte(); block.entries()]).collect();
        let mut builder = Builder { goal, index, generator: Generator::new(Rules::STANDARD), verdicts };
        for (own, foe) in materials(stones).filter(|(own, foe)| own <= foe) {
            // A paika leads from each of these to the other, so they are solved together.
            let mut pair = vec![(own, foe), (foe, own)];
            pair.dedup();
            builder.solve_together(&pair);
            pair.into_iter().for_each(|material| on_table(builder.summary(material)));
        }
        builder
    }

    /// Each block, as `stored` gives its entries. The rest are never read, and repeat their neighbour, which
    /// compresses best.
    pub fn blocks(&self, stored: impl Fn(Board) -> Option<u8>) -> impl Iterator<Item = Vec<u8>> {
        (0..self.verdicts.len()).map(move |block| {
            let mut last = 0;
            let entries = self.index.blocks[block].boards().enumerate().map(|(entry, board)| {
                if self.belongs(board, Slot { block, entry }) && !self.captures(board) {
                    last = stored(board).unwrap_or(last);
                }
                last
            });
            entries.collect()
        })
    }

    fn solve_together(&mut self, pair: &[Material]) {
        // By distance, so that the first win found for a position is its shortest.
        let mut immediate = BTreeMap::<_, Vec<_>>::new();
        for board in pair.iter().flat_map(|&material| self.positions(material)) {
            if let Some(verdict) = self.immediate_verdict(board) {
                immediate.entry(verdict.distance()).or_default().push((board, verdict));
            }
        }
        let (mut frontier, mut distance) = (Vec::new(), 0);
        while !(frontier.is_empty() && immediate.is_empty()) {
            for (board, verdict) in immediate.remove(&Some(distance)).unwrap_or_default() {
                self.set(board, verdict);
                frontier.push((board, verdict));
            }
            for (board, verdict) in std::mem::take(&mut frontier) {
                self.decide_parents(board, verdict, &mut frontier);
            }
            distance += 1;
        }
    }

    /// The win or loss of a board that is blocked or must capture.
    fn immediate_verdict(&self, board: Board) -> Option<Verdict> {
        if !self.captures(board) && !self.generator.is_blocked(board, Phase::Chaining) {
            return None;
        }
        let mut best = Verdict::Loss(0);
        self.generator.children(board, Phase::Chaining, &mut |child| {
            let next = if child.own == 0 { Verdict::Loss(0) } else { self.get(child) };
            best = best.better(match self.goal {
                Goal::Capture => next.before_capture(),
                Goal::End => next.before_turn(),
            });
        });
        (best != Verdict::Draw).then_some(best)
    }

    fn decide_parents(&mut self, board: Board, verdict: Verdict, decided: &mut Vec<(Board, Verdict)>) {
        let earned = verdict.before_turn();
        for to in indices(board.foe) {
            for from in indices(neighbours(to) & self.generator.empty(board)) {
                let parent = Board { own: board.foe ^ 1 << to ^ 1 << from, foe: board.own };
                if self.captures(parent) || self.get(parent) != Verdict::Draw {
                    continue;
                }
                if matches!(earned, Verdict::Win(_)) || self.best_paika(parent) == earned {
                    self.set(parent, earned);
                    decided.push((parent, earned));
                }
            }
        }
    }

    fn best_paika(&self, board: Board) -> Verdict {
        let mut best = Verdict::Loss(0);
        self.generator.quiet_children(board, Phase::Chaining, &mut |child| {
            if best != Verdict::Draw {
                best = best.better(self.get(child).before_turn());
            }
        });
        best
    }

    fn summary(&self, material: Material) -> TableSummary {
        let mut summary = TableSummary { stones: material, ..TableSummary::default() };
        for verdict in self.positions(material).map(|board| self.get(board)) {
            match verdict {
                Verdict::Win(_) => summary.wins += 1,
                Verdict::Draw => summary.draws += 1,
                Verdict::Loss(_) => summary.losses += 1,
            }
            summary.longest = summary.longest.max(verdict.distance().unwrap_or(0));
        }
        summary
    }

    /// One mirror image of each position.
    fn positions(&self, material: Material) -> impl Iterator<Item = Board> {
        self.index.blocks_of(material).flat_map(move |block| {
            let boards = self.index.blocks[block].boards().enumerate();
            boards
                .filter_map(move |(entry, board)| self.belongs(board, Slot { block, entry }).then_some(board))
        })
    }

    fn belongs(&self, board: Board, slot: Slot) -> bool {
        board.own & board.foe == 0 && self.index.slot(board) == slot
    }

    fn captures(&self, board: Board) -> bool {
        self.generator.capturers(board, Phase::Chaining) != 0
    }

    pub fn get(&self, board: Board) -> Verdict {
        let slot = self.index.slot(board);
        Verdict::from_byte(self.verdicts[slot.block][slot.entry])
    }

    fn set(&mut self, board: Board, verdict: Verdict) {
        let slot = self.index.slot(board);
        self.verdicts[slot.block][slot.entry] = verdict.to_byte();
    }
}
