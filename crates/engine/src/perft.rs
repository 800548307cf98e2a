//! Counts the paths through the game tree, to check turn generation and to time it.

use crate::board::{Board, Generator};
use crate::cpu::accelerated;
use crate::{Game, Side};

/// The number of ways to play `depth` whole turns from the game's position, or `None` if `stop` said so first.
///
/// Every path counts, also where two leave the same position, and the two draw rules are ignored.
pub fn perft(game: &Game, depth: u32, stop: &dyn Fn() -> bool) -> Option<u64> {
    let position = game.position();
    let mut counter = Counter { generator: Generator::new(game.rules()), stop, stopped: false };
    let paths = match depth {
        0 => 1,
        _ if position.is_decided() => 0,
        _ => counter.count(position.board(), position.side_to_move(), depth),
    };
    (!counter.stopped).then_some(paths)
}

struct Counter<'a> {
    generator: Generator,
    stop: &'a dyn Fn() -> bool,
    stopped: bool,
}

impl Counter<'_> {
    fn count(&mut self, board: Board, mover: Side, depth: u32) -> u64 {
        let generator = self.generator;
        if depth == 1 {
            return count_turns(&generator, board, mover);
        }
        self.stopped = self.stopped || (self.stop)();
        let mut paths = 0;
        if !self.stopped && !generator.is_lost(board) {
            let mut descend = |child| paths += self.count(child, mover.other(), depth - 1);
            generator.children(board, generator.phase(board, mover), &mut descend);
        }
        paths
    }
}

#[inline(always)]
fn count_turns(generator: &Generator, board: Board, mover: Side) -> u64 {
    accelerated(
        #[inline(always)]
        || {
            if generator.is_lost(board) {
                0
            } else {
                generator.count_children(board, generator.phase(board, mover))
            }
        },
    )
}
