//! What a server sends.

use fanorona_engine::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::{
    Code, GameId, Phrase, Refused, RequestId, State, Status, Terms, Token,
    club::{ClubPatch, ClubState, ClubSummary, OwnClub, Records, TournamentSummary},
    request_id, spelling,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    Welcome(Welcome),
    Pong,
    Invitation(Preview),
    Seat(Seated),
    Games(Games),
    Lobby(Lobby),
    State(Box<State>),
    Presence(Presence),
    Said(Said),
    Summaries(Summaries),
    Club(ClubSummary),
    ClubState(ClubState),
    ClubPatch(ClubPatch),
    Tournament(TournamentSummary),
    Records(Records),
    /// The answer to a request that has no other.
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

/// What a code invites to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    pub game: GameId,
    /// The host's.
    pub name: String,
    /// The one on offer.
    #[serde(with = "spelling::side")]
    pub side: Side,
    pub terms: Terms,
    /// Whether the host follows the game now.
    #[serde(default)]
    pub here: bool,
}

/// A player's games: the unfinished ones first, and the latest of each kind first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Games {
    pub games: Vec<OwnGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clubs: Vec<OwnClub>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnGame {
    pub game: GameId,
    #[serde(with = "spelling::side")]
    pub side: Side,
    pub status: Status,
    /// It waits for anyone.
    #[serde(rename = "seek", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_seek: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// How many other players are connected.
    pub here: usize,
    /// The terms for which someone else is waiting.
    pub seeks: Vec<Terms>,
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
    /// For how many milliseconds each has neither followed nor acted.
    #[serde(default, with = "spelling::pair")]
    pub away: BySide<u64>,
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
        self.to_json_with(None)
    }

    /// As the answer to the request that had this id.
    pub fn to_json_with(&self, id: Option<&RequestId>) -> String {
        request_id::to_json(self, id)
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
