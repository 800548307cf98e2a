//! `tree`: builds the opening tree.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use fanorona_engine::{Analysis, Game, Limits};
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::arena::rng_for;
use crate::growing_tree::{GrowingTree, key};
use crate::report::{progress_bar, say};
use crate::setup::{self, JobsArgs, check_writable, write_file};

/// Positions are added this many at a time, whatever the number of cores.
const BATCH: usize = 32;

/// The best turns are searched again, more deeply.
const BEST_TURNS: usize = 3;
const HASH_MIB: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write; the game's own is assets/openings.txt
    out: PathBuf,
    /// How many positions it holds
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    positions: u32,
    /// The most turns that lead to one of them, both sides' counted
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(..=20))]
    turns: u8,
    /// Nodes to search in each: half for all of its turns, and half for the best three
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
    /// Picks among equally sound lines; the same seed gives the same file, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: JobsArgs,
}

pub fn run(args: Args) -> Result<()> {
    check_writable(&args.out)?;
    args.jobs.apply()?;
    let (mut tree, mut rng, wanted) =
        (GrowingTree::default(), rng_for(args.seed, 0), args.positions as usize);
    let bar = progress_bar(wanted as u64).with_message("positions");
    loop {
        let (mut frontier, mut seen) = (tree.frontier(args.turns.into())?, HashSet::new());
        frontier.shuffle(&mut rng);
        frontier.sort_by_key(|&(cost, _)| cost);
        let games = frontier.into_iter().map(|(_, game)| game);
        let fresh = games.filter(|game| game.outcome().is_none() && seen.insert(key(game.position())));
        let batch: Vec<_> = fresh.take(BATCH.min(wanted - tree.len())).collect();
        if batch.is_empty() {
            break;
        }
        let analyses: Vec<_> = batch.par_iter().map(|game| analyse(game, args.nodes)).collect();
        batch.into_iter().zip(analyses).try_for_each(|(game, analysis)| tree.add(game, analysis))?;
        tree.back_up();
        bar.set_position(tree.len() as u64);
    }
    bar.finish_and_clear();
    let heading = "# Written by `fanorona-cli tree`. Position; depth; each turn, its score and the play that answers it.\n";
    write_file(&args.out, heading.to_owned() + &tree.entries().collect::<String>())?;
    Ok(say!("wrote {} positions to {}", tree.len(), args.out.display())?)
}

/// Every turn's line. Sorting them is left to the tree.
fn analyse(game: &Game, nodes: u64) -> Analysis {
    let mut engine = setup::engine(HASH_MIB);
    let mut search = |lines| {
        engine.analyse(game, Limits { depth: None, nodes: Some(nodes / 2), lines }, &|| false, &mut |_| {})
    };
    let (mut all, best) = (search(usize::MAX), search(BEST_TURNS));
    if let Some(last) = best.lines.last()
        && best.depth > all.depth
    {
        for line in &mut all.lines {
            match best.lines.iter().find(|deeper| deeper.turns[0] == line.turns[0]) {
                Some(deeper) => line.clone_from(deeper),
                // The deeper search found it no better than these.
                None => line.score = line.score.min(last.score),
            }
        }
    }
    all
}
