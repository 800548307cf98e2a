//! How one activity or screen asks for another, which it cannot see.

use bevy::prelude::*;
use fanorona_engine::{Game, Level, Position, Rules, Side};
use fanorona_table::TimeControl;

use crate::rules::{GameId, GameRecord};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<PlayRequest>().add_message::<StudyRequest>().add_message::<RetryRequest>();
    app.add_message::<EditRequest>().add_message::<PlayFrom>().add_message::<Share>().add_message::<PickUp>();
    app.add_message::<NewGameWith>();
}

#[derive(Message, Debug, Clone)]
pub enum PlayRequest {
    /// The next game on the ladder. Like `Offer`, it asks first if another game is under way.
    Challenge(Level, Rules, Option<TimeControl>),
    Offer(Box<GameRecord>),
    Begin(Box<GameRecord>),
    /// The game with this id as it is stored now, or else this copy.
    Resume(Box<GameRecord>),
    /// A game that a link has just begun or moved on.
    Receive(Box<GameRecord>),
}

#[derive(Message, Debug, Clone)]
pub enum StudyRequest {
    Replay(Box<GameRecord>),
    Review(Box<GameRecord>),
    Analyse(Box<GameRecord>),
    /// Back to where this game's study was left.
    Return(GameId),
}

/// One mistake of a game whose review is kept.
#[derive(Message, Debug, Clone, Copy)]
pub struct RetryRequest {
    pub game: GameId,
    pub turn: usize,
    /// Whose mistakes follow, if not both sides'.
    pub own: Option<Side>,
}

#[derive(Message, Debug, Clone, Copy)]
pub struct EditRequest(pub Position);

/// Opens New game with this choice made.
#[derive(Message, Debug, Clone, Copy)]
pub enum NewGameWith {
    SparringPartner,
    Friend,
}

/// Asks who is to play on from here.
#[derive(Message, Debug, Clone)]
pub struct PlayFrom(pub Box<Game>);

/// Offers the ways to pass a game on.
#[derive(Message, Debug, Clone)]
pub struct Share {
    pub record: Box<GameRecord>,
    /// The one on the board, which in a study need not be the last.
    pub position: Position,
}

impl Share {
    pub fn of(record: &GameRecord) -> Self {
        Self { record: Box::new(record.clone()), position: record.game().position() }
    }
}

/// At launch: the activity that has a bookmark goes back to it.
#[derive(Message, Debug, Clone, Copy)]
pub struct PickUp;
