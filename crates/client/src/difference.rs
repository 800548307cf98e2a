//! A state gives a whole game. This finds the steps from one to the next, so that they can be acted out.

use fanorona_engine::Game;
use fanorona_table::{Event, Move};

/// The steps and the ends of turns that lead from one game to the other. `None` if none do, as after a take-back.
pub fn events_between(before: &Game, after: &Game) -> Option<Vec<Event>> {
    if before.start() != after.start() {
        return None;
    }
    let new_turns = after.turns().strip_prefix(before.turns())?;
    let (mut game, mut events) = (before.clone(), Vec::new());
    for turn in new_turns {
        events.extend(Move::Turn(turn.clone()).play(&mut game).ok()?);
    }
    for &step in after.chain().strip_prefix(game.chain())? {
        events.extend(Move::Step(step).play(&mut game).ok()?);
    }
    events.retain(|event| !matches!(event, Event::Ended(_)));
    Some(events)
}
