//! Whole turns as the boards they leave. Nothing here allocates: each board goes to a listener.

use super::captures::{Targets, targets};
use super::{Board, direction, indices, is_three_in_a_row, neighbours, spread};
use crate::cpu::accelerated;
use crate::rules::VELA_SURVIVORS;
use crate::{Chain, FirstCapture, Rules, Side, Variant};

/// The kind of turn that the rules ask of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The usual turn.
    Chaining,
    /// A first capture that may not chain.
    SingleCapture,
    /// A vela's eater takes one stone.
    Eating,
    /// A vela's giver takes nothing, and offers a stone if it can.
    Giving,
    /// Telo, until the mover has three stones on the board.
    Placing,
    /// Telo, after that.
    Sliding,
}

impl Phase {
    #[inline(always)]
    pub fn captures(self) -> bool {
        matches!(self, Phase::Chaining | Phase::SingleCapture | Phase::Eating)
    }
}

/// The rules, in the form that turn generation needs.
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    pub rules: Rules,
    pub points: u64,
    /// Whether every turn is [`Phase::Chaining`], which saves asking.
    always_chains: bool,
}

impl Generator {
    pub fn new(rules: Rules) -> Generator {
        let always_chains = rules.variant != Variant::Telo
            && rules.eater().is_none()
            && rules.first_capture == FirstCapture::Free;
        Generator { rules, points: rules.variant.points().0, always_chains }
    }

    #[inline(always)]
    pub fn phase(&self, board: Board, mover: Side) -> Phase {
        if self.always_chains { Phase::Chaining } else { self.special_phase(board, mover) }
    }

    fn special_phase(&self, board: Board, mover: Side) -> Phase {
        let (own, foe) = (board.own.count_ones(), board.foe.count_ones());
        let full_set = self.rules.variant.stones_per_side() as u32;
        match (self.rules.variant, self.rules.eater()) {
            (Variant::Telo, _) if own < full_set => Phase::Placing,
            (Variant::Telo, _) => Phase::Sliding,
            (_, Some(eater)) if eater == mover && foe > VELA_SURVIVORS => Phase::Eating,
            (_, Some(eater)) if eater != mover && own > VELA_SURVIVORS => Phase::Giving,
            (_, None) if foe == full_set => Phase::SingleCapture,
            _ => Phase::Chaining,
        }
    }

    #[inline(always)]
    pub fn empty(&self, board: Board) -> u64 {
        self.points & !board.stones()
    }

    /// Whether the last turn won outright: it took the last stone, or made three in a row.
    #[inline(always)]
    pub fn is_lost(&self, board: Board) -> bool {
        if self.rules.variant == Variant::Telo { is_three_in_a_row(board.foe) } else { board.own == 0 }
    }

    /// The stones that can capture, one of which must.
    #[inline(always)]
    pub fn capturers(&self, board: Board, phase: Phase) -> u64 {
        if phase.captures() { board.capturers(self.empty(board)) } else { 0 }
    }

    /// Reports the board after every legal path, as the next mover sees it. The game must not be over.
    #[inline(always)]
    pub fn children(&self, board: Board, phase: Phase, listener: &mut impl FnMut(Board)) {
        match self.capturers(board, phase) {
            0 => self.quiet_children(board, phase, listener),
            capturers => self.capture_children(board, phase, capturers, listener),
        }
    }

    #[inline(always)]
    pub fn capture_children(
        &self,
        board: Board,
        phase: Phase,
        capturers: u64,
        listener: &mut impl FnMut(Board),
    ) {
        let empty = self.empty(board);
        for from in indices(capturers) {
            let rest = Board { own: board.own ^ 1 << from, foe: board.foe };
            let steps = targets(from, board.foe, empty);
            match (phase, self.rules.chain) {
                (Phase::Chaining, Chain::Optional) => chain::<false>(rest, from, steps, empty, listener),
                (Phase::Chaining, Chain::Compulsory) => chain::<true>(rest, from, steps, empty, listener),
                _ => steps.each_capture(from, board.foe, |to, taken| {
                    let taken = if phase == Phase::Eating { nearest(taken, from) } else { taken };
                    listener(Board { own: board.foe ^ taken, foe: rest.own | 1 << to });
                }),
            }
        }
    }

    /// The number of legal paths.
    #[inline(always)]
    pub fn count_children(&self, board: Board, phase: Phase) -> u64 {
        let mut count = 0;
        match self.capturers(board, phase) {
            0 if phase == Phase::Chaining => return board.count_steps(self.empty(board)).into(),
            0 => self.quiet_children(board, phase, &mut |_| count += 1),
            capturers => self.capture_children(board, phase, capturers, &mut |_| count += 1),
        }
        count
    }

    /// The most stones that one turn can take.
    #[inline(always)]
    pub fn largest_capture(&self, board: Board, phase: Phase) -> u32 {
        let stones = board.foe.count_ones();
        let mut fewest_left = stones;
        self.capture_children(board, phase, self.capturers(board, phase), &mut |child| {
            fewest_left = fewest_left.min(child.own.count_ones());
        });
        stones - fewest_left
    }

    /// Whether the mover has no legal step.
    #[inline(always)]
    pub fn is_blocked(&self, board: Board, phase: Phase) -> bool {
        spread(board.own) & self.empty(board) == 0 && phase != Phase::Placing
    }

    /// The children of a board where nothing can be captured.
    #[inline(always)]
    pub fn quiet_children(&self, board: Board, phase: Phase, listener: &mut impl FnMut(Board)) {
        if phase == Phase::Placing {
            for point in indices(self.empty(board)) {
                listener(Board { own: board.foe, foe: board.own | 1 << point });
            }
        } else if phase == Phase::Giving && self.can_feed(board) {
            self.paikas(board, |child| {
                if self.feeds(child) {
                    listener(child);
                }
            });
        } else {
            self.paikas(board, listener);
        }
    }

    /// Whether the giver has a step that leaves the eater a capture.
    pub fn can_feed(&self, board: Board) -> bool {
        let mut found = false;
        self.paikas(board, |child| found |= self.feeds(child));
        found
    }

    pub fn feeds(&self, child: Board) -> bool {
        child.capturers(self.empty(child)) != 0
    }

    #[inline(always)]
    fn paikas(&self, board: Board, mut listener: impl FnMut(Board)) {
        let empty = self.empty(board);
        for from in indices(board.own) {
            for to in indices(neighbours(from) & empty) {
                listener(Board { own: board.foe, foe: board.own ^ 1 << from ^ 1 << to });
            }
        }
    }
}

/// The stone of `line` closest to `origin`.
pub(super) fn nearest(line: u64, origin: u32) -> u64 {
    1 << if line >> origin != 0 { line.trailing_zeros() } else { line.ilog2() }
}

/// Follows every chain that starts with one of `steps` by the stone on `from`, which `rest` leaves out.
/// `open` is the empty points not yet visited.
#[inline(always)]
fn chain<const COMPULSORY: bool>(
    rest: Board,
    from: u32,
    steps: Targets,
    open: u64,
    listener: &mut impl FnMut(Board),
) {
    steps.each_capture(
        from,
        rest.foe,
        #[inline(always)]
        |to, taken| {
            let (stone, foe) = (1u64 << to, rest.foe ^ taken);
            let (open, straight_on) = (open ^ stone | taken, stone.rotate_left(direction(from, to)));
            let next = targets(to, foe, open & !straight_on);
            let goes_on = next.approach | next.withdrawal != 0;
            if !(COMPULSORY && goes_on) {
                listener(Board { own: foe, foe: rest.own | stone });
            }
            if goes_on {
                continue_chain::<COMPULSORY>(Board { own: rest.own, foe }, to, next, open, listener);
            }
        },
    );
}

/// The recursion, kept apart so that a chain's first step is inlined.
#[inline(never)]
fn continue_chain<const COMPULSORY: bool>(
    rest: Board,
    from: u32,
    steps: Targets,
    open: u64,
    listener: &mut impl FnMut(Board),
) {
    accelerated(
        #[inline(always)]
        || chain::<COMPULSORY>(rest, from, steps, open, listener),
    );
}
