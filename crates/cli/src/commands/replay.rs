//! `replay`: checks a record, and prints how each of its games ends.

use std::fs::File;
use std::io::{Read, Write, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fanorona_records::{MAX_BYTES, Reader, to_fragment, write};

#[derive(clap::Args)]
pub struct Args {
    /// The record (.fgn, or from Boardspace, Abstract Play or Skud Pai Sho), or - for standard input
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
    let mut reader = Reader::new(&bytes).with_context(|| name.to_string())?;
    // Held back, since a fault in any game refuses the whole file.
    let mut text = String::new();
    for (number, record) in (1..).zip(&mut reader) {
        let record = record.with_context(|| name.to_string())?;
        text += &if args.record {
            format!("{}{}", if number == 1 { "" } else { "\n" }, write([&record]))
        } else if args.link {
            format!("{}\n", to_fragment(&record.game()))
        } else {
            format!("game {number}\nposition {}\nresult {}\n", record.game().position(), record.result)
        };
    }
    for warning in reader.remarks() {
        eprintln!("warning: {name}: {warning}");
    }
    Ok(stdout().lock().write_all(text.as_bytes())?)
}

/// Stops one byte past the limit: enough for the reader to refuse a file of any size.
fn read_bounded(path: &Path) -> std::io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
