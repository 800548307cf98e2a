//! The learned evaluation, and what a trainer needs to make one.
//!
//! A position switches on a few of the [`INPUTS`]. Their weights sum to [`HIDDEN`] values, clipped to 0..1.
//! One of two heads, for quiet positions and for those with a capture, takes these through [`HEAD_WIDTH`]
//! more to a correction of the stone count. Play uses integers only, so it is the same on every platform.

mod dense;
mod inputs;
mod weights;

use std::sync::LazyLock;

use dense::Matrix;
pub use inputs::{INPUTS, Inputs};
pub use weights::{HeadWeights, NetworkError, Weights};

use super::STONE;
use super::survey::Survey;

pub const HIDDEN: usize = 64;
pub const HEAD_WIDTH: usize = 16;
pub const HEADS: usize = 2;

/// What 1.0 becomes in an activation or an input weight, and in a head's weight.
const ACTIVATION_ONE: i32 = 256;
const WEIGHT_ONE: i32 = 512;

/// An evaluation network, quantised for play.
pub struct Network {
    inputs: Vec<Row>,
    heads: [Head; HEADS],
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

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

    /// Sums afresh each time: with so few inputs on, keeping the sums up to date would cost more.
    #[inline(always)]
    pub(super) fn evaluate(&self, survey: &Survey) -> i32 {
        let mut sums = [0i16; HIDDEN];
        let mut active = [0; inputs::MOST_ACTIVE];
        let count = inputs::list(survey, 0, &mut active);
        for &input in &active[..count] {
            let row = &self.inputs[usize::from(input)].0;
            for unit in 0..HIDDEN {
                sums[unit] = sums[unit].wrapping_add(row[unit]);
            }
        }
        for sum in &mut sums {
            *sum = (*sum).clamp(0, ACTIVATION_ONE as i16);
        }
        let head = &self.heads[inputs::head(survey)];
        let products = head.matrix.times(&sums);
        let mut output = 0;
        for unit in 0..HEAD_WIDTH {
            let activation =
                ((products[unit] >> WEIGHT_ONE.ilog2()) + head.biases[unit]).clamp(0, 4 * ACTIVATION_ONE);
            output += activation * head.output[unit];
        }
        inputs::baseline(survey) + output / WEIGHT_ONE * STONE / ACTIVATION_ONE
    }
}
