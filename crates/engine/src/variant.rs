//! The four games and their boards.

use serde::{Deserialize, Serialize};

use crate::board::{neighbours, rectangle};
use crate::names::named;
use crate::{Point, Points};

/// Which game is played, and so on which board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Variant {
    /// The full game, on 9x5.
    #[default]
    Tsivy,
    /// The same game on 5x5.
    Dimy,
    /// Three in a row on 3x3, with no captures.
    Telo,
    /// The capturing game on 3x3.
    TeloCapture,
}

named!(Variant { Tsivy => "tsivy", Dimy => "dimy", Telo => "telo", TeloCapture => "telo-capture" });

impl Variant {
    pub const fn files(self) -> u8 {
        match self {
            Variant::Tsivy => 9,
            Variant::Dimy => 5,
            Variant::Telo | Variant::TeloCapture => 3,
        }
    }

    pub const fn ranks(self) -> u8 {
        match self {
            Variant::Tsivy | Variant::Dimy => 5,
            Variant::Telo | Variant::TeloCapture => 3,
        }
    }

    pub const fn stones_per_side(self) -> usize {
        match self {
            Variant::Telo => 3,
            _ => (self.files() * self.ranks() / 2) as usize,
        }
    }

    /// Every point of the board.
    pub const fn points(self) -> Points {
        Points(rectangle(self.files() as u32, self.ranks() as u32))
    }

    /// Whether a line of this board leads from `a` straight to its neighbour `b`.
    pub fn joins(self, a: Point, b: Point) -> bool {
        let points = self.points();
        points.contains(a) && points.contains(b) && neighbours(a.index()) & b.bit() != 0
    }
}
