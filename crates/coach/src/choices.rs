//! Where turns lead. Turns that leave the same position are one choice.

use std::collections::HashSet;

use fanorona_engine::{Game, Position, Turn};

pub struct Choice {
    pub turn: Turn,
    pub after: Position,
    pub takes: usize,
}

/// One turn for each position that the side to move can leave, from the start of its turn.
pub fn choices(game: &Game) -> Vec<Choice> {
    let mut seen = HashSet::new();
    every_path(game).into_iter().filter(|choice| seen.insert(choice.after)).collect()
}

/// Every legal turn, from the start of the turn.
pub fn every_path(game: &Game) -> Vec<Choice> {
    let count = game.turns().len();
    let mut game = rewound(game, count);
    let before = game.position();
    let turns = game.legal_turns().into_iter().filter_map(|turn| {
        game.play_turn(&turn).ok()?;
        let after = game.position();
        game.truncate(count);
        Some(Choice { turn, after, takes: taken(before, after) })
    });
    turns.collect()
}

/// The game after its first `turn_count` turns.
pub fn rewound(game: &Game, turn_count: usize) -> Game {
    let mut game = game.clone();
    game.truncate(turn_count);
    game
}

/// The game after as much of `line` as can be played. An engine's line may run on past a draw.
pub fn after<'a>(game: &Game, line: impl IntoIterator<Item = &'a Turn>) -> Game {
    let mut game = game.clone();
    _ = line.into_iter().try_for_each(|turn| game.play_turn(turn));
    game
}

/// How many stones each turn of `line` takes, as far as it can be played.
pub fn takings(game: &Game, line: &[Turn]) -> Vec<usize> {
    let end = after(game, line);
    let turns = game.turns().len()..end.turns().len();
    turns.map(|index| taken(end.position_before(index), end.position_before(index + 1))).collect()
}

pub fn captures(turn: &Turn) -> bool {
    turn.steps()[0].capture.is_some()
}

fn taken(before: Position, after: Position) -> usize {
    let victim = before.side_to_move().other();
    before.stones(victim).len() - after.stones(victim).len()
}
