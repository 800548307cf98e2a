//! Rules, positions and engines, set up the same way for every command.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, bail, ensure};
use fanorona_engine::network::Network;
use fanorona_engine::{
    Blocked, Chain, Engine, FirstCapture, Game, OpeningTree, Position, Rules, Side, Tables, Turn, Variant,
};

pub const DEFAULT_HASH_MIB: usize = 16;
pub const MAX_HASH_MIB: usize = 4096;
pub const MAX_THREADS: usize = 64;

/// What a draw costs an engine that is playing and not just analysing, in hundredths of a stone.
pub const CONTEMPT: i32 = 15;

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    Tables::from_bytes(include_bytes!("../../../assets/endings.bin").as_slice())
        .expect("the shipped tables are whole")
});

/// An engine with the endgame tables.
pub fn engine(hash_mib: usize) -> Engine {
    let mut engine = Engine::new(hash_mib);
    engine.set_tables(TABLES.clone());
    engine
}

pub fn read_network(path: &Path) -> Result<Arc<Network>> {
    let read = || anyhow::Ok(Arc::new(Network::from_bytes(&std::fs::read(path)?)?));
    read().with_context(|| format!("cannot read the network {}", path.display()))
}

pub fn read_tree(path: &Path) -> Result<OpeningTree> {
    let read = || anyhow::Ok(OpeningTree::parse(std::fs::read_to_string(path)?)?);
    read().with_context(|| format!("cannot read the tree {}", path.display()))
}

pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    std::fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Refuses, before a long job, a result that would have nowhere to go.
pub fn check_writable(path: &Path) -> Result<()> {
    let existed = path.exists();
    let opened = std::fs::OpenOptions::new().append(true).create(true).open(path);
    opened.with_context(|| format!("cannot write {}", path.display()))?;
    if !existed {
        std::fs::remove_file(path)?;
    }
    Ok(())
}

/// The game after `turns`, from `position` or the set-up. A position's shape overrides the variant.
pub fn game<'a>(
    rules: Rules,
    position: Option<&str>,
    turns: impl IntoIterator<Item = &'a str>,
) -> Result<Game> {
    let mut game = match position {
        None => Game::new(rules),
        Some(text) => {
            let start = Position::parse(text, Some(rules.variant))?;
            Game::from_position(Rules { variant: start.variant(), ..rules }, start)?
        }
    };
    for (number, text) in (1..).zip(turns) {
        let turn = game.parse_turn(text).with_context(|| format!("turn {number} ({text:.40})"))?;
        game.play_turn(&turn)?;
    }
    Ok(game)
}

pub fn after(game: &Game, turn: &Turn) -> Result<Game> {
    let mut game = game.clone();
    game.play_turn(turn)?;
    Ok(game)
}

pub fn parse_side(text: &str) -> Result<Side> {
    match text.to_ascii_lowercase().as_str() {
        "white" => Ok(Side::White),
        "black" => Ok(Side::Black),
        _ => bail!("`{text:.40}` is not one of white, black"),
    }
}

/// A parser for whole numbers from 1 to `MOST`.
pub fn up_to<const MOST: usize>(text: &str) -> Result<usize> {
    let number = text.parse().ok().filter(|number| (1..=MOST).contains(number));
    number.with_context(|| format!("`{text:.40}` is not a whole number from 1 to {MOST}"))
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// tsivy, dimy, telo or telo-capture
    #[arg(long, default_value_t)]
    variant: Variant,
    /// optional or compulsory
    #[arg(long, default_value_t)]
    chain: Chain,
    /// free or single
    #[arg(long, default_value_t)]
    first_capture: FirstCapture,
    /// loses or draws
    #[arg(long, default_value_t)]
    blocked: Blocked,
    /// Play a vela, with this side (white or black) as the eater
    #[arg(long, value_name = "EATER", value_parser = parse_side)]
    vela: Option<Side>,
}

impl RulesArgs {
    pub fn rules(&self) -> Result<Rules> {
        let RulesArgs { variant, chain, first_capture, blocked, vela } = *self;
        ensure!(vela.is_none() || variant == Variant::Tsivy, "only tsivy has a vela");
        Ok(Rules { variant, chain, first_capture, blocked, vela })
    }
}

#[derive(clap::Args)]
pub struct GameArgs {
    /// The position, such as "9/2B6/9/1W1B5/9 w" [default: the set-up]
    position: Option<String>,
    /// Turns to play first, such as "e2-e3A f4-e5W"
    #[arg(long, default_value = "", hide_default_value = true)]
    turns: String,
    #[command(flatten)]
    rules: RulesArgs,
}

impl GameArgs {
    pub fn game(&self) -> Result<Game> {
        game(self.rules.rules()?, self.position.as_deref(), self.turns.split_whitespace())
    }
}

#[derive(clap::Args)]
pub struct JobsArgs {
    /// How many cores to use [default: all]
    #[arg(long, short, value_parser = up_to::<1024>)]
    jobs: Option<usize>,
}

impl JobsArgs {
    /// Sizes rayon's pool.
    pub fn apply(&self) -> Result<()> {
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.jobs.unwrap_or(0)).build_global()?)
    }
}
