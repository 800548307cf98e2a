//! A set of points.

use std::fmt;

use crate::Point;
use crate::board::indices;

/// A set of points, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Points(pub(crate) u64);

impl Points {
    pub const fn contains(self, point: Point) -> bool {
        self.0 & point.bit() != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// From `a1`, rank by rank.
    pub fn iter(self) -> impl Iterator<Item = Point> + Clone {
        indices(self.0).map(Point::from_index)
    }

    #[must_use]
    pub const fn with(self, point: Point) -> Points {
        Points(self.0 | point.bit())
    }

    #[must_use]
    pub const fn without(self, point: Point) -> Points {
        Points(self.0 & !point.bit())
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        points.into_iter().fold(Points::default(), Points::with)
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
