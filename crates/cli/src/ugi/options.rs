//! What `setoption` can change.

use std::fmt::Display;

use anyhow::{Context, Result, anyhow, bail};
use fanorona_engine::{Blocked, Chain, FirstCapture, Level, Opponent, Rating, Rules, Variant};

use crate::setup::{DEFAULT_HASH_MIB, MAX_HASH_MIB, MAX_THREADS, parse_side, up_to};

/// How the protocol writes an empty string.
pub const NO_PATH: &str = "<empty>";

#[derive(Clone, Copy)]
pub struct Options {
    pub rules: Rules,
    /// `None` is full strength.
    pub level: Option<Level>,
    pub rating: Option<Rating>,
    pub own_book: bool,
    pub seed: u64,
    pub hash_mib: usize,
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            rules: Rules::STANDARD,
            level: None,
            rating: None,
            own_book: true,
            seed: 0,
            hash_mib: DEFAULT_HASH_MIB,
            threads: 1,
        }
    }
}

impl Options {
    /// Who plays, unless it is the engine at full strength.
    pub fn opponent(&self) -> Option<Opponent> {
        self.rating.map(Opponent::from).or(self.level.map(Opponent::from))
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        self.assign(&name.to_ascii_lowercase(), &value.to_ascii_lowercase())
            .with_context(|| format!("option {name:.40}"))
    }

    fn assign(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "variant" => self.rules.variant = value.parse()?,
            "chain" => self.rules.chain = value.parse()?,
            "firstcapture" => self.rules.first_capture = value.parse()?,
            "blocked" => self.rules.blocked = value.parse()?,
            "vela" if value == "none" => self.rules.vela = None,
            "vela" => self.rules.vela = Some(parse_side(value).map_err(|error| anyhow!("{error}, none"))?),
            "level" if value == "full" => self.level = None,
            "level" => self.level = Some(value.parse().map_err(|error| anyhow!("{error}, full"))?),
            "rating" if value.parse() == Ok(0) => self.rating = None,
            "rating" => self.rating = Some(value.parse().map_err(|error| anyhow!("{error}, or 0 for none"))?),
            "ownbook" => self.own_book = value.parse().ok().context("expected true or false")?,
            "seed" => self.seed = value.parse().ok().context("expected a whole number from 0 to 2^64 - 1")?,
            "hash" => self.hash_mib = up_to::<MAX_HASH_MIB>(value)?,
            "threads" => self.threads = up_to::<MAX_THREADS>(value)?,
            _ => bail!("there is no such option"),
        }
        Ok(())
    }
}

/// The `option` lines that answer `ugi`.
pub fn declarations() -> String {
    let levels: Vec<_> =
        ["full".to_owned()].into_iter().chain(Level::ALL.map(|level| level.to_string())).collect();
    [
        combo("Variant", &Variant::ALL),
        combo("Chain", &Chain::ALL),
        combo("FirstCapture", &FirstCapture::ALL),
        combo("Blocked", &Blocked::ALL),
        combo("Vela", &["none", "white", "black"]),
        combo("Level", &levels),
        format!("option name Rating type spin default 0 min 0 max {}", Rating::MAX),
        "option name OwnBook type check default true".to_owned(),
        format!("option name Seed type spin default 0 min 0 max {}", i64::MAX),
        format!("option name Hash type spin default {DEFAULT_HASH_MIB} min 1 max {MAX_HASH_MIB}"),
        format!("option name Threads type spin default 1 min 1 max {MAX_THREADS}"),
        format!("option name Tables type string default {NO_PATH}"),
    ]
    .join("\n")
}

/// The first value is the default.
fn combo(name: &str, values: &[impl Display]) -> String {
    let choices: String = values.iter().map(|value| format!(" var {value}")).collect();
    format!("option name {name} type combo default {}{choices}", values[0])
}
