//! Shorthand shared by the tests.

use std::sync::LazyLock;

use fanorona_engine::{
    Analysis, Blocked, Chain, Engine, FirstCapture, Game, Level, Limits, Opponent, Outcome, Points, Position,
    Rules, Side, Tables, Turn, Variant,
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

pub fn level(opponent: impl Into<Opponent>, seed: u64) -> impl FnMut(&Game) -> Turn {
    let (mut engine, opponent) = (engine(), opponent.into());
    move |game| engine.think(game, opponent, seed, &|| false).unwrap()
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

/// The first player's wins less its losses, over pairs of games with the colours swapped.
pub fn lead<A: FnMut(&Game) -> Turn, B: FnMut(&Game) -> Turn>(
    rules: Rules,
    pairs: u64,
    first: impl Fn(u64) -> A,
    second: impl Fn(u64) -> B,
) -> i32 {
    let starter = Game::new(rules).position().side_to_move();
    let gain = |winner: Option<Side>| winner.map_or(0, |side| if side == starter { 1 } else { -1 });
    let pair = |seed| {
        gain(play_out(Game::new(rules), first(seed), second(seed)).1.winner)
            - gain(play_out(Game::new(rules), second(!seed), first(!seed)).1.winner)
    };
    (0..pairs).map(pair).sum()
}

/// Stones strewn by `seed`, with White to move after `quiet` turns without a capture.
pub fn strewn(white: usize, black: usize, quiet: u32, seed: u64) -> Game {
    let mut points: Vec<_> = (1u64..).zip(Variant::Tsivy.points().iter()).collect();
    let scrambled = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x5851_f42d_4c95_7f2d);
    points.sort_by_key(|&(nth, _)| scrambled(scrambled(scrambled(seed << 8 | nth))));
    let set = |part: &[(u64, _)]| part.iter().map(|&(_, point)| point).collect::<Points>();
    let (white, black) = (set(&points[..white]), set(&points[white..white + black]));
    let position = Position::new(Variant::Tsivy, white, black, Side::White).unwrap();
    game_at(Rules::STANDARD, &position.to_string().replace(" w 0 ", &format!(" w {quiet} ")))
}

/// Positions with a choice and at least five stones a side, from games between Apprentices.
pub fn middle_games(games: u64) -> Vec<Game> {
    let mut found = Vec::new();
    for seed in 0..games {
        let apprentice = |seed| level(Level::Apprentice, seed);
        let (mut game, _) = play_out(Game::new(Rules::STANDARD), apprentice(seed), apprentice(!seed));
        for turns in (1..game.turns().len().min(30)).rev() {
            game.truncate(turns);
            if Side::ALL.iter().all(|&side| game.position().stones(side).len() > 4)
                && game.legal_turns().len() > 1
            {
                found.push(game.clone());
            }
        }
    }
    found
}

pub fn takes(game: &Game, turn: &Turn) -> usize {
    let victim = game.position().side_to_move().other();
    game.position().stones(victim).len() - after(game, turn).position().stones(victim).len()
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
