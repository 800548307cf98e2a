//! Who plays when the computer does.

use fanorona_engine::{Level, Rating};
use fanorona_table::Seat;
use serde::{Deserialize, Serialize};

use crate::base::Phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Computer {
    /// One of the six animals.
    Character(Level),
    Sparring(Rating),
}

impl Computer {
    pub fn in_seat(seat: Seat) -> Option<Self> {
        match seat {
            Seat::Computer(level) => Some(Self::Character(level)),
            Seat::Sparring(rating) => Some(Self::Sparring(rating)),
            Seat::Person | Seat::Remote => None,
        }
    }

    pub fn seat(self) -> Seat {
        match self {
            Self::Character(level) => Seat::Computer(level),
            Self::Sparring(rating) => Seat::Sparring(rating),
        }
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Character(level) = self { Some(level) } else { None }
    }

    pub fn rating(self) -> Rating {
        match self {
            Self::Character(level) => level.rating(),
            Self::Sparring(rating) => rating,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Character(level) => phrase!("character", level = level),
            Self::Sparring(_) => phrase!("sparring-name"),
        }
    }

    /// Its rank, or its strength.
    pub fn title(self) -> Phrase {
        match self {
            Self::Character(level) => phrase!("level", level = level),
            Self::Sparring(rating) => phrase!("sparring-strength", rating = rating.to_string()),
        }
    }

    pub fn introduction(self) -> Phrase {
        match self {
            Self::Character(level) => phrase!("character-introduction", level = level),
            Self::Sparring(_) => phrase!("sparring-about"),
        }
    }
}
