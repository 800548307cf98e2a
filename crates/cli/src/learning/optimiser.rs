//! Starting weights, and the Adam steps that improve them.

use fanorona_engine::network::Weights;
use multiversion::multiversion;
use rand::{Rng, RngExt};

/// Keeps every sum of quantised weights inside 16 bits.
const LARGEST_WEIGHT: f32 = 1.98;
const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;

pub fn random_weights(rng: &mut impl Rng) -> Weights {
    let mut weights = Weights::zeroed();
    weights.inputs.as_flattened_mut().fill_with(|| rng.random_range(-0.05..0.065));
    for head in &mut weights.heads {
        head.rows.as_flattened_mut().fill_with(|| rng.random_range(-0.1..0.1));
        head.biases.fill(0.3);
        head.output.fill_with(|| rng.random_range(-0.5..0.5));
    }
    weights
}

pub struct Adam {
    mean: Weights,
    square: Weights,
    steps: i32,
    decay: f32,
}

impl Adam {
    pub fn new(decay: f32) -> Adam {
        Adam { mean: Weights::zeroed(), square: Weights::zeroed(), steps: 0, decay }
    }

    /// Moves `weights` against `gradient`, and clears that for the next batch.
    pub fn step(&mut self, weights: &mut Weights, gradient: &mut Weights, rate: f32) {
        self.steps += 1;
        let size =
            rate * (1.0 - SQUARE_MEMORY.powi(self.steps)).sqrt() / (1.0 - MEAN_MEMORY.powi(self.steps));
        let moments = parts(&mut self.mean).zip(parts(&mut self.square));
        for ((weights, slopes), (means, squares)) in parts(weights).zip(parts(gradient)).zip(moments) {
            update(weights, slopes, means, squares, size, 1.0 - rate * self.decay);
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn update(
    weights: &mut [f32],
    slopes: &mut [f32],
    means: &mut [f32],
    squares: &mut [f32],
    size: f32,
    kept: f32,
) {
    for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
    {
        // The small addition keeps unused inputs out of the subnormal numbers, which are slow.
        let pull = std::mem::take(slope) + 1e-12;
        *mean = MEAN_MEMORY * *mean + (1.0 - MEAN_MEMORY) * pull;
        *square = SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * pull * pull;
        let moved = *weight * kept - size * *mean / (square.sqrt() + 1e-3);
        *weight = moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
}

fn parts(weights: &mut Weights) -> impl Iterator<Item = &mut [f32]> {
    let heads = weights.heads.iter_mut();
    let head_parts =
        heads.flat_map(|head| [head.rows.as_flattened_mut(), &mut head.biases, &mut head.output]);
    head_parts.chain([weights.inputs.as_flattened_mut()])
}
