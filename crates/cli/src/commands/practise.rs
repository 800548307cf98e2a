//! `practise`: writes training samples for the networks that guide the solver.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fanorona_engine::bitboard::{STRIDE, indices};
use fanorona_engine::{Point, Position, Rules, Side, Variant};
use fanorona_proof::{Endings, Guide, Lesson, Solver};
use rayon::prelude::*;

use crate::arena::rng_for;
use crate::learning::Sample;
use crate::report::{progress_bar, say};
use crate::setup::{JobsArgs, check_writable, read_network, write_file};

/// Each line has a hash table of its own, so that it does not depend on the others.
const MEMORY: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Args {
    /// The samples file to write, for positions where the claiming side moves
    ours: PathBuf,
    /// The same for the other side
    theirs: PathBuf,
    /// How many lines of play to follow
    #[arg(long, default_value_t = 50_000, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    lines: u64,
    /// Nodes to search at each position
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    nodes: u64,
    /// The two networks to search with [default: the engine's evaluation]
    #[arg(long, num_args = 2, value_names = ["OURS", "THEIRS"], action = clap::ArgAction::Set)]
    networks: Vec<PathBuf>,
    /// The same seed gives the same files, on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: JobsArgs,
}

pub fn run(args: Args, tables: Option<&Path>) -> Result<()> {
    check_writable(&args.ours)?;
    check_writable(&args.theirs)?;
    args.jobs.apply()?;
    let guide = match args.networks.as_slice() {
        [ours, theirs] => Some(Guide { ours: read_network(ours)?, theirs: read_network(theirs)? }),
        _ => None,
    };
    let endings = Endings::open(tables.context("practice needs tables: give --tables DIR")?)?;
    let bar = progress_bar(args.lines).with_message("lines");
    let lines = (0..args.lines).into_par_iter().map(|line| {
        bar.inc(1);
        let solver = Solver::new(Rules::STANDARD, &endings, MEMORY)?.with_guide(guide.as_ref());
        Ok(solver.practise(args.nodes, &mut rng_for(args.seed, line)))
    });
    let lines = lines.collect::<Result<Vec<_>>>()?;
    bar.finish_and_clear();
    for (path, is_ours) in [(&args.ours, true), (&args.theirs, false)] {
        let (mut file, mut count) = (Vec::new(), 0);
        for lesson in lines.iter().flatten().filter(|lesson| lesson.is_ours == is_ours) {
            sample(lesson)?.write(&mut file);
            count += 1;
        }
        write_file(path, file)?;
        say!("wrote {count} samples to {}", path.display())?;
    }
    Ok(())
}

fn sample(&Lesson { board, value, .. }: &Lesson) -> Result<Sample> {
    let point = |bit| Point::new((bit % STRIDE) as u8, (bit / STRIDE) as u8);
    let [own, foe] = [board.own, board.foe].map(|stones| indices(stones).map(point).collect());
    Ok(Sample { position: Position::new(Variant::Tsivy, own, foe, Side::White)?, value })
}
