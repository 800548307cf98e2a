//! A whole game, as it stands.

mod table;

use fanorona_engine::{BySide, Side, Step, Turn};
use fanorona_table::MatchScore;
use serde::{Deserialize, Serialize};

pub use self::table::StateError;
use crate::{ClubId, GameId, LiveAction, NextKind, Terms, spelling};

/// The same for players and watchers: it holds no secret. Times are milliseconds, as of when it was sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub game: GameId,
    /// Counts the game's changes, from 0.
    pub seq: u64,
    pub status: Status,
    pub terms: Terms,
    /// When it was made, in seconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<u64>,
    /// Its players met by a seek.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub strangers: bool,
    /// The club that it is played in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubId>,
    /// It is a tournament's, so only the organiser can call it off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tournament: bool,
    /// Empty for an empty seat, or a player who gave none.
    #[serde(with = "spelling::pair")]
    pub names: BySide<String>,
    pub turns: Vec<Turn>,
    /// The steps of the unfinished turn.
    #[serde(with = "spelling::steps")]
    pub chain: Vec<Step>,
    /// After `turns`, and before `chain`.
    pub position: String,
    /// As in a record.
    pub result: String,
    /// An end that the position does not show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end: Option<End>,
    /// The side that is out of time had left, and the game was claimed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
    #[serde(default, with = "spelling::maybe_pair", skip_serializing_if = "Option::is_none")]
    pub clock: Option<BySide<u64>>,
    /// The clocks have yet to start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub clocks_wait: bool,
    /// Between strangers, the time for a first turn before the game is called off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cancel_in: Option<u64>,
    /// With no clock, the time until the side that waits may claim the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim_in: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Proposal>,
    /// In a match, the score before this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<MatchScore>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<Next>,
    /// The latest change, if it was a player's action.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<PlayerAction>,
    /// The `seq` that each side's latest action made, or 0. An `act` has been stored once this passes its `seq`.
    #[serde(with = "spelling::pair")]
    pub acted: BySide<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// For a second player.
    Waiting,
    Playing,
    Over,
    /// Called off before it had really begun, with no result.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Resigned(#[serde(with = "spelling::side")] Side),
    /// On the clock, or by a claim.
    OutOfTime(#[serde(with = "spelling::side")] Side),
    DrawAgreed,
}

/// An offer, with the side that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    Draw(#[serde(with = "spelling::side")] Side),
    TakeBack(#[serde(with = "spelling::side")] Side),
}

/// The game after this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Next {
    pub kind: NextKind,
    #[serde(with = "spelling::side")]
    pub asked_by: Side,
    /// Once both have asked. Each player's token holds there too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerAction {
    #[serde(with = "spelling::side")]
    pub side: Side,
    pub action: LiveAction,
}

impl Next {
    /// The colour that a player of this game has in that one.
    pub fn side_of(&self, side: Side) -> Side {
        if self.kind == NextKind::Rematch { side.other() } else { side }
    }
}
