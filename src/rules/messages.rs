//! What may be asked of the table in play, and what it reports.

use bevy::prelude::*;
use fanorona_engine::{Level, Rating, Side};
use fanorona_table::{Action, Conclusion, Event};

use super::{Amendment, GameRecord};
use crate::base::Place;

#[derive(Message, Debug, Clone)]
pub enum Intent {
    /// Puts a game in play, in place of any other.
    Open(Box<GameRecord>, Entrance),
    /// Leaves no game in play.
    Clear,
    /// The table decides whether this side may.
    Act(Side, Action),
    Amend(Amendment),
    /// The game in play as it now stands in the store, where another tab or an import has put it.
    Follow(Box<GameRecord>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    New,
    Resumed,
    /// It has moved on elsewhere, so its last turn is shown.
    Received,
}

#[derive(Message, Debug, Clone)]
pub enum GameEvent {
    /// This game has given way to another.
    Left(Box<GameRecord>),
    Opened(Entrance),
    Table(Event),
    /// Follows a turn that took more stones than the player ever had.
    PersonalBest(usize),
    /// Follows the end of a game.
    Rewarded(Reward),
}

impl GameEvent {
    /// How the game ended, if this is the event that brings the news.
    pub fn conclusion(&self, record: &GameRecord) -> Option<Conclusion> {
        match self {
            Self::Table(Event::Ended(_)) | Self::Opened(Entrance::Received) => record.table.conclusion(),
            _ => None,
        }
    }
}

/// A game that was played here has ended, whoever refereed it.
#[derive(Message, Debug, Clone, Copy)]
pub struct GameEnded;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Reward {
    pub unlocked: Option<Level>,
    pub place: Option<Place>,
    pub star: bool,
    /// The last opponent has been beaten for the first time.
    pub ends_climb: bool,
    /// Before and after, if the game counts for it.
    pub rating: Option<(Rating, Rating)>,
}
