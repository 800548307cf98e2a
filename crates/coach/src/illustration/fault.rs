//! The kinds of mistake that a player can work on.

use serde::{Deserialize, Serialize};

use crate::Theme;

/// Saves hold these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fault {
    OpenRow,
    LooseStones,
    ChainTooFar,
    WrongCapture,
    MissedCapture,
    Trap,
    MissedSacrifice,
    Exchange,
    /// Safe steps and strong points.
    Room,
    /// A forced win, missed or allowed.
    Finish,
}

impl Fault {
    pub const ALL: &[Fault] = &[
        Fault::OpenRow,
        Fault::LooseStones,
        Fault::ChainTooFar,
        Fault::WrongCapture,
        Fault::MissedCapture,
        Fault::Trap,
        Fault::MissedSacrifice,
        Fault::Exchange,
        Fault::Room,
        Fault::Finish,
    ];

    /// The Fluent key of its name.
    pub const fn key(self) -> &'static str {
        self.facts().0
    }

    /// The id of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        self.facts().1
    }

    /// The puzzles that train it.
    pub const fn theme(self) -> Theme {
        self.facts().2
    }

    const fn facts(self) -> (&'static str, &'static str, Theme) {
        match self {
            Fault::OpenRow => ("fault-open-row", "landing", Theme::StopEarly),
            Fault::LooseStones => ("fault-loose-stones", "defence", Theme::StopEarly),
            Fault::ChainTooFar => ("fault-chain-too-far", "stopping", Theme::StopEarly),
            Fault::WrongCapture => ("fault-wrong-capture", "counting", Theme::ApproachOrWithdraw),
            Fault::MissedCapture => ("fault-missed-capture", "planning", Theme::LongChain),
            Fault::Trap => ("fault-trap", "sacrifice", Theme::Sacrifice),
            Fault::MissedSacrifice => ("fault-missed-sacrifice", "sacrifice", Theme::Sacrifice),
            Fault::Exchange => ("fault-exchange", "counting", Theme::Sacrifice),
            Fault::Room => ("fault-room", "defence", Theme::QuietTrap),
            Fault::Finish => ("fault-finish", "hunting", Theme::Ending),
        }
    }
}
