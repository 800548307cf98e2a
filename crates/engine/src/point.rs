//! A point of the board.

use std::{fmt, str::FromStr};

use crate::board::{STRIDE, STRONG};
use crate::text::{excerpt, serde_as_text};

/// A point such as `e3`. Smaller boards use the corner at `a1`. Ordered by rank, then file.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(u8);

/// Text that names no point from `a1` to `i5`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a point from a1 to i5")]
pub struct PointError(String);

impl Point {
    /// Both coordinates count from 0.
    ///
    /// # Panics
    /// Outside the largest board, of 9 files and 5 ranks.
    pub const fn new(file: u8, rank: u8) -> Point {
        assert!(file < 9 && rank < 5, "no board has this point");
        Point(rank * STRIDE as u8 + file)
    }

    pub const fn file(self) -> u8 {
        self.0 % STRIDE as u8
    }

    pub const fn rank(self) -> u8 {
        self.0 / STRIDE as u8
    }

    /// Whether diagonals run through this point.
    pub const fn is_strong(self) -> bool {
        self.bit() & STRONG != 0
    }

    pub(crate) const fn from_index(index: u32) -> Point {
        Point(index as u8)
    }

    pub(crate) const fn index(self) -> u32 {
        self.0 as u32
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }

    pub(crate) fn from_ascii(file: u8, rank: u8) -> Option<Point> {
        match (file.to_ascii_lowercase(), rank) {
            (file @ b'a'..=b'i', b'1'..=b'5') => Some(Point::new(file - b'a', rank - b'1')),
            _ => None,
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Point, PointError> {
        match *text.as_bytes() {
            [file, rank] => Point::from_ascii(file, rank),
            _ => None,
        }
        .ok_or_else(|| PointError(excerpt(text)))
    }
}

serde_as_text!(Point);
