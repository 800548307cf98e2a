//! `solve`: a position's value, proved and checked.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use fanorona_engine::{Game, Position, Side};
use fanorona_proof::{Error, Progress, Proof, Solver};

use super::check::{QUICK_STONES, check_and_report, endings};
use crate::report::{Status, say};
use crate::setup::{GameArgs, JobsArgs, check_writable, parse_side, up_to};

pub const MAX_MEMORY_MIB: usize = 1 << 20;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Args {
    /// Write the proof here
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Go on from this file, and save to it now and then, at the end and when stopped. It serves any position
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// The time between checkpoints
    #[arg(long, value_name = "SECONDS", default_value_t = 600, requires = "checkpoint")]
    save_every: u64,
    /// Memory for the search and the proof, besides the tables
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = up_to::<MAX_MEMORY_MIB>)]
    memory: usize,
    /// Ask only whether this side (white or black) can avoid losing. The last line may then be a bound
    #[arg(long, value_name = "SIDE", value_parser = parse_side)]
    holds: Option<Side>,
    /// Stop after about this many more nodes
    #[arg(long)]
    nodes: Option<u64>,
    #[command(flatten)]
    jobs: JobsArgs,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args, tables: Option<&Path>) -> Result<()> {
    let game = args.game.game()?;
    ensure!(!has_repeated(&game), "a position has stood twice in these turns, and a proof knows no history");
    [&args.proof, &args.checkpoint].into_iter().flatten().try_for_each(|path| check_writable(path))?;
    args.jobs.apply()?;
    let (rules, position) = (game.rules(), game.position());
    let stones = Side::ALL.map(|side| position.stones(side).len()).iter().sum();
    let endings = endings(tables, rules, QUICK_STONES.min(stones))?;
    let mut solver = Solver::new(rules, &endings, args.memory.saturating_mul(1 << 20))?;
    say!("{position}")?;

    if let Some(path) = &args.checkpoint {
        if path.exists() {
            solver = solver.resume(path)?;
            say!("Going on after {} nodes.", solver.nodes())?;
        }
        // A second signal ends the program at once, and leaves the last checkpoint.
        ctrlc::set_handler(|| {
            if IS_INTERRUPTED.swap(true, Relaxed) {
                std::process::exit(1);
            }
        })?;
    }
    let proof = search(&mut solver, position, &args);
    if let Some(path) = &args.checkpoint {
        solver.save(path)?;
    }
    let nodes = solver.nodes();
    drop(solver);
    let proof = match proof {
        Err(Error::Stopped) if args.checkpoint.is_some() => {
            bail!("stopped after {nodes} nodes: the same command goes on from there")
        }
        Err(Error::Stopped) => bail!("stopped after {nodes} nodes"),
        Err(error @ Error::ProofTooLarge) => bail!("{error}: give more --memory"),
        other => other?,
    };
    say!("Searched {nodes} nodes, over tables of {} stones.", endings.stones())?;
    if let Some(path) = &args.proof {
        proof.write(path)?;
    }
    check_and_report(&proof, &endings)
}

fn search(solver: &mut Solver, position: Position, args: &Args) -> Result<Proof, Error> {
    let (status, mut saved) = (Status::new(), Instant::now());
    let last_node = args.nodes.map_or(u64::MAX, |nodes| nodes.saturating_add(solver.nodes()));
    let go_on = |may: bool| if may && !IS_INTERRUPTED.load(Relaxed) { Ok(()) } else { Err(Error::Stopped) };
    let sides = args.holds.map_or(Side::ALL.to_vec(), |side| vec![side]);
    let claims = solver.solve(position, &sides, &mut |solver, Progress { found, claim, nodes_left }| {
        let found: String = found.iter().map(|claim| format!("{claim}; ")).collect();
        status.show(format!("{} nodes: {found}\"{claim}\" may need {nodes_left:.1e} more", solver.nodes()));
        if let Some(path) = &args.checkpoint
            && saved.elapsed() >= Duration::from_secs(args.save_every)
        {
            solver.save(path)?;
            saved = Instant::now();
        }
        go_on(solver.nodes() < last_node)
    })?;
    solver.prove(position, &claims, &mut |lemmas| {
        status.show(format!("writing the proof: {lemmas} lemmas"));
        go_on(true)
    })
}

/// Whether the rule of repetition could end the game sooner than it would from the bare position.
fn has_repeated(game: &Game) -> bool {
    let since_capture = game.turns().len().saturating_sub(game.position().quiet_turns() as usize);
    (since_capture..game.turns().len()).any(|turns| {
        let mut earlier = game.clone();
        earlier.truncate(turns);
        earlier.repetitions() > 1
    })
}
