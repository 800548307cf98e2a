//! Any bytes on standard input are answered, and `quit` then ends the engine and its searches.

#![no_main]

use std::io::{Seek, Write, copy, sink, stdin};

use libfuzzer_sys::{Corpus, fuzz_target};

// The command line is a program and not a library, so its modules are compiled in. UGI uses only part of them.
#[allow(dead_code)]
#[path = "../../crates/cli/src/commands/perft.rs"]
mod commands;
#[allow(dead_code)]
#[path = "../../crates/cli/src/report.rs"]
mod report;
#[allow(dead_code)]
#[path = "../../crates/cli/src/setup.rs"]
mod setup;
#[path = "../../crates/cli/src/ugi/mod.rs"]
mod ugi;

/// A larger table is a fair request that would break the memory cap.
const FAIR_BUT_TOO_LARGE_MIB: std::ops::RangeInclusive<usize> = 65..=setup::MAX_HASH_MIB;

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if String::from_utf8_lossy(bytes).lines().any(asks_for_much_memory) {
        return Corpus::Reject;
    }
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(&[bytes, b"\nquit\n"].concat()).unwrap();
    input.rewind().unwrap();
    rustix::stdio::dup2_stdin(&input).unwrap();
    ugi::run(None).unwrap();
    // What follows an early `quit` must not reach the next run.
    copy(&mut stdin(), &mut sink()).unwrap();
    Corpus::Keep
});

fn asks_for_much_memory(line: &str) -> bool {
    let mut numbers = line.split_whitespace().flat_map(str::parse);
    line.to_ascii_lowercase().contains("hash") && numbers.any(|mib| FAIR_BUT_TOO_LARGE_MIB.contains(&mib))
}
