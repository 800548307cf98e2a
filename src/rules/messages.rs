//! What may be asked of the table in play, and what it reports.

use bevy::prelude::*;
use fanorona_engine::{Level, Side};
use fanorona_table::{Action, Event};

use super::{Amendment, GameId, GameRecord};

#[derive(Message, Debug, Clone)]
pub enum Intent {
    /// Puts a game in play, in place of any other.
    Open(Box<GameRecord>, Entrance),
    /// Leaves no game in play.
    Clear,
    /// The table decides whether this side may.
    Act(Side, Action),
    Amend(Amendment),
    /// The game goes on as a copy, because another tab has changed the original.
    Renumber(GameId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    New,
    Resumed,
    /// By a link that brings news, so its last turn is shown.
    Received,
}

#[derive(Message, Debug, Clone)]
pub enum GameEvent {
    /// This game has given way to another.
    Left(Box<GameRecord>),
    Opened(Entrance),
    Table(Event),
    /// Follows the end of a game that counts on the ladder.
    Rewarded(Reward),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Reward {
    pub unlocked: Option<Level>,
    pub star: bool,
}
