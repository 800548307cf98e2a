//! Shorthand shared by the tests.

use fanorona_engine::{Game, Position, Rules};

pub fn game_at(rules: Rules, text: &str) -> Game {
    let position = Position::parse(text, Some(rules.variant)).unwrap();
    Game::from_position(Rules { variant: position.variant(), ..rules }, position).unwrap()
}

/// The lines of a data file that are neither blank nor comments, split into fields.
pub fn records(file: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split(';').map(str::trim).collect())
}
