//! Text and progress bars shared by the commands.

use std::cmp::Ordering;
use std::io::Write;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use fanorona_engine::{Ending, Outcome, Turn};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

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

/// How a job of unknown length stands, on standard error: one changing line in a terminal, and elsewhere a new one
/// now and then.
pub struct Status {
    spinner: ProgressBar,
    logged: Mutex<Instant>,
}

impl Status {
    const LOG_INTERVAL: Duration = Duration::from_secs(20);

    pub fn new() -> Status {
        let style = ProgressStyle::with_template("{spinner} {elapsed_precise} {wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner());
        let spinner = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
        spinner.enable_steady_tick(Duration::from_millis(250));
        Status { spinner, logged: Mutex::new(Instant::now()) }
    }

    pub fn show(&self, text: String) {
        if !self.spinner.is_hidden() {
            self.spinner.set_message(text);
        } else if let Ok(mut logged) = self.logged.lock()
            && logged.elapsed() >= Status::LOG_INTERVAL
        {
            *logged = Instant::now();
            _ = writeln!(std::io::stderr(), "{text}");
        }
    }

    /// Prints a line that stays, on standard output. The job goes on if nobody reads it.
    pub fn say(&self, text: String) {
        self.spinner.suspend(|| _ = say!("{text}"));
    }
}

pub fn per_second(count: u64, elapsed: Duration) -> u64 {
    (count as f64 / elapsed.as_secs_f64().max(1e-6)) as u64
}

pub fn turn_list(turns: &[Turn]) -> String {
    turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
}

/// A value for the side to move, given as how it compares with a draw.
pub fn value_name(value: Ordering) -> &'static str {
    match value {
        Ordering::Greater => "win",
        Ordering::Equal => "draw",
        Ordering::Less => "loss",
    }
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
