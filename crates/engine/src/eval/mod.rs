//! Judging a position without searching it, in hundredths of a stone for the side to move.

mod exchange;
mod features;
mod handmade;
pub mod network;

use exchange::Exchange;
use features::Features;
use network::{Network, Sight};

use crate::Variant;
use crate::board::{Board, Generator, Phase};
use crate::cpu::accelerated;

pub(crate) const STONE: i32 = 100;

/// How much a player understands of a position.
#[derive(Clone, Copy)]
pub(crate) enum Evaluator<'a> {
    /// Counts stones and walks towards the enemy, blind to what happens next.
    Counting,
    /// Also sees threats, room to move and strong points.
    Handmade,
    /// The network where it was trained: on the 9x5 board, outside a vela. Elsewhere the handmade terms.
    Learned(&'a Network),
}

/// The full-strength opinion of a board whose game is not over.
pub fn evaluate(generator: &Generator, board: Board, phase: Phase) -> i32 {
    Evaluator::Learned(Network::built_in()).evaluate(generator, board, phase)
}

impl Evaluator<'_> {
    #[inline(never)]
    pub fn evaluate(self, generator: &Generator, board: Board, phase: Phase) -> i32 {
        accelerated(
            #[inline(always)]
            || {
                let variant = generator.rules.variant;
                if variant == Variant::Telo {
                    return if matches!(self, Evaluator::Counting) { 0 } else { handmade::telo(board) };
                }
                let features = Features::new(generator, board);
                let is_vela = matches!(phase, Phase::Eating | Phase::Giving);
                match self {
                    Evaluator::Counting => features.lead * STONE + handmade::pursuit(&features),
                    Evaluator::Learned(network) if variant == Variant::Tsivy && !is_vela => {
                        let exchange = Exchange::new(generator, board, phase);
                        network.evaluate(&Sight { features: &features, exchange }) + handmade::hunt(&features)
                    }
                    _ if is_vela => handmade::evaluate(&features, 0),
                    _ => handmade::evaluate(&features, generator.largest_capture(board, phase)),
                }
            },
        )
    }
}
