//! `perft`: counts the paths from a position.

use std::time::Instant;

use anyhow::Result;
use fanorona_engine::perft;

use crate::report::{per_second, say};
use crate::setup::GameArgs;

/// No count this deep would ever finish.
pub const MAX_PERFT_DEPTH: u32 = 40;

#[derive(clap::Args)]
pub struct Args {
    /// How many whole turns deep
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_PERFT_DEPTH)))]
    depth: u32,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args) -> Result<()> {
    let game = args.game.game()?;
    let began = Instant::now();
    let paths = perft(&game, args.depth, &|| false).unwrap_or_default();
    let elapsed = began.elapsed();
    Ok(say!("time {} ms, {} paths a second\nnodes {paths}", elapsed.as_millis(), per_second(paths, elapsed))?)
}
