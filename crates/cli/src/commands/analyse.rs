//! `analyse`: the best lines in one position.

use std::time::{Duration, Instant};

use anyhow::Result;
use fanorona_engine::{Limits, Score};
use indicatif::ProgressBar;

use crate::report::{describe, say, turn_list};
use crate::setup::{self, GameArgs, MAX_HASH_MIB, MAX_THREADS, TABLES, up_to};

const DEFAULT_TIME_MS: u64 = 2000;

#[derive(clap::Args)]
pub struct Args {
    /// How many of the best turns to show
    #[arg(long, default_value_t = 3, value_parser = up_to::<100_000>)]
    lines: usize,
    /// Stop at this depth, in whole turns
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Stop after this many nodes
    #[arg(long)]
    nodes: Option<u64>,
    /// Stop after this long [default: 2000, if there is no other limit]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Memory for the hash table
    #[arg(long, value_name = "MIB", default_value_t = 64, value_parser = up_to::<MAX_HASH_MIB>)]
    hash: usize,
    /// Threads to search with
    #[arg(long, default_value_t = 1, value_parser = up_to::<MAX_THREADS>)]
    threads: usize,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args) -> Result<()> {
    let game = args.game.game()?;
    let position = game.position();
    say!("{position}")?;
    if let Some(outcome) = game.outcome() {
        return Ok(say!("The game is over: {}.", describe(outcome))?);
    }
    let mover = position.side_to_move();
    match TABLES.score(game.rules(), position) {
        Some(Score::Win(turns)) => say!("Tables: {mover} wins in {turns}.")?,
        Some(Score::Loss(turns)) => say!("Tables: {mover} loses in {turns}.")?,
        Some(Score::Stones(_)) => say!("Tables: a draw.")?,
        None => {}
    }

    let mut engine = setup::engine(args.hash);
    engine.set_threads(args.threads);
    let limits = Limits { depth: args.depth, nodes: args.nodes, lines: args.lines };
    let is_unlimited = args.depth.is_none() && args.nodes.is_none();
    let time = args.movetime.or(is_unlimited.then_some(DEFAULT_TIME_MS)).map(Duration::from_millis);
    let (began, spinner) = (Instant::now(), ProgressBar::new_spinner());
    let analysis =
        engine.analyse(&game, limits, &|| time.is_some_and(|time| began.elapsed() >= time), &mut |so_far| {
            spinner.set_message(format!("depth {}", so_far.depth));
        });
    spinner.finish_and_clear();

    let (depth, nodes, time) = (analysis.depth, analysis.nodes, began.elapsed().as_millis());
    say!("Depth {depth}, {nodes} nodes, {time} ms. Scores are in stones, for {mover}.")?;
    for line in &analysis.lines {
        let score = match line.score {
            Score::Stones(hundredths) => format!("{:+.2}", f64::from(hundredths) / 100.0),
            Score::Win(turns) => format!("win in {turns}"),
            Score::Loss(turns) => format!("loss in {turns}"),
        };
        say!("{score:>10}  {}", turn_list(&line.turns))?;
    }
    Ok(())
}
