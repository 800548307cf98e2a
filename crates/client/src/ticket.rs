//! All that must be kept of a game for it to go on after a restart.

use fanorona_engine::{Game, Side};
use fanorona_protocol::{Code, GameId, LiveAction, Reply, ServerAddress, State, Token};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unsent {
    pub action: LiveAction,
    /// Where the game stood, for an action that would mean something else anywhere else.
    place: Option<String>,
    /// The `seq` that it last went out with.
    pub seq: Option<u64>,
}

impl Ticket {
    pub fn to_watch(at: GameAddress) -> Self {
        Self {
            at,
            code: None,
            seat: None,
            state: None,
            unsent: Vec::new(),
            has_next_game: false,
            is_gone: false,
        }
    }
}

impl Unsent {
    pub fn new(action: LiveAction, game: &Game) -> Self {
        use LiveAction::{AcceptTakeBack, EndTurn, Step, TakeBack, Turn};
        let is_bound = matches!(action, Turn(_) | Step(_) | EndTurn | TakeBack | AcceptTakeBack);
        Self { place: is_bound.then(|| place_of(game)), ..Self::anywhere(action) }
    }

    pub fn anywhere(action: LiveAction) -> Self {
        Self { action, place: None, seq: None }
    }

    pub fn makes_sense_in(&self, game: &Game) -> bool {
        self.place.as_ref().is_none_or(|place| *place == place_of(game))
    }
}

fn place_of(game: &Game) -> String {
    format!("{} {} {}", game.turns().len(), game.chain().len(), game.board())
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
