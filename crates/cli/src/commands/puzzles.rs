//! `puzzles`: mines puzzles from self-play.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fanorona_coach::{Miner, Puzzle, Puzzles, Theme};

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
    /// Keep the puzzles of this file, and add only longer forcing lines to them
    #[arg(long, value_name = "FILE")]
    add_to: Option<PathBuf>,
}

pub fn run(Args { out, count, seed, add_to }: Args) -> Result<()> {
    check_writable(&out)?;
    let mut miner = Miner::new(setup::engine(HASH_MIB), seed);
    let (mut header, mut known) = (String::new(), Vec::new());
    if let Some(path) = &add_to {
        (header, known) =
            read(path).with_context(|| format!("cannot read puzzles from {}", path.display()))?;
        miner = miner.only_forcing_lines(&known);
    }
    let bar = progress_bar(count as u64).with_message("puzzles");
    let (mut puzzles, mut games) = (Vec::new(), 0);
    while puzzles.len() < count {
        puzzles.extend(miner.mine_game());
        games += 1;
        bar.set_position(puzzles.len() as u64);
    }
    bar.finish_and_clear();
    puzzles.truncate(count);
    puzzles.extend(known);
    puzzles.sort_by_key(|puzzle| puzzle.rating);

    let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle},\n")).collect();
    let command = format!("fanorona-cli puzzles --count {count} --seed {seed}");
    header += &match add_to {
        Some(_) => format!("// Added to by `{command} --add-to`.\n"),
        None => format!("// Written by `{command}`. Ratings and themes are computed.\n"),
    };
    write_file(&out, format!("{header}[\n{lines}]\n"))?;
    for theme in Theme::ALL {
        say!("{theme:?} {}", puzzles.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count())?;
    }
    Ok(say!("wrote {count} puzzles from {games} games to {}", out.display())?)
}

/// A file's opening comments, and its puzzles.
fn read(path: &Path) -> Result<(String, Vec<Puzzle>)> {
    let text = std::fs::read_to_string(path)?;
    let header = text.split_inclusive('\n').take_while(|line| line.starts_with("//")).collect();
    Ok((header, text.parse::<Puzzles>()?.all().to_vec()))
}
