//! Where turns lead. Turns that leave the same position are one choice.

use std::collections::HashSet;

use fanorona_engine::{Game, Point, Position, Side, Turn};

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

/// As much of `line` as can be played.
pub fn legal_part<'a>(game: &Game, line: &'a [Turn]) -> &'a [Turn] {
    &line[..after(game, line).turns().len() - game.turns().len()]
}

/// The stones of `side` that `line` takes, by where they stand before it.
pub fn stones_lost(game: &Game, line: &[Turn], side: Side) -> Vec<Point> {
    let mut game = game.clone();
    // Where each stone began, and where it is now.
    let mut stones: Vec<_> = game.position().stones(side).iter().map(|stone| (stone, stone)).collect();
    let mut lost = Vec::new();
    for turn in legal_part(&game, line) {
        if let [first, .., last] | [first @ last] = turn.steps() {
            stones.iter_mut().filter(|(_, now)| *now == first.from).for_each(|(_, now)| *now = last.to);
        }
        game = after(&game, [turn]);
        let is_gone = |(_, now): &mut (Point, Point)| !game.position().stones(side).contains(*now);
        lost.extend(stones.extract_if(.., is_gone).map(|(began, _)| began));
    }
    lost
}

/// The board as it stands, with the other side to move.
pub fn passed(game: &Game) -> Option<Game> {
    let (board, side) = (game.board(), game.position().side_to_move().other());
    let position = Position::new(board.variant(), board.stones(Side::White), board.stones(Side::Black), side);
    Game::from_position(game.rules(), position.ok()?).ok()
}

pub fn can_capture(game: &Game) -> bool {
    game.legal_steps().iter().any(|step| step.capture.is_some())
}

/// Whether `turn` stops a chain that could be longer.
pub fn could_go_on(game: &Game, turn: &Turn) -> bool {
    let steps = turn.steps();
    game.legal_turns()
        .iter()
        .any(|other| other.steps().len() > steps.len() && other.steps().starts_with(steps))
}

/// Whether a step of `turn` could capture either way.
pub fn could_capture_otherwise(game: &Game, turn: &Turn) -> bool {
    game.legal_turns().iter().any(|other| {
        let parting = turn.steps().iter().zip(other.steps()).find(|(a, b)| a != b);
        parting.is_some_and(|(a, b)| (a.from, a.to) == (b.from, b.to))
    })
}

pub fn captures(turn: &Turn) -> bool {
    turn.steps()[0].capture.is_some()
}

fn taken(before: Position, after: Position) -> usize {
    let victim = before.side_to_move().other();
    before.stones(victim).len() - after.stones(victim).len()
}
