//! Shorthand shared by the tests.

use std::sync::LazyLock;

use fanorona_engine::{
    Analysis, Blocked, Chain, Engine, FirstCapture, Game, Level, Limits, Outcome, Position, Rules, Side,
    Tables, Turn, Variant,
};

/// The position with 12,075 legal turns.
pub const CROWDED: &str = "BB2B1BWB/2BB1BB1W/B2B3B1/WB2B3B/1BB1BBBWB w";

pub const TABLES_FILE: &[u8] = include_bytes!("../../../../assets/endings.bin");
pub static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::from_bytes(TABLES_FILE).unwrap());

pub fn engine() -> Engine {
    let mut engine = Engine::new(1);
    engine.set_tables(TABLES.clone());
    engine
}

pub fn game_at(rules: Rules, text: &str) -> Game {
    let position = Position::parse(text, Some(rules.variant)).unwrap();
    Game::from_position(Rules { variant: position.variant(), ..rules }, position).unwrap()
}

pub fn after(game: &Game, turn: &Turn) -> Game {
    let mut game = game.clone();
    game.play_turn(turn).unwrap();
    game
}

pub fn play(game: &mut Game, turns: &str) {
    for text in turns.split_whitespace() {
        game.play_turn(&game.parse_turn(text).unwrap()).unwrap();
    }
}

/// Plays to the end, taking turns from `first` for the side to move and from `second` for the other.
pub fn play_out(
    mut game: Game,
    mut first: impl FnMut(&Game) -> Turn,
    mut second: impl FnMut(&Game) -> Turn,
) -> (Game, Outcome) {
    let first_side = game.position().side_to_move();
    loop {
        if let Some(outcome) = game.outcome() {
            return (game, outcome);
        }
        let turn = if game.position().side_to_move() == first_side { first(&game) } else { second(&game) };
        game.play_turn(&turn).unwrap();
    }
}

pub fn level(level: Level, seed: u64) -> impl FnMut(&Game) -> Turn {
    let mut engine = engine();
    move |game| engine.think(game, level, seed, &|| false).unwrap()
}

/// Full strength on a small budget.
pub fn searcher(nodes: u64) -> impl FnMut(&Game) -> Turn {
    let (mut engine, limits) = (engine(), Limits { nodes: Some(nodes), ..Limits::default() });
    move |game| analyse(&mut engine, game, limits).best_turn().unwrap().clone()
}

pub fn random(seed: u64) -> impl FnMut(&Game) -> Turn {
    let mut state = seed;
    move |game| {
        state = state.wrapping_add(1).wrapping_mul(0x5851_f42d_4c95_7f2d);
        let mut turns = game.legal_turns();
        turns.swap_remove((state >> 33) as usize % turns.len())
    }
}

pub fn analyse(engine: &mut Engine, game: &Game, limits: Limits) -> Analysis {
    engine.analyse(game, limits, &|| false, &mut |_| {})
}

pub fn depth(depth: u32) -> Limits {
    Limits { depth: Some(depth), ..Limits::default() }
}

/// Every variant and vela, under every mix of options.
pub fn every_rule_set() -> Vec<Rules> {
    let velas = Side::ALL.map(|eater| (Variant::Tsivy, Some(eater)));
    let mut sets = Vec::new();
    for (variant, vela) in Variant::ALL.map(|variant| (variant, None)).into_iter().chain(velas) {
        for chain in Chain::ALL {
            for first_capture in FirstCapture::ALL {
                sets.extend(Blocked::ALL.map(|blocked| Rules {
                    variant,
                    chain,
                    first_capture,
                    blocked,
                    vela,
                }));
            }
        }
    }
    sets
}

/// The lines of a data file that are neither blank nor comments, split into fields.
pub fn records(file: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split(';').map(str::trim).collect())
}
