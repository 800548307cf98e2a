//! The stones that could be taken.

use fanorona_engine::{Game, Points, Position, Side};

use crate::choices::every_path;

/// The stones of the side to move that some turn of the other side could take, were it that side's turn now.
/// In a chain, those at risk if it stops here. It does not search.
pub fn stones_in_danger(game: &Game) -> Points {
    let board = game.board();
    let side = game.position().side_to_move();
    let passed =
        Position::new(board.variant(), board.stones(Side::White), board.stones(Side::Black), side.other())
            .and_then(|position| Game::from_position(game.rules(), position));
    let threats = match passed {
        Ok(passed) if game.outcome().is_none() => every_path(&passed),
        _ => Vec::new(),
    };
    let is_at_risk = |&stone: &_| threats.iter().any(|threat| !threat.after.stones(side).contains(stone));
    board.stones(side).iter().filter(is_at_risk).collect()
}
