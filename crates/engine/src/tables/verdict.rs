//! A position's exact value.

/// The result of best play for the side to move, the two draw rules aside.
///
/// The distance is the number of turns, both sides' counted, before the deciding capture or block. A person
/// is shown the turns to the end of the game instead: see [`Tables::score`](crate::Tables::score).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Win(u32),
    Draw,
    Loss(u32),
}

impl Verdict {
    const FIRST_LOSS: u8 = 128;

    /// The value, to the side that played it, of a turn that leaves the other side this verdict.
    pub(crate) fn before_turn(self) -> Verdict {
        match self {
            Verdict::Win(distance) => Verdict::Loss(distance + 1),
            Verdict::Draw => Verdict::Draw,
            Verdict::Loss(distance) => Verdict::Win(distance + 1),
        }
    }

    /// The same for a capture, which starts the distance afresh.
    pub(crate) fn before_capture(self) -> Verdict {
        match self {
            Verdict::Win(_) => Verdict::Loss(0),
            Verdict::Draw => Verdict::Draw,
            Verdict::Loss(_) => Verdict::Win(0),
        }
    }

    /// Greater is better: quick wins first, slow losses before quick ones.
    pub(crate) fn merit(self) -> i32 {
        match self {
            Verdict::Win(distance) => 1000 - distance as i32,
            Verdict::Draw => 0,
            Verdict::Loss(distance) => distance as i32 - 1000,
        }
    }

    pub(crate) fn better(self, other: Verdict) -> Verdict {
        if other.merit() > self.merit() { other } else { self }
    }

    pub(crate) fn distance(self) -> Option<u32> {
        match self {
            Verdict::Win(distance) | Verdict::Loss(distance) => Some(distance),
            Verdict::Draw => None,
        }
    }

    pub(super) fn to_byte(self) -> u8 {
        match self {
            Verdict::Draw => 0,
            Verdict::Win(distance) => 1 + distance as u8,
            Verdict::Loss(distance) => Verdict::FIRST_LOSS + distance as u8,
        }
    }

    pub(super) fn from_byte(byte: u8) -> Verdict {
        match byte {
            0 => Verdict::Draw,
            1..Verdict::FIRST_LOSS => Verdict::Win((byte - 1).into()),
            _ => Verdict::Loss((byte - Verdict::FIRST_LOSS).into()),
        }
    }
}
