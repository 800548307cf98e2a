//! An action that the server has yet to confirm.

use fanorona_engine::Game;
use fanorona_protocol::{LiveAction, RequestId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unsent {
    pub action: LiveAction,
    /// Where the game stood, for an action that would mean something else anywhere else.
    place: Option<String>,
    /// The `seq` that it last went out with.
    pub seq: Option<u64>,
    /// The milliseconds that the player took over a move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thought: Option<u64>,
    /// The request that carries it, while that may still succeed.
    #[serde(skip)]
    pub in_flight: Option<RequestId>,
}

impl Unsent {
    pub fn new(action: LiveAction, game: &Game) -> Self {
        use LiveAction::{AcceptTakeBack, EndTurn, Step, TakeBack, Turn};
        let is_bound = matches!(action, Turn(_) | Step(_) | EndTurn | TakeBack | AcceptTakeBack);
        Self { place: is_bound.then(|| place_of(game)), ..Self::anywhere(action) }
    }

    pub fn anywhere(action: LiveAction) -> Self {
        Self { action, place: None, seq: None, thought: None, in_flight: None }
    }

    pub fn makes_sense_in(&self, game: &Game) -> bool {
        self.place.as_ref().is_none_or(|place| *place == place_of(game))
    }
}

fn place_of(game: &Game) -> String {
    format!("{} {} {}", game.turns().len(), game.chain().len(), game.board())
}
