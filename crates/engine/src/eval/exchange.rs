//! The capture in hand, and what the other side takes back.

use crate::board::{Board, Generator, Phase};

/// With more paths than this, only the largest capture is looked into.
const COMPARED: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Exchange {
    /// The most stones that one turn can take.
    pub largest: i32,
    pub paths: usize,
    /// What the best capture leaves the other side: the one that gains most once the largest reply is counted.
    pub after: Board,
    pub taken: i32,
    pub retaken: i32,
}

impl Exchange {
    /// `None` if there is nothing to capture.
    #[inline(always)]
    pub fn new(generator: &Generator, board: Board, phase: Phase) -> Option<Exchange> {
        let capturers = generator.capturers(board, phase);
        if capturers == 0 {
            return None;
        }
        let taken = |child: Board| (board.foe ^ child.own).count_ones() as i32;
        let (mut children, mut paths, mut after) = ([Board::default(); COMPARED], 0, board.swapped());
        generator.capture_children(board, phase, capturers, &mut |child| {
            children[paths % COMPARED] = child;
            paths += 1;
            if taken(child) > taken(after) {
                after = child;
            }
        });
        let retaken = |child| generator.largest_capture(child, Phase::Chaining) as i32;
        let largest = taken(after);
        let mut best = Exchange { largest, paths, after, taken: largest, retaken: retaken(after) };
        if best.retaken > 0 && paths <= COMPARED {
            for &child in &children[..paths] {
                if child != after && taken(child) > best.gain() {
                    let other =
                        Exchange { after: child, taken: taken(child), retaken: retaken(child), ..best };
                    best = if other.gain() > best.gain() { other } else { best };
                }
            }
        }
        Some(best)
    }

    #[inline(always)]
    pub fn gain(&self) -> i32 {
        self.taken - self.retaken
    }
}
