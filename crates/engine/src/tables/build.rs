//! Retrograde analysis: from the positions a capture or a block decides, backwards one paika at a time.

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

pub(super) struct Builder {
    index: Index,
    generator: Generator,
    /// Each block's verdicts. What is not decided yet reads as a draw, and at the end is one.
    verdicts: Vec<Vec<u8>>,
}

impl Builder {
    /// Solves every ending of up to `stones` stones.
    pub fn solve(stones: usize, on_table: &mut dyn FnMut(TableSummary)) -> Builder {
        let index = Index::new();
        let blocks = &index.blocks[..index.block_count(stones)];
        let verdicts = blocks.iter().map(|block| vec![Verdict::Draw.to_byte(); block.entries()]).collect();
        let mut builder = Builder { index, generator: Generator::new(Rules::STANDARD), verdicts };
        for (own, foe) in materials(stones).filter(|(own, foe)| own <= foe) {
            // A paika leads from each of these to the other, so they are solved together.
            let mut pair = vec![(own, foe), (foe, own)];
            pair.dedup();
            builder.solve_together(&pair);
            pair.into_iter().for_each(|material| on_table(builder.summary(material)));
        }
        builder
    }

    /// Each block's entries. Those that are never read repeat their neighbour, which compresses best.
    pub fn blocks(&self) -> impl Iterator<Item = Vec<u8>> {
        self.verdicts.iter().enumerate().map(|(block, verdicts)| {
            let mut last = Verdict::Draw.to_byte();
            let entries = self.index.blocks[block].boards().enumerate().map(|(entry, board)| {
                if self.belongs(board, Slot { block, entry }) && !self.captures(board) {
                    last = verdicts[entry];
                }
                last
            });
            entries.collect()
        })
    }

    fn solve_together(&mut self, pair: &[Material]) {
        let mut frontier: Vec<_> = pair
            .iter()
            .flat_map(|&material| self.positions(material))
            .filter_map(|board| Some((board, self.immediate_verdict(board)?)))
            .collect();
        for &(board, verdict) in &frontier {
            self.set(board, verdict);
        }
        while !frontier.is_empty() {
            let mut next = Vec::new();
            for (board, verdict) in frontier {
                self.decide_parents(board, verdict, &mut next);
            }
            frontier = next;
        }
    }

    /// The win or loss of a board that is blocked or must capture.
    fn immediate_verdict(&self, board: Board) -> Option<Verdict> {
        if !self.captures(board) && !self.generator.is_blocked(board, Phase::Chaining) {
            return None;
        }
        let mut best = Verdict::Loss(0);
        self.generator.children(board, Phase::Chaining, &mut |child| {
            best =
                best.better(if child.own == 0 { Verdict::Win(0) } else { self.get(child).before_capture() });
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

    fn get(&self, board: Board) -> Verdict {
        let slot = self.index.slot(board);
        Verdict::from_byte(self.verdicts[slot.block][slot.entry])
    }

    fn set(&mut self, board: Board, verdict: Verdict) {
        let slot = self.index.slot(board);
        self.verdicts[slot.block][slot.entry] = verdict.to_byte();
    }
}
