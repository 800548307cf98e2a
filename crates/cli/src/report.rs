//! Text and progress bars shared by the commands.

use std::time::Duration;

use fanorona_engine::{Ending, Outcome, Turn};
use indicatif::{ProgressBar, ProgressStyle};

/// Like `println!`, but returns the error where that would panic on a closed pipe.
macro_rules! say {
    ($($argument:tt)*) => {{
        use std::io::Write as _;
        writeln!(std::io::stdout(), $($argument)*)
    }};
}
pub(crate) use say;

/// Drawn on standard error, and only if that is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

pub fn per_second(count: u64, elapsed: Duration) -> u64 {
    (count as f64 / elapsed.as_secs_f64().max(1e-6)) as u64
}

pub fn turn_list(turns: &[Turn]) -> String {
    turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
}

pub fn describe(outcome: Outcome) -> String {
    let reason = match outcome.reason {
        Ending::NoStones => "the last stone is taken",
        Ending::Blocked => "the side to move is blocked",
        Ending::Repetition => "the same position stands for the third time",
        Ending::NoCaptures => "25 turns each have passed without a capture",
        Ending::ThreeInARow => "three in a row",
    };
    match outcome.winner {
        Some(side) => format!("{outcome}, {side} wins: {reason}"),
        None => format!("{outcome}, a draw: {reason}"),
    }
}
