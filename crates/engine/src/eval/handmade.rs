//! The evaluation written by hand: for the lower levels, the small boards and vela.

use super::STONE;
use super::features::{Features, SideFeatures, count};
use crate::Point;
use crate::board::{Board, STRONG, spread};

/// A side with this few stones, and fewer than the other, is hunted down.
const PREY: i32 = 4;

#[inline(always)]
pub(super) fn evaluate(features: &Features, largest_capture: u32) -> i32 {
    let Features { own, foe, lead, .. } = features;
    // The same lead counts for more on an emptier board, so the side ahead exchanges.
    let material = lead * STONE + lead * 4 * STONE / (count(own.stones | foe.stones) + 2);
    let in_hand = largest_capture as i32 * STONE * 3 / 4;
    material + in_hand + standing(own) - standing(foe) + hunt(features)
}

#[inline(always)]
fn standing(side: &SideFeatures) -> i32 {
    let has_no_safe_step = side.havens == 0;
    5 * count(side.stones & STRONG) + 4 * count(side.havens)
        - 10 * count(side.threatened)
        - 30 * i32::from(has_no_safe_step)
}

/// Draws the side ahead towards the last few enemy stones, and has it take away their safe steps.
#[inline(always)]
pub(super) fn hunt(features: &Features) -> i32 {
    let (hunters, prey) =
        if features.lead > 0 { (features.own, features.foe) } else { (features.foe, features.own) };
    if features.lead.abs() < 2 && count(prey.stones) > 1 || count(prey.stones) > PREY {
        return 0;
    }
    -features.lead.signum()
        * (3 * remoteness(hunters.stones, prey.stones, features.points) + 3 * count(prey.havens))
}

/// Draws the side ahead towards the enemy, however many are left.
#[inline(always)]
pub(super) fn pursuit(features: &Features) -> i32 {
    let (hunters, prey) =
        if features.lead > 0 { (features.own, features.foe) } else { (features.foe, features.own) };
    -features.lead.signum() * 3 * remoteness(hunters.stones, prey.stones, features.points)
}

/// The steps that the hunters need, in all, to come within two of some prey.
#[inline(always)]
fn remoteness(hunters: u64, prey: u64, points: u64) -> i32 {
    let mut near = spread(prey) & points | prey;
    let mut steps = 0;
    for _ in 0..6 {
        near |= spread(near) & points;
        steps += count(hunters & !near);
    }
    steps
}

/// In three-in-a-row telo only the centre matters, short of a win.
pub(super) fn telo(board: Board) -> i32 {
    let centre = Point::new(1, 1).bit();
    STONE / 2 * (count(board.own & centre) - count(board.foe & centre))
}
