//! `puzzles`: mines puzzles from self-play.

use std::path::PathBuf;

use anyhow::Result;
use fanorona_coach::{Miner, Theme};

use crate::report::{progress_bar, say};
use crate::setup::{self, check_writable, up_to, write_file};

/// Small, since it is cleared before every search.
const HASH_MIB: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write; the game's own is assets/puzzles.ron
    out: PathBuf,
    /// How many puzzles to find
    #[arg(long, default_value_t = 1200, value_parser = up_to::<100_000>)]
    count: usize,
    /// With the same engine, the same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(Args { out, count, seed }: Args) -> Result<()> {
    check_writable(&out)?;
    let mut miner = Miner::new(setup::engine(HASH_MIB), seed);
    let bar = progress_bar(count as u64).with_message("puzzles");
    let (mut puzzles, mut games) = (Vec::new(), 0);
    while puzzles.len() < count {
        puzzles.extend(miner.mine_game());
        games += 1;
        bar.set_position(puzzles.len() as u64);
    }
    bar.finish_and_clear();
    puzzles.truncate(count);
    puzzles.sort_by_key(|puzzle| puzzle.rating);

    let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle},\n")).collect();
    let command = format!("fanorona-cli puzzles --count {count} --seed {seed}");
    write_file(&out, format!("// Written by `{command}`. Ratings and themes are computed.\n[\n{lines}]\n"))?;
    for theme in Theme::ALL {
        say!("{theme:?} {}", puzzles.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count())?;
    }
    Ok(say!("wrote {count} puzzles from {games} games to {}", out.display())?)
}
