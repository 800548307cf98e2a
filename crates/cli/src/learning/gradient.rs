//! The network in floating point: its error on a sample, and the gradient of that error.

use fanorona_engine::network::{HEAD_WIDTH, HIDDEN, Inputs, Weights};
use multiversion::multiversion;

use super::{Sample, expectation};

const HEAD_CEILING: f32 = 4.0;

struct Pass {
    hidden: [f32; HIDDEN],
    head: [f32; HEAD_WIDTH],
    predicted: f32,
}

/// What a network's output stands for.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Output {
    /// A correction of the stone count, as in the engine
    Correction,
    /// The whole value, as in the solver's guide
    Plain,
}

impl Output {
    #[inline(always)]
    fn inputs(self, sample: &Sample, mirror: usize) -> Inputs {
        let mut inputs = Inputs::new(sample.position, mirror);
        if let Output::Plain = self {
            inputs.baseline = 0;
        }
        inputs
    }
}

/// The squared error of the expected points.
pub fn error(weights: &Weights, output: Output, sample: &Sample) -> f32 {
    (forward(weights, &output.inputs(sample, 0)).predicted - sample.value).powi(2)
}

/// Adds to `gradient` that of the cross-entropy on one mirror image of `sample`, and returns its squared error.
#[multiversion(targets("x86_64+avx2"))]
pub fn backpropagate(
    weights: &Weights,
    gradient: &mut Weights,
    output: Output,
    sample: &Sample,
    mirror: usize,
) -> f32 {
    let inputs = output.inputs(sample, mirror);
    let pass = forward(weights, &inputs);
    let slope = pass.predicted - sample.value;
    let (head, head_gradient) = (&weights.heads[inputs.head], &mut gradient.heads[inputs.head]);
    let mut hidden_slopes = [0.0; HIDDEN];
    for (unit, &activation) in pass.head.iter().enumerate() {
        head_gradient.output[unit] += slope * activation;
        if 0.0 < activation && activation < HEAD_CEILING {
            let unit_slope = slope * head.output[unit];
            head_gradient.biases[unit] += unit_slope;
            add_scaled(&mut head_gradient.rows[unit], &pass.hidden, unit_slope);
            add_scaled(&mut hidden_slopes, &head.rows[unit], unit_slope);
        }
    }
    for (slope, activation) in hidden_slopes.iter_mut().zip(pass.hidden) {
        *slope = if 0.0 < activation && activation < 1.0 { *slope } else { 0.0 };
    }
    for &input in inputs.active() {
        add_scaled(&mut gradient.inputs[usize::from(input)], &hidden_slopes, 1.0);
    }
    slope * slope
}

#[inline(always)]
fn forward(weights: &Weights, inputs: &Inputs) -> Pass {
    let mut hidden = [0.0; HIDDEN];
    for &input in inputs.active() {
        add_scaled(&mut hidden, &weights.inputs[usize::from(input)], 1.0);
    }
    for sum in &mut hidden {
        *sum = sum.clamp(0.0, 1.0);
    }
    let (layer, mut head) = (&weights.heads[inputs.head], [0.0; HEAD_WIDTH]);
    let mut stones = inputs.baseline as f32 / 100.0;
    for (unit, activation) in head.iter_mut().enumerate() {
        *activation = (dot(&hidden, &layer.rows[unit]) + layer.biases[unit]).clamp(0.0, HEAD_CEILING);
        stones += *activation * layer.output[unit];
    }
    Pass { hidden, head, predicted: expectation(stones) }
}

#[inline(always)]
fn add_scaled(sums: &mut [f32; HIDDEN], row: &[f32; HIDDEN], scale: f32) {
    for unit in 0..HIDDEN {
        sums[unit] += row[unit] * scale;
    }
}

/// Summed in fixed lanes, which vectorises and gives the same result with any instruction set.
#[inline(always)]
fn dot(left: &[f32; HIDDEN], right: &[f32; HIDDEN]) -> f32 {
    const LANES: usize = 8;
    let mut lanes = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}

#[cfg(test)]
mod tests {
    use fanorona_engine::{Position, network::INPUTS};

    use super::*;
    use crate::arena::rng_for;
    use crate::learning::random_weights;

    #[test]
    fn the_gradient_matches_a_small_nudge() {
        let position = Position::parse("3B4B/2W3B1B/1W3B1B1/WW2B4/WW6W w", None).unwrap();
        let (sample, inputs) = (Sample { position, value: 1.0 }, Inputs::new(position, 0));
        let (weights, mut gradient) = (random_weights(&mut rng_for(1, 0)), Weights::zeroed());
        backpropagate(&weights, &mut gradient, Output::Correction, &sample, 0);

        let all = (0..INPUTS).flat_map(|input| (0..HIDDEN).map(move |unit| (input, unit)));
        let (input, unit) =
            all.max_by_key(|&(input, unit)| gradient.inputs[input][unit].abs().to_bits()).unwrap();
        let (mut nudged, nudge) = (weights.clone(), 0.002);
        nudged.inputs[input][unit] += nudge;
        let cross_entropy = |weights| -forward(weights, &inputs).predicted.ln();
        let measured =
            (cross_entropy(&nudged) - cross_entropy(&weights)) / nudge * crate::learning::SCORE_SCALE;
        let computed = gradient.inputs[input][unit];
        assert!((measured / computed - 1.0).abs() < 0.05, "measured {measured}, computed {computed}");
    }
}
