//! `train`: fits the network to samples.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fanorona_engine::network::Weights;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::arena::rng_for;
use crate::learning::{Adam, Output, Sample, backpropagate, error, random_weights};
use crate::report::{progress_bar, say};
use crate::setup::{check_writable, read_network, write_file};

const BATCH: usize = 2048;

/// One in this many of the last file's samples is kept out of training, to measure with.
const HELD_OUT: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// Files written by selfplay or practise
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// The network file to write; the engine's own is crates/engine/data/network.bin
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// A network to go on from [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// What the network is to give
    #[arg(long, value_enum, default_value_t = Output::Correction)]
    output: Output,
    /// Passes over the samples
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    epochs: u32,
    /// The learning rate at the start; it falls evenly to nothing
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How strongly weights are drawn to nothing, which keeps them from learning samples by heart
    #[arg(long, default_value_t = 0.02)]
    decay: f32,
    /// Round the input weights to this many steps in one; fewer make a smaller download
    #[arg(long, default_value_t = 256, value_parser = clap::value_parser!(u16).range(1..=256))]
    steps: u16,
    /// The same seed gives the same network
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    ensure!(0.0 < args.rate && args.rate <= 1.0, "the rate must be above 0 and at most 1");
    ensure!((0.0..=1.0).contains(&args.decay), "the decay must be from 0 to 1");
    check_writable(&args.out)?;
    let files = args.samples.iter().map(|path| Sample::read_all(path)).collect::<Result<Vec<_>>>()?;
    let held_out_count = files.last().map_or(0, Vec::len) / HELD_OUT;
    ensure!(held_out_count > 0, "the last file needs at least {HELD_OUT} samples");
    let mut samples = files.concat();
    // Whole games from the end, since neighbouring samples give each other away.
    let held_out = samples.split_off(samples.len() - held_out_count);

    let mut rng = rng_for(args.seed, 0);
    let mut weights = match &args.from {
        Some(path) => read_network(path)?.weights(),
        None => random_weights(&mut rng),
    };
    let (mut adam, mut gradient) = (Adam::new(args.decay), Weights::zeroed());
    let batches = samples.len().div_ceil(BATCH) as u64 * u64::from(args.epochs);
    let bar = progress_bar(batches).with_message("batches");
    for epoch in 1..=args.epochs {
        samples.shuffle(&mut rng);
        let mut total_error = 0.0;
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                total_error += f64::from(backpropagate(
                    &weights,
                    &mut gradient,
                    args.output,
                    sample,
                    rng.random::<u8>().into(),
                ));
            }
            adam.step(
                &mut weights,
                &mut gradient,
                args.rate * (1.0 - bar.position() as f32 / batches as f32),
            );
            bar.inc(1);
        }
        let training = total_error / samples.len() as f64;
        let unseen = held_out.iter().map(|sample| error(&weights, args.output, sample)).sum::<f32>()
            / held_out.len() as f32;
        bar.suspend(|| say!("epoch {epoch}: squared error {training:.5}, held out {unseen:.5}"))?;
    }
    bar.finish_and_clear();
    let steps = f32::from(args.steps);
    weights
        .inputs
        .as_flattened_mut()
        .iter_mut()
        .for_each(|weight| *weight = (*weight * steps).round() / steps);
    write_file(&args.out, weights.to_bytes())
}
