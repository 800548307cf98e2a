//! Counts the paths through the game tree, to check turn generation and to time it.

use crate::board::{Board, Generator};
use crate::{Game, Side};

/// Subtrees deeper than this ask whether to stop; smaller ones take well under a millisecond.
const POLLING_DEPTH: u32 = 1;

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
        if depth > POLLING_DEPTH && !self.stopped {
            self.stopped = (self.stop)();
        }
        if self.stopped || generator.is_lost(board) {
            return 0;
        }
        let phase = generator.phase(board, mover);
        let mut paths = 0;
        if depth == 1 {
            generator.children(board, phase, &mut |_| paths += 1);
        } else {
            generator
                .children(board, phase, &mut |child| paths += self.count(child, mover.other(), depth - 1));
        }
        paths
    }
}
