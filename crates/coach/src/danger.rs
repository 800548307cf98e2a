//! The stones that could be taken.

use fanorona_engine::{Game, Points};

use crate::choices::{every_path, passed};

/// The stones of the side to move that the other side could take, were it that side's turn now: in one step, or with
/// its largest chain. Counting every chain would mark nearly all of a crowded board.
/// In a chain, those at risk if it stops here. It does not search.
pub fn stones_in_danger(game: &Game) -> Points {
    if game.outcome().is_some() {
        return Points::default();
    }
    let board = game.board();
    let side = game.position().side_to_move();
    let Some(passed) = passed(game) else { return Points::default() };
    let largest = every_path(&passed).into_iter().max_by_key(|threat| threat.takes);
    let is_lost_to_largest =
        |&stone: &_| largest.as_ref().is_some_and(|threat| !threat.after.stones(side).contains(stone));
    let exposed = passed.legal_steps().into_iter().flat_map(|step| passed.victims(step));
    board.stones(side).iter().filter(is_lost_to_largest).chain(exposed).collect()
}
