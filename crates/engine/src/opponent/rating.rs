//! Strength as a number.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A strength on this game's own scale, where 200 points more score about 76%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Rating(pub(super) u16);

/// Something that is not a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a whole number from {} to {}", Rating::MIN, Rating::MAX)]
pub struct RatingError;

impl Rating {
    pub const MIN: Rating = Rating(500);
    pub const MAX: Rating = Rating(2200);

    /// `None` outside the scale.
    pub const fn new(points: u16) -> Option<Rating> {
        if Rating::MIN.0 <= points && points <= Rating::MAX.0 { Some(Rating(points)) } else { None }
    }

    /// The same, but what lies outside the scale becomes its nearer end.
    pub fn nearest(points: i32) -> Rating {
        Rating(points.clamp(Rating::MIN.0.into(), Rating::MAX.0.into()) as u16)
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl TryFrom<u16> for Rating {
    type Error = RatingError;

    fn try_from(points: u16) -> Result<Rating, RatingError> {
        Rating::new(points).ok_or(RatingError)
    }
}

impl From<Rating> for u16 {
    fn from(rating: Rating) -> u16 {
        rating.0
    }
}

impl std::str::FromStr for Rating {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Rating, RatingError> {
        text.parse().ok().and_then(Rating::new).ok_or(RatingError)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
