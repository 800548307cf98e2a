//! `practise`: writes training samples for the networks that guide the solver.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fanorona_engine::bitboard::{STRIDE, indices};
use fanorona_engine::{Game, Point, Position, Rules, Side, Variant};
use fanorona_proof::{Claim, Endings, Goal, Guide, Lesson, Solver};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rayon::prelude::*;

use crate::arena::rng_for;
use crate::learning::Sample;
use crate::report::{progress_bar, say};
use crate::setup::{self, JobsArgs, check_writable, parse_side, read_network, write_file};

const MEMORY: usize = 1 << 30;

/// A line that is given no start begins after up to this many random turns.
const RANDOM_TURNS: usize = 10;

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
    /// Practise wins, and not holds
    #[arg(long)]
    wins: bool,
    /// The claiming side, white or black [default: either]
    #[arg(long, value_parser = parse_side)]
    side: Option<Side>,
    /// Turns after which lines start, such as "e2-e3A f4-e5W". It may be repeated [default: random turns]
    #[arg(long)]
    turns: Vec<String>,
    /// Nodes to search after each --turns first, so that lines go where a proof would
    #[arg(long, value_name = "NODES", default_value_t = 1_000_000)]
    survey: u64,
    /// The two networks to search with [default: the built-in ones]
    #[arg(long, num_args = 2, value_names = ["OURS", "THEIRS"], action = clap::ArgAction::Set)]
    networks: Vec<PathBuf>,
    /// The same seed gives the same files, on one core
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: JobsArgs,
}

pub fn run(args: Args, tables: Option<&Path>) -> Result<()> {
    check_writable(&args.ours)?;
    check_writable(&args.theirs)?;
    args.jobs.apply()?;
    let starts = args.turns.iter().map(|turns| setup::game(Rules::STANDARD, None, turns.split_whitespace()));
    let starts = starts.collect::<Result<Vec<_>>>()?;
    let goal = if args.wins { Goal::Win } else { Goal::Hold };
    let sides = args.side.map_or(Side::ALL.to_vec(), |side| vec![side]);
    let endings = Endings::open(tables.context("practice needs tables: give --tables DIR")?)?;
    let guide = match args.networks.as_slice() {
        [ours, theirs] => &Guide { ours: read_network(ours)?, theirs: read_network(theirs)? },
        _ => Guide::built_in(goal, endings.stones()),
    };

    let solver = Solver::new(Rules::STANDARD, &endings, MEMORY)?.with_guide(goal, guide);
    for (turns, start) in args.turns.iter().zip(&starts) {
        for claim in sides.iter().map(|&side| Claim { side, goal }) {
            let cost = solver.survey(start.position(), claim, args.survey);
            say!("after {turns}, \"{claim}\" may need {cost:.1e} nodes")?;
        }
    }
    let bar = progress_bar(args.lines).with_message("lines");
    let lines = (0..args.lines).into_par_iter().map(|line| {
        bar.inc(1);
        let rng = &mut rng_for(args.seed, line);
        let start = starts.choose(rng).map_or_else(|| random_start(rng), |game| Ok(game.position()))?;
        let side = sides[rng.random_range(0..sides.len())];
        Ok(solver.practise(start, Claim { side, goal }, args.nodes, rng))
    });
    let lines = lines.collect::<Result<Vec<_>>>()?;
    bar.finish_and_clear();
    for (path, is_ours) in [(&args.ours, true), (&args.theirs, false)] {
        // Lines share their first positions, which would otherwise outweigh all the rest.
        let (mut file, mut seen) = (Vec::new(), HashSet::new());
        for lesson in lines.iter().flatten().filter(|lesson| lesson.is_ours == is_ours) {
            if seen.insert(lesson.board) {
                sample(lesson)?.write(&mut file);
            }
        }
        write_file(path, file)?;
        say!("wrote {} samples to {}", seen.len(), path.display())?;
    }
    Ok(())
}

fn random_start(rng: &mut impl Rng) -> Result<Position> {
    let mut game = Game::new(Rules::STANDARD);
    for _ in 0..rng.random_range(1..=RANDOM_TURNS) {
        let Some(turn) = game.legal_turns().choose(rng).cloned() else { break };
        game.play_turn(&turn)?;
    }
    Ok(game.position())
}

fn sample(&Lesson { board, value, .. }: &Lesson) -> Result<Sample> {
    let point = |bit| Point::new((bit % STRIDE) as u8, (bit / STRIDE) as u8);
    let [own, foe] = [board.own, board.foe].map(|stones| indices(stones).map(point).collect());
    Ok(Sample { position: Position::new(Variant::Tsivy, own, foe, Side::White)?, value })
}
