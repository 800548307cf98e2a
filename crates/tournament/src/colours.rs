//! Who is due which colour.

use crate::{PlayerId, tally::Tally};

/// Of the games that were played. White counts as 1, and Black as -1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Colours {
    balance: i32,
    /// The latest first, with 0 for none.
    last: [i32; 2],
}

impl Colours {
    pub fn add(&mut self, is_white: bool) {
        let colour = if is_white { 1 } else { -1 };
        (self.balance, self.last) = (self.balance + colour, [colour, self.last[0]]);
    }

    /// Of having this colour next: whether it would be three ahead or the third in a row, and how far it is from due.
    fn cost(self, colour: i32) -> Cost {
        let is_breach = self.balance * colour >= 2 || self.last == [colour; 2];
        let strain = 2 * (self.balance * colour).clamp(0, 2) + i32::from(self.last[0] == colour);
        Cost { breaches: is_breach.into(), strain: strain.into() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost {
    pub breaches: i64,
    /// At most 10.
    pub strain: i64,
}

fn cost(white: &Tally, black: &Tally) -> Cost {
    let (white, black) = (white.colours.cost(1), black.colours.cost(-1));
    Cost { breaches: white.breaches + black.breaches, strain: white.strain + black.strain }
}

/// Of the better way round.
pub(crate) fn least_cost(a: &Tally, b: &Tally) -> Cost {
    cost(a, b).min(cost(b, a))
}

/// White and Black. If nothing tells the two apart, the first has White on every other board.
pub(crate) fn assign(first: &Tally, second: &Tally, board: usize) -> [PlayerId; 2] {
    let ways = if board.is_multiple_of(2) {
        [[first, second], [second, first]]
    } else {
        [[second, first], [first, second]]
    };
    let [usual, other] = ways.map(|[white, black]| cost(white, black));
    ways[usize::from(other < usual)].map(|tally| tally.entrant.id)
}
