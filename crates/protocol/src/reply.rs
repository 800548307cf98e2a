//! What a server sends.

use fanorona_engine::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::{Code, GameId, Phrase, Refused, State, Status, Token, spelling};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    Welcome(Welcome),
    Pong,
    Seat(Seated),
    State(Box<State>),
    Presence(Presence),
    Said(Said),
    Summaries(Summaries),
    /// The answer to an `unfollow` or a `say`.
    Done,
    Error(Refused),
    /// From a newer server. Pass over it.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub version: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seated {
    pub game: GameId,
    #[serde(with = "spelling::side")]
    pub side: Side,
    pub token: Token,
    /// For the friend, in the answer to a `create`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    /// Milliseconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code_expires_in: Option<u64>,
}

/// Which players follow the game now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub game: GameId,
    #[serde(with = "spelling::pair")]
    pub here: BySide<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    pub game: GameId,
    #[serde(with = "spelling::side")]
    pub side: Side,
    pub phrase: Phrase,
}

/// A game that the server does not have is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summaries {
    pub games: Vec<Summary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub game: GameId,
    pub seq: u64,
    pub status: Status,
    #[serde(default, with = "spelling::maybe_side", skip_serializing_if = "Option::is_none")]
    pub to_move: Option<Side>,
}

impl Reply {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a reply is plain data")
    }

    pub fn from_json(text: &str) -> Result<Reply, serde_json::Error> {
        serde_json::from_str(text)
    }
}

impl Seated {
    pub fn new(game: GameId, side: Side, token: Token) -> Self {
        Self { game, side, token, code: None, code_expires_in: None }
    }
}
