//! All that must be kept of a game for it to go on after a restart.

use fanorona_engine::Side;
use fanorona_protocol::{Code, Credentials, GameId, Key, Reply, ServerAddress, State, Token};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::unsent::Unsent;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameAddress {
    pub server: ServerAddress,
    pub game: GameId,
}

/// It holds the right to a seat, so it is for the player's own device alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub at: GameAddress,
    /// The one that the seat was offered or taken by.
    pub code: Option<Code>,
    pub(crate) seat: Option<(Side, Token)>,
    /// The seat was taken elsewhere, so what opens it here is the player's key, in the place of its token.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_by_key: bool,
    /// The latest that the server sent.
    #[serde(serialize_with = "write_state", deserialize_with = "read_state")]
    pub(crate) state: Option<Box<State>>,
    /// What the player has done that the server has yet to confirm, oldest first.
    pub(crate) unsent: Vec<Unsent>,
    /// The game after this one has been given a ticket of its own.
    #[serde(rename = "has_led_on")]
    pub(crate) has_next_game: bool,
    /// The server last said that it has no such game or seat. It may only have been started on the wrong database.
    pub(crate) is_gone: bool,
}

impl Ticket {
    pub fn to_watch(at: GameAddress) -> Self {
        Self {
            at,
            code: None,
            seat: None,
            is_by_key: false,
            state: None,
            unsent: Vec::new(),
            has_next_game: false,
            is_gone: false,
        }
    }

    pub fn has_state(&self) -> bool {
        self.state.is_some()
    }

    pub(crate) fn by_key(at: GameAddress, side: Side, key: &Key) -> Self {
        Self { seat: Some((side, key.as_str().into())), is_by_key: true, ..Self::to_watch(at) }
    }

    pub(crate) fn credentials(&self) -> Credentials {
        match &self.seat {
            Some((_, key)) if self.is_by_key => Credentials { token: None, key: Some(key.as_str().into()) },
            Some((_, token)) => Credentials::token(token.clone()),
            None => Credentials::default(),
        }
    }
}

// A state is kept as the server's own text, which the protocol promises that every later version reads.
fn write_state<S: Serializer>(state: &Option<Box<State>>, serializer: S) -> Result<S::Ok, S::Error> {
    state.clone().map(|state| Reply::State(state).to_json()).serialize(serializer)
}

fn read_state<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Box<State>>, D::Error> {
    Ok(match Option::<String>::deserialize(deserializer)?.as_deref().map(Reply::from_json) {
        Some(Ok(Reply::State(state))) => Some(state),
        // The server will send it again, and the seat must not be lost with it.
        _ => None,
    })
}
