//! The opening book, for tsivy under the Standard rules.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::board::{Board, SYMMETRIES, mix};
use crate::{Analysis, Game, Line, Position, Rules, Score};

/// For each board, the rest of its line in the file: `depth; turn score, turn score`.
static BOOK: LazyLock<HashMap<Board, (Position, &str)>> = LazyLock::new(|| {
    let entry = |line: &'static str| {
        let (position, rest) = line.split_once("; ")?;
        let position = Position::parse(position, None).ok()?;
        Some((position.board(), (position, rest)))
    };
    include_str!("../data/book.txt").lines().filter_map(entry).collect()
});

/// One of the book's turns, picked by `seed`. Mirror images count too, so it also serves when Black starts.
pub(crate) fn look_up(game: &Game, seed: u64) -> Option<Analysis> {
    if game.rules() != Rules::STANDARD || !game.chain().is_empty() || game.outcome().is_some() {
        return None;
    }
    let board = game.position().board();
    let (symmetry, &(position, entry)) =
        (0..SYMMETRIES).find_map(|symmetry| Some((symmetry, BOOK.get(&board.mirrored(symmetry))?)))?;
    let (depth, choices) = entry.split_once("; ")?;
    let choices: Vec<_> = choices.split(", ").collect();
    let (turn, score) = choices[(mix(seed) % choices.len() as u64) as usize].split_once(' ')?;

    let mut in_book = Game::from_position(Rules::STANDARD, position).ok()?;
    in_book.play_turn(&turn.parse().ok()?).ok()?;
    let turn = game.cursor().turn_to(&[], in_book.position().board().mirrored(symmetry))?;
    let line = Line { score: Score::Stones(score.parse().ok()?), turns: vec![turn] };
    Some(Analysis { depth: depth.parse().ok()?, nodes: 0, lines: vec![line] })
}
