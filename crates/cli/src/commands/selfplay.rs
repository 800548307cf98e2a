//! `selfplay`: writes training samples.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use fanorona_engine::network::{Network, Weights};
use rayon::prelude::*;

use crate::arena::rng_for;
use crate::learning::play_game;
use crate::report::{progress_bar, say};
use crate::setup::{self, JobsArgs, check_writable, read_network, write_file};

#[derive(clap::Args)]
pub struct Args {
    /// The samples file to write
    out: PathBuf,
    /// How many games to play
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    games: u64,
    /// Nodes to search for each turn
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// The network to play with [default: one that has learned nothing]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// The same seed gives the same file, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: JobsArgs,
}

pub fn run(args: Args) -> Result<()> {
    check_writable(&args.out)?;
    args.jobs.apply()?;
    let network = match &args.network {
        Some(path) => read_network(path)?,
        None => Arc::new(Network::from_bytes(&Weights::zeroed().to_bytes())?),
    };
    let new_engine = || {
        let mut engine = setup::engine(1);
        engine.set_network(network.clone());
        engine
    };
    let bar = progress_bar(args.games).with_message("games");
    let games = (0..args.games).into_par_iter().map_init(new_engine, |engine, game| {
        bar.inc(1);
        play_game(engine, args.nodes, &mut rng_for(args.seed, game))
    });
    let samples = games.collect::<Result<Vec<_>>>()?.concat();
    bar.finish_and_clear();
    let mut file = Vec::new();
    samples.iter().for_each(|sample| sample.write(&mut file));
    write_file(&args.out, file)?;
    Ok(say!("wrote {} samples to {}", samples.len(), args.out.display())?)
}
