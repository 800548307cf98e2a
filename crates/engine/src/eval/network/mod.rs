//! The learned evaluation, and what a trainer needs to make one.
//!
//! A position switches on a few of the [`INPUTS`]. Their weights sum to [`HIDDEN`] values, clipped to 0..1.
//! One of the [`HEADS`], picked by the number of stones and by whether there is a capture, takes these through
//! [`HEAD_WIDTH`] more to a correction of the stone count. Play uses integers only, so it is the same on every
//! platform.

mod inputs;
mod layers;
mod weights;

use std::sync::LazyLock;

pub(super) use inputs::Sight;
pub use inputs::{INPUTS, Inputs};
use layers::{Matrix, Row};
pub use weights::{HeadWeights, NetworkError, Weights};

use super::{Exchange, Features, STONE};
use crate::board::{Board, Generator, Phase};
use crate::cpu::accelerated;

pub const HIDDEN: usize = 128;
pub const HEAD_WIDTH: usize = 16;
pub const HEADS: usize = 8;

/// The score, in stones, that makes a win e times as likely as a loss.
pub const SCORE_SCALE: f32 = 1.6;

/// What 1.0 becomes in an activation or an input weight, and in a head's weight.
const ACTIVATION_ONE: i32 = 256;
const WEIGHT_ONE: i32 = 512;

/// An evaluation network, quantised for play.
pub struct Network {
    inputs: Box<[Row; INPUTS]>,
    heads: [Head; HEADS],
}

struct Head {
    matrix: Matrix,
    biases: [i32; HEAD_WIDTH],
    output: [i32; HEAD_WIDTH],
}

impl Network {
    /// The network that ships with the engine.
    pub(crate) fn built_in() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../data/network.bin"))
                .expect("the shipped network fits")
        });
        &NETWORK
    }

    /// The output alone, in hundredths, for a network that was not trained to correct the stone count. The board
    /// must be 9x5, with the usual turn to play.
    #[inline(never)]
    pub fn plain_output(&self, generator: &Generator, board: Board) -> i32 {
        accelerated(
            #[inline(always)]
            || {
                let exchange = Exchange::new(generator, board, Phase::Chaining);
                self.output(&Sight { features: &Features::new(generator, board), exchange })
            },
        )
    }

    #[inline(always)]
    pub(super) fn evaluate(&self, sight: &Sight) -> i32 {
        sight.baseline() + self.output(sight)
    }

    /// Sums afresh each time: with so few inputs on, keeping the sums up to date would cost more.
    #[inline(always)]
    fn output(&self, sight: &Sight) -> i32 {
        let head = &self.heads[sight.head()];
        let products = layers::products(&self.inputs, sight, &head.matrix);
        let mut output = 0;
        for ((product, bias), weight) in products.into_iter().zip(head.biases).zip(head.output) {
            output += ((product >> WEIGHT_ONE.ilog2()) + bias).clamp(0, 4 * ACTIVATION_ONE) * weight;
        }
        output / WEIGHT_ONE * STONE / ACTIVATION_ONE
    }
}
