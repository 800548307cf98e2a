//! The Novice's captures: the most stones in sight, step after step, with no thought for the reply.

use crate::board::{Cursor, mix};
use crate::{Game, Step, Turn};

/// How many steps of a chain are seen at a time, so a long one is found only by luck.
const SIGHT: u32 = 3;

/// A capturing turn, or `None` if there is nothing to capture.
pub(crate) fn grab(game: &Game, seed: u64) -> Option<Turn> {
    let (mut cursor, mut path, mut chance) = (game.cursor(), game.chain().to_vec(), seed);
    loop {
        let captures = cursor.steps().into_iter().filter(|step| step.capture.is_some());
        let fattest = captures.max_by_key(|&step| {
            chance = mix(chance.wrapping_add(1));
            (stones_in_sight(cursor, step, SIGHT), chance)
        });
        let Some(step) = fattest else { return (!path.is_empty()).then_some(Turn(path)) };
        cursor = cursor.after(step);
        path.push(step);
    }
}

/// The most that a chain starting with `step` takes in its first `sight` steps.
fn stones_in_sight(cursor: Cursor, step: Step, sight: u32) -> u32 {
    let next = cursor.after(step);
    let further = if sight > 1 { next.steps() } else { Vec::new() };
    let rest = further.into_iter().map(|step| stones_in_sight(next, step, sight - 1)).max();
    cursor.victims(step).count_ones() + rest.unwrap_or(0)
}
