//! The Novice's captures: the fattest line in sight, step after step, with no thought for what follows.

use crate::board::mix;
use crate::{Game, Turn};

/// Out of four, how often a line is noticed.
const NOTICED: u64 = 3;

/// A capturing turn, or `None` if there is nothing to capture.
pub(crate) fn grab(game: &Game, seed: u64) -> Option<Turn> {
    let (mut cursor, mut path, mut chance) = (game.cursor(), game.chain().to_vec(), seed);
    loop {
        let captures = cursor.steps().into_iter().filter(|step| step.capture.is_some());
        let appraised = captures.map(|step| {
            chance = mix(chance.wrapping_add(1));
            let is_noticed = chance % 4 < NOTICED;
            (is_noticed, cursor.victims(step).count_ones(), chance, step)
        });
        match appraised.max() {
            Some((is_noticed, _, _, step)) if is_noticed || !cursor.may_end() => {
                cursor = cursor.after(step);
                path.push(step);
            }
            _ => return (!path.is_empty()).then_some(Turn(path)),
        }
    }
}
