//! The two 3x3 games, solved outright whenever they are played: it takes a few milliseconds.

use super::Verdict;
use crate::board::{Board, Generator, STRIDE};
use crate::{Rules, Side};

/// The value of every 3x3 position under one set of rules. Distances run to the end of the game.
pub(crate) struct Solution {
    pub rules: Rules,
    verdicts: Vec<u8>,
}

impl Solution {
    pub fn new(rules: Rules) -> Solution {
        let generator = Generator::new(rules);
        let mut solution = Solution { rules, verdicts: vec![Verdict::Draw.to_byte(); 1 << 18] };
        let mut open = boards(rules.variant.stones_per_side() as u32);
        loop {
            // A sweep reads only earlier sweeps' results, so the first win it finds is the shortest.
            let mut decided = Vec::new();
            open.retain(|&board| {
                let verdict = solution.look_ahead(&generator, board);
                if verdict != Verdict::Draw {
                    decided.push((slot(board), verdict.to_byte()));
                }
                verdict == Verdict::Draw
            });
            if decided.is_empty() {
                return solution;
            }
            decided.into_iter().for_each(|(slot, byte)| solution.verdicts[slot] = byte);
        }
    }

    pub fn probe(&self, board: Board) -> Verdict {
        Verdict::from_byte(self.verdicts[slot(board)])
    }

    fn look_ahead(&self, generator: &Generator, board: Board) -> Verdict {
        // Only a vela treats the sides differently, and these boards have none.
        let phase = generator.phase(board, Side::White);
        if generator.is_lost(board) {
            return Verdict::Loss(0);
        }
        if generator.is_blocked(board, phase) {
            return if self.rules.blocked_loses() { Verdict::Loss(0) } else { Verdict::Draw };
        }
        let mut best = Verdict::Loss(0);
        generator.children(board, phase, &mut |child| best = best.better(self.probe(child).before_turn()));
        best
    }
}

fn boards(stones_per_side: u32) -> Vec<Board> {
    let unpack = |packed: u64| packed & 0o7 | (packed >> 3 & 0o7) << STRIDE | packed >> 6 << (2 * STRIDE);
    let sets = (0..1 << 9).map(unpack).filter(|set| set.count_ones() <= stones_per_side);
    let all = sets.clone().flat_map(|own| sets.clone().map(move |foe| Board { own, foe }));
    all.filter(|board| board.own & board.foe == 0).collect()
}

fn slot(board: Board) -> usize {
    let pack = |set: u64| set & 0o7 | (set >> STRIDE & 0o7) << 3 | set >> (2 * STRIDE) << 6;
    (pack(board.own) << 9 | pack(board.foe)) as usize
}
