//! `bench`: a fixed search of fixed positions. Its node count changes only when the search does.

use std::time::{Duration, Instant};

use anyhow::Result;
use fanorona_engine::{Limits, Rules};

use crate::report::{per_second, say};
use crate::setup::{self, DEFAULT_HASH_MIB};

/// From the set-up to the edge of the tables, with the depth for each.
const POSITIONS: [(&str, u32); 6] = [
    ("BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w", 10),
    ("BBBB1BBBB/BBBBB1BBB/BWBW1B1BW/WWWW1WW1W/WWWWWWWW1 w", 10),
    ("B1B2B1BB/BB4B1B/B7W/W2W2W1W/WW2W2WW w", 12),
    ("3B4B/2W3B1B/1W3B1B1/WW2B4/WW6W w", 13),
    ("1B4B2/4B3B/9/W2W5/2W3W2 b", 14),
    ("1B7/6B2/8B/W1W6/5W3 w", 16),
];

#[derive(clap::Args)]
pub struct Args {
    /// Search every position to this depth, not to its own
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
}

pub fn run(args: Args) -> Result<()> {
    let mut engine = setup::engine(DEFAULT_HASH_MIB);
    let (mut nodes, mut elapsed) = (0, Duration::ZERO);
    for (position, depth) in POSITIONS {
        let game = setup::game(Rules::STANDARD, Some(position), [])?;
        let limits = Limits { depth: args.depth.or(Some(depth)), ..Limits::default() };
        engine.clear();
        let began = Instant::now();
        let analysis = engine.analyse(&game, limits, &|| false, &mut |_| {});
        elapsed += began.elapsed();
        nodes += analysis.nodes;
        say!("depth {:>2} {:>9}  {position}", analysis.depth, analysis.nodes)?;
    }
    Ok(say!("{nodes} nodes {} nps", per_second(nodes, elapsed))?)
}
