//! The sets of stones that challenges win.

use serde::{Deserialize, Serialize};

use super::Phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum StoneSet {
    Quartz,
    Celestite,
    Gold,
}

impl StoneSet {
    pub const ALL: [Self; 3] = [Self::Quartz, Self::Celestite, Self::Gold];

    /// How many challenges it takes.
    pub fn price(self) -> usize {
        match self {
            Self::Quartz => 3,
            Self::Celestite => 9,
            Self::Gold => 18,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Quartz => phrase!("stones-quartz"),
            Self::Celestite => phrase!("stones-celestite"),
            Self::Gold => phrase!("stones-gold"),
        }
    }
}
