//! Games made by seed, to fill a library with.

use std::time::Duration;

use fanorona::{
    rules::{GameId, GameKind, GameRecord},
    storage::KeptReview,
};
use fanorona_coach::{Puzzles, Review};
use fanorona_engine::{BySide, Engine, Game, Level, Rules, Side};
use fanorona_table::{Action, Actor, Seat, Table};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// As White against the Novice, unless it ends sooner. Fewer turns give the beginning of the same game.
pub fn played(seed: u64, turns: usize) -> GameRecord {
    let (mut game, mut random) = (Game::new(Rules::STANDARD), Xoshiro256PlusPlus::seed_from_u64(seed));
    while game.turns().len() < turns
        && let Some(turn) = game.legal_turns().choose(&mut random)
    {
        game.play_turn(turn).unwrap();
    }
    let table = Table::new(BySide::new(Seat::Person, Seat::Computer(Level::Novice)), game);
    let record = GameRecord::new(GameKind::Free, table, seed);
    GameRecord {
        id: GameId(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)),
        started: 1_790_000_000,
        title: format!("Game {seed}."),
        ..record
    }
}

pub fn resigned(kind: GameKind, seed: u64, loser: Side) -> GameRecord {
    let record = played(seed, 3);
    let mut table = Table::new(BySide::new(Seat::Person, Seat::Person), record.game().clone());
    table.apply(Actor::Player(loser), &Action::Resign, Duration::ZERO).unwrap();
    GameRecord { kind, table: record.table.clone().with_concession(table.concession()), ..record }
}

pub fn review(game: &Game, nodes: u64) -> Review {
    fanorona_coach::review(&mut Engine::new(1), game, nodes, &|| false, &mut |_, _| {}).unwrap()
}

pub fn review_of(record: &GameRecord) -> KeptReview {
    KeptReview { game: record.game().clone(), review: review(record.game(), 100) }
}

pub fn puzzles() -> Puzzles {
    include_str!("../../assets/puzzles.ron").parse().unwrap()
}
