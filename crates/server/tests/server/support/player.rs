//! Clients who sit at a game and follow it.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Cause, Reply, Seated, State};
use fanorona_table::Seat;
use serde_json::{Value, json};

use super::{Client, Program};

pub struct Player {
    pub client: Client,
    pub seat: Seated,
    /// The latest that has been read.
    pub state: State,
}

pub struct Pair {
    pub white: Player,
    pub black: Player,
}

impl Player {
    pub async fn follow(mut client: Client, seat: Seated) -> Player {
        let state = client.state(json!({"type": "follow", "game": seat.game, "token": seat.token})).await;
        Player { client, seat, state }
    }

    pub fn message(&self, action: Value) -> Value {
        json!({"type": "act", "game": self.seat.game, "token": self.seat.token, "seq": self.state.seq, "action": action})
    }

    pub async fn act(&mut self, action: Value) -> &State {
        self.client.send(&self.message(action)).await;
        self.hear().await
    }

    /// With how many milliseconds it took, by the player's own account.
    pub async fn act_after(&mut self, thought: u64, action: Value) -> &State {
        let mut message = self.message(action);
        message["thought"] = json!(thought);
        self.client.send(&message).await;
        self.hear().await
    }

    /// Gives the first legal turn.
    pub fn any_turn(&self) -> Value {
        let table = self.state.table(BySide::new(Seat::Remote, Seat::Remote), Duration::ZERO).unwrap();
        json!({"turn": table.game().legal_turns()[0]})
    }

    /// Returns once its node has let it go.
    pub async fn leave(mut self) -> Seated {
        self.client.send(&json!({"type": "unfollow", "game": self.seat.game})).await;
        while self.client.next().await != Reply::Done {}
        self.seat
    }

    pub async fn refused(&mut self, action: Value) -> Cause {
        self.client.refusal(self.message(action)).await
    }

    /// Reads the next change.
    pub async fn hear(&mut self) -> &State {
        let state = self.client.next_state().await;
        assert_eq!(state.seq, self.state.seq + 1);
        self.state = state;
        &self.state
    }
}

impl Program {
    pub async fn pair(&self) -> Pair {
        Pair::seat(Client::connect(self.address).await, Client::connect(self.address).await, json!({})).await
    }
}

impl Pair {
    /// `terms` are a `create`'s fields.
    pub async fn seat(mut white: Client, mut black: Client, mut terms: Value) -> Pair {
        (terms["type"], terms["name"], terms["side"]) = (json!("create"), json!("Soa"), json!("white"));
        let first = white.seat(terms).await;
        let second = black.seat(json!({"type": "join", "name": "Koto", "code": first.code})).await;
        Pair { white: Player::follow(white, first).await, black: Player::follow(black, second).await }
    }

    /// Returns once both have heard of it.
    pub async fn act(&mut self, side: Side, action: Value) -> &State {
        let Pair { white, black } = self;
        let (actor, other) = if side == Side::White { (white, black) } else { (black, white) };
        let (own, others) = (actor.act(action).await, other.hear().await);
        assert_eq!((&own.turns, &own.chain, &own.last), (&others.turns, &others.chain, &others.last));
        own
    }

    /// Plays the standard game's first turns.
    pub async fn open(&mut self, turns: usize) {
        for (side, turn) in [(Side::White, "f2-e3A"), (Side::Black, "d5-d4A")].into_iter().take(turns) {
            self.act(side, json!({"turn": turn})).await;
        }
    }
}
