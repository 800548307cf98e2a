//! `forcing`: a benchmark of wins by a run of forced captures, and the mining of it.

use std::cell::Cell;
use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fanorona_coach::REVIEW_NODES;
use fanorona_engine::{Analysis, Limits, Rules, Score};
use rayon::prelude::*;

use crate::arena::rng_for;
use crate::forced_wins::mine_game;
use crate::report::{progress_bar, say, turn_list};
use crate::setup::{self, DEFAULT_HASH_MIB, JobsArgs, check_writable, write_file};

#[derive(clap::Args)]
pub struct Args {
    /// A won position on each line; the engine's own suite is crates/engine/tests/data/forcing.txt
    suite: PathBuf,
    /// Nodes to search in each position
    #[arg(long, default_value_t = REVIEW_NODES)]
    nodes: u64,
    /// First write the suite afresh, from this many games
    #[arg(long, value_name = "GAMES", value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    mine: Option<u64>,
    /// Picks those games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: JobsArgs,
}

pub fn run(args: Args) -> Result<()> {
    args.jobs.apply()?;
    if let Some(games) = args.mine {
        check_writable(&args.suite)?;
        write_file(&args.suite, mine(games, args.seed)?)?;
    }
    let text = std::fs::read_to_string(&args.suite)
        .with_context(|| format!("cannot read {}", args.suite.display()))?;
    let lines: Vec<_> =
        text.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty()).collect();
    let proofs = lines.par_iter().map(|line| nodes_to_prove(line, args.nodes)).collect::<Result<Vec<_>>>()?;
    for (line, _) in lines.iter().zip(&proofs).filter(|(_, proof)| proof.is_none()) {
        say!("missed {line}")?;
    }
    let mut nodes: Vec<_> = proofs.into_iter().flatten().collect();
    nodes.sort_unstable();
    let median = nodes.get(nodes.len() / 2).unwrap_or(&0);
    Ok(say!("found {} of {} wins, in a median of {median} nodes", nodes.len(), lines.len())?)
}

fn nodes_to_prove(line: &str, nodes: u64) -> Result<Option<u64>> {
    let game = setup::game(Rules::STANDARD, line.split(';').next(), [])
        .with_context(|| format!("in `{line:.60}`"))?;
    let is_won =
        |analysis: &Analysis| analysis.lines.first().is_some_and(|line| matches!(line.score, Score::Win(_)));
    let (limits, proved) = (Limits { nodes: Some(nodes), ..Limits::default() }, Cell::new(false));
    let mut engine = setup::engine(DEFAULT_HASH_MIB);
    let analysis = engine.analyse(&game, limits, &|| proved.get(), &mut |so_far| proved.set(is_won(so_far)));
    Ok(is_won(&analysis).then_some(analysis.nodes))
}

fn mine(games: u64, seed: u64) -> Result<String> {
    let bar = progress_bar(games).with_message("games");
    let found =
        (0..games).into_par_iter().map(|game| mine_game(&mut rng_for(seed, game))).inspect(|_| bar.inc(1));
    let found = found.collect::<Result<Vec<_>>>()?;
    bar.finish_and_clear();
    let mut text = format!(
        "# Written by `fanorona-cli forcing --mine {games} --seed {seed}`. Position; a winning run.\n"
    );
    let mut seen = HashSet::new();
    for (position, run) in found.into_iter().flatten().filter(|&(position, _)| seen.insert(position)) {
        text += &format!("{position}; {}\n", turn_list(&run));
    }
    Ok(text)
}
