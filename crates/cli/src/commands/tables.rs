//! `tables`: builds the endgame tables and prints their totals.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fanorona_engine::{TableSummary, Tables};
use fanorona_proof::{Building, Endings, MAX_STONES, Stage, Totals};

use crate::report::{Status, progress_bar, say};
use crate::setup::{JobsArgs, TABLES, check_writable, write_file};

#[derive(clap::Args)]
pub struct Args {
    /// The most stones on the board, both sides' together
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(2..=MAX_STONES as i64))]
    stones: u8,
    /// Up to five stones, a file such as the game's own assets/endings.bin. For more, a folder, where a
    /// build that was stopped goes on
    #[arg(long, value_name = "FILE|DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    jobs: JobsArgs,
}

pub fn run(args: Args) -> Result<()> {
    let stones = args.stones.into();
    if stones <= TABLES.stones() {
        return build_file(stones, args.out);
    }
    args.jobs.apply()?;
    build_folder(stones, &args.out.context("tables of more than five stones need a folder: give --out DIR")?)
}

fn build_file(stones: usize, out: Option<PathBuf>) -> Result<()> {
    if let Some(path) = &out {
        check_writable(path)?;
    }
    let bar = progress_bar((1..stones as u64).sum()).with_message("tables");
    let file = Tables::build(stones, &mut |summary| {
        let TableSummary { stones: (own, foe), wins, draws, losses, longest } = summary;
        bar.suspend(|| _ = say!("table {own}v{foe} win {wins} draw {draws} loss {losses} longest {longest}"));
        bar.inc(1);
    })?;
    bar.finish_and_clear();
    if let Some(path) = out {
        write_file(&path, &file)?;
        say!("wrote {} bytes to {}", file.len(), path.display())?;
    }
    Ok(())
}

fn build_folder(stones: usize, folder: &Path) -> Result<()> {
    let status = Status::new();
    let endings = Endings::build_in(folder, stones, &mut |news| match news {
        Building::At(table, Stage::Captures) => status.show(format!("table {table}: captures")),
        Building::At(table, Stage::Distance(turns)) => {
            status.show(format!("table {table}: distance {turns}"))
        }
        Building::At(table, Stage::Verifying) => status.show(format!("table {table}: verifying")),
        Building::Kept(table) => status.say(format!("table {table} kept")),
        Building::Done(table, Totals { wins, draws, losses, too_slow }) => {
            status.say(format!("table {table} win {wins} draw {draws} loss {losses} slow {too_slow}"));
        }
    })?;
    drop(status);
    Ok(say!("{} bytes of tables are in {}", endings.bytes(), folder.display())?)
}
