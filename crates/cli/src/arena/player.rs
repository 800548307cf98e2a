//! Who can take part in a match, and how each chooses its turns.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use cpu_time::ThreadTime;
use fanorona_engine::network::Network;
use fanorona_engine::{Engine, Game, Level, Limits, Opponent, Rating, Rules, Turn};
use rand::seq::IndexedRandom;

use super::external::External;
use super::rng_for;
use crate::setup::{self, CONTEMPT, MAX_THREADS, up_to};

/// Small, so that clearing it between short games costs little.
const HASH_MIB: usize = 4;

/// What a full-strength player may spend on a turn. Levels and ratings have their own limits.
#[derive(Clone, Copy)]
pub enum Budget {
    Nodes(u64),
    Time(Duration),
    /// The searching thread's processor time, which other load on the machine does not disturb.
    ProcessorTime(Duration),
}

/// A player as the command line names it.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    kind: Kind,
    threads: usize,
    network: Option<Arc<Network>>,
}

#[derive(Clone)]
enum Kind {
    Random,
    Opponent(Opponent),
    Full,
    External(String),
}

impl Entrant {
    fn new(name: &str, kind: Kind) -> Entrant {
        Entrant { name: name.to_owned(), kind, threads: 1, network: None }
    }

    pub fn random() -> Entrant {
        Entrant::new("random", Kind::Random)
    }

    pub fn opponent(name: impl fmt::Display, opponent: impl Into<Opponent>) -> Entrant {
        Entrant::new(&name.to_string(), Kind::Opponent(opponent.into()))
    }

    pub fn level(level: Level) -> Entrant {
        Entrant::opponent(level, level)
    }

    pub fn rated(rating: Rating) -> Entrant {
        Entrant::opponent(rating, rating)
    }

    pub(super) fn player(&self, rules: Rules, budget: Budget) -> Result<Player> {
        let engine = |hash_mib| {
            let mut engine = setup::engine(hash_mib);
            engine.set_threads(self.threads);
            engine.set_contempt(CONTEMPT);
            if let Some(network) = &self.network {
                engine.set_network(network.clone());
            }
            engine
        };
        let strategy = match &self.kind {
            Kind::Random => Strategy::Random,
            Kind::Opponent(opponent) => Strategy::Opponent(engine(0), *opponent),
            Kind::Full => Strategy::Full(engine(HASH_MIB), budget),
            Kind::External(command) => Strategy::External(External::start(command, rules, budget)?),
        };
        Ok(Player { strategy, seed: 0 })
    }
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Entrant> {
        if let Some(command) = text.strip_prefix("ugi:") {
            return Ok(Entrant::new(text, Kind::External(command.to_owned())));
        }
        let mut parts = text.split(',');
        let kind = match parts.next().unwrap_or_default() {
            "random" => Kind::Random,
            "full" => Kind::Full,
            rating if rating.starts_with(|c: char| c.is_ascii_digit()) => {
                Kind::Opponent(rating.parse::<Rating>()?.into())
            }
            level => match level.parse::<Level>() {
                Ok(level) => Kind::Opponent(level.into()),
                Err(error) => bail!("{error}, a rating, random, full, ugi:COMMAND"),
            },
        };
        let mut entrant = Entrant::new(text, kind);
        for setting in parts {
            match setting.split_once('=') {
                Some(("threads", count)) => entrant.threads = up_to::<MAX_THREADS>(count)?,
                Some(("network", path)) => entrant.network = Some(setup::read_network(Path::new(path))?),
                _ => bail!("`{setting}` is neither threads=N nor network=FILE"),
            }
        }
        Ok(entrant)
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.name)
    }
}

pub(super) struct Player {
    strategy: Strategy,
    seed: u64,
}

enum Strategy {
    Random,
    Opponent(Engine, Opponent),
    Full(Engine, Budget),
    External(External),
}

impl Player {
    pub fn begin_game(&mut self, seed: u64) -> Result<()> {
        self.seed = seed;
        match &mut self.strategy {
            Strategy::Full(engine, _) => engine.clear(),
            Strategy::External(external) => external.begin_game(seed)?,
            Strategy::Random | Strategy::Opponent(..) => {}
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &Game) -> Result<Turn> {
        let turn = match &mut self.strategy {
            Strategy::Random => {
                game.legal_turns().choose(&mut rng_for(self.seed, game.turns().len() as u64)).cloned()
            }
            Strategy::Opponent(engine, opponent) => engine.think(game, *opponent, self.seed, &|| false),
            Strategy::Full(engine, budget) => search(engine, game, *budget),
            Strategy::External(external) => Some(external.choose(game)?),
        };
        turn.context("the player gave no turn")
    }
}

fn search(engine: &mut Engine, game: &Game, budget: Budget) -> Option<Turn> {
    if let [only] = game.legal_turns().as_slice() {
        return Some(only.clone());
    }
    let (began, processor_began) = (Instant::now(), ThreadTime::now());
    let (nodes, is_spent): (_, &dyn Fn() -> bool) = match budget {
        Budget::Nodes(nodes) => (Some(nodes), &|| false),
        Budget::Time(time) => (None, &move || began.elapsed() >= time),
        // The wall clock is much cheaper to read, and never behind.
        Budget::ProcessorTime(time) => {
            (None, &move || began.elapsed() >= time && processor_began.elapsed() >= time)
        }
    };
    engine.analyse(game, Limits { nodes, ..Limits::default() }, is_spent, &mut |_| {}).best_turn().cloned()
}
