//! One step of one stone.

use serde::{Deserialize, Serialize};

use crate::Point;

/// The two ways to capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Capture {
    /// Takes the line in front of the point reached.
    Approach,
    /// Takes the line behind the point left.
    Withdrawal,
}

impl Capture {
    pub(crate) const fn letter(self) -> char {
        match self {
            Capture::Approach => 'A',
            Capture::Withdrawal => 'W',
        }
    }
}

/// A stone's move to a neighbouring point, or in telo its placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Step {
    pub from: Point,
    pub to: Point,
    pub capture: Option<Capture>,
}

impl Step {
    /// A new stone put on `point`, in three-in-a-row telo.
    pub const fn place(point: Point) -> Step {
        Step { from: point, to: point, capture: None }
    }

    pub fn is_placement(self) -> bool {
        self.from == self.to
    }
}
