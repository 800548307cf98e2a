//! Two players, and the delay from one to the other.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use fanorona_engine::Turn;
use fanorona_protocol::Seated;
use serde_json::json;

use crate::client::Client;

pub struct BenchGame {
    players: [(Client, Seated); 2],
    turns: Vec<Turn>,
    played: usize,
}

impl BenchGame {
    pub async fn seat(nodes: [SocketAddr; 2], number: usize, turns: Vec<Turn>) -> BenchGame {
        // As clubs of forty behind a proxy, so that the usual limits apply. The address is only a header's text.
        let club = format!("198.18.{}.{}", number / 20 / 256, number / 20 % 256);
        let connect = async |node| Client::try_connect(node, Some(&club)).await.expect("a socket");
        let (mut white, mut black) = (connect(nodes[0]).await, connect(nodes[1]).await);
        let first = white
            .seat(json!({"type": "create", "name": "Soa", "side": "white", "clock": {"seconds": 900}}))
            .await;
        let second = black.seat(json!({"type": "join", "name": "Koto", "code": first.code})).await;
        let mut players = [(white, first), (black, second)];
        for (client, seat) in &mut players {
            client.state(json!({"type": "follow", "game": seat.game, "token": seat.token})).await;
        }
        BenchGame { players, turns, played: 0 }
    }

    /// For each turn, the time from its sending until the other player has read it.
    pub async fn play(&mut self, turns: usize, start: Instant, pace: Duration) -> Vec<Duration> {
        let mut delays = Vec::new();
        for due in (0..turns as u32).map(|turn| start + pace * turn) {
            if due > Instant::now() {
                tokio::time::sleep_until(due.into()).await;
            }
            let [(mover, seat), (other, _)] =
                self.players.get_disjoint_mut([self.played % 2, 1 - self.played % 2]).unwrap();
            let (seq, action) = (self.played + 1, json!({"turn": self.turns[self.played]}));
            let sent = Instant::now();
            mover.send(&json!({"type": "act", "game": seat.game, "token": seat.token, "seq": seq, "action": action})).await;
            let heard = other.next_state().await;
            delays.push(sent.elapsed());
            self.played += 1;
            assert_eq!((heard.turns.len(), mover.next_state().await.seq), (self.played, heard.seq));
        }
        delays
    }
}
