//! `tables`: builds the endgame tables and prints their totals.

use std::path::PathBuf;

use anyhow::Result;
use fanorona_engine::{TableSummary, Tables};

use crate::report::{progress_bar, say};
use crate::setup::{check_writable, write_file};

#[derive(clap::Args)]
pub struct Args {
    /// The most stones on the board, both sides' together
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(2..=5))]
    stones: u8,
    /// Write the tables here; the game's own are assets/endings.bin
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    if let Some(path) = &args.out {
        check_writable(path)?;
    }
    let bar = progress_bar((1..u64::from(args.stones)).sum()).with_message("tables");
    let file = Tables::build(args.stones.into(), &mut |summary| {
        let TableSummary { stones: (own, foe), wins, draws, losses, longest } = summary;
        bar.suspend(|| _ = say!("table {own}v{foe} win {wins} draw {draws} loss {losses} longest {longest}"));
        bar.inc(1);
    })?;
    bar.finish_and_clear();
    if let Some(path) = args.out {
        write_file(&path, &file)?;
        say!("wrote {} bytes to {}", file.len(), path.display())?;
    }
    Ok(())
}
