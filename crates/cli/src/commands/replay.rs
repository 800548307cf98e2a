//! `replay`: checks a record, and prints how each of its games ends.

use std::fs::File;
use std::io::{BufWriter, Read, Write, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fanorona_records::{MAX_BYTES, read, to_fragment, write};

#[derive(clap::Args)]
pub struct Args {
    /// The record (.fgn), or - for standard input
    file: PathBuf,
    /// Print the games again, in the clean form
    #[arg(long, conflicts_with = "link")]
    record: bool,
    /// Print what follows the # in each game's link
    #[arg(long)]
    link: bool,
}

pub fn run(args: Args) -> Result<()> {
    let name = args.file.display();
    let bytes = read_bounded(&args.file).with_context(|| format!("cannot read {name}"))?;
    let import = read(&bytes).with_context(|| name.to_string())?;
    for warning in &import.warnings {
        eprintln!("warning: {name}: {warning}");
    }
    let mut out = BufWriter::new(stdout().lock());
    if args.record {
        write!(out, "{}", write(&import.records))?;
    } else {
        for (number, record) in (1..).zip(&import.records) {
            let game = record.game();
            if args.link {
                writeln!(out, "{}", to_fragment(&game))?;
            } else {
                writeln!(out, "game {number}\nposition {}\nresult {}", game.position(), record.result)?;
            }
        }
    }
    Ok(out.flush()?)
}

/// Stops one byte past the limit: enough for the reader to refuse a file of any size.
fn read_bounded(path: &Path) -> std::io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
