//! Players who keep to a script, come back whenever they are cut off, and check every state that they are sent.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fanorona_protocol::{Cause, GameId, Reply, Seated};
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use crate::support::{Client, Script, get, until};

const TABLES: u64 = 4;

pub struct Players {
    shared: Arc<Shared>,
    tables: Vec<JoinHandle<Vec<(GameId, Script)>>>,
}

#[derive(Default)]
struct Shared {
    nodes: Mutex<Vec<SocketAddr>>,
    is_closing: AtomicBool,
    counts: Mutex<Counts>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub games: usize,
    pub acknowledged: u64,
    pub reconnections: u64,
    pub in_mid_chain: u64,
    /// Acts that were stored, though their answers never came, and so were sent again.
    pub sent_twice: u64,
    pub refusals: u64,
}

impl Players {
    pub fn open(nodes: Vec<SocketAddr>) -> Players {
        let shared = Arc::new(Shared { nodes: nodes.into(), ..Shared::default() });
        Players {
            tables: (0..TABLES).map(|seed| tokio::spawn(table(shared.clone(), seed))).collect(),
            shared,
        }
    }

    pub fn redirect(&self, node: usize, address: SocketAddr) {
        self.shared.nodes.lock().unwrap()[node] = address;
    }

    /// Returns once so many more steps have been acknowledged.
    pub async fn play(&self, steps: u64) {
        let goal = self.shared.counts().acknowledged + steps;
        until("play goes on", async || self.shared.counts().acknowledged >= goal).await;
    }

    /// Lets the games finish, and compares each record with its script.
    pub async fn close(self, server: SocketAddr) -> Counts {
        self.shared.is_closing.store(true, Ordering::Relaxed);
        for table in self.tables {
            for (game, script) in table.await.unwrap() {
                let record = get(server, &format!("/v1/games/{game}.fgn"), "").await.body;
                assert_eq!(
                    &fanorona_records::read(record.as_bytes()).unwrap().records[0].game(),
                    script.end()
                );
                self.shared.counts().games += 1;
            }
        }
        *self.shared.counts()
    }
}

impl Shared {
    fn counts(&self) -> std::sync::MutexGuard<'_, Counts> {
        self.counts.lock().unwrap()
    }

    async fn connect(&self, node: usize) -> Client {
        loop {
            tokio::time::sleep(Duration::from_millis(5)).await;
            let address = self.nodes.lock().map(|nodes| nodes[node % nodes.len()]).unwrap();
            if let Some(client) = Client::try_connect(address, None).await {
                return client;
            }
        }
    }

    /// None if it is time to connect again.
    async fn hear(&self, client: &mut Client) -> Option<Reply> {
        match client.try_next().await? {
            Reply::Error(error)
                if matches!(error.cause, Cause::Unavailable | Cause::Unconfirmed | Cause::TooFast) =>
            {
                self.counts().refusals += 1;
                None
            }
            reply => Some(reply),
        }
    }

    async fn seat(&self, node: usize, message: Value) -> Seated {
        loop {
            let mut client = self.connect(node).await;
            client.send(&message).await;
            match self.hear(&mut client).await {
                Some(Reply::Seat(seat)) => return seat,
                reply => assert_eq!(reply, None),
            }
        }
    }
}

async fn table(shared: Arc<Shared>, number: u64) -> Vec<(GameId, Script)> {
    let mut played = Vec::new();
    while !shared.is_closing.load(Ordering::Relaxed) {
        let script = Script::new(number + TABLES * played.len() as u64);
        let white =
            shared.seat(0, json!({"type": "create", "side": "white", "clock": {"seconds": 600}})).await;
        let black =
            shared.seat(1, json!({"type": "join", "code": white.code, "key": "a key of some length"})).await;
        tokio::join!(play(&shared, &white, &script), play(&shared, &black, &script));
        played.push((white.game, script));
    }
    played
}

async fn play(shared: &Shared, seat: &Seated, script: &Script) {
    // The join is change 1, so a state's `seq` is one more than the actions in it.
    let (mut seen, mut unanswered) = (1, None::<Value>);
    loop {
        let mut client = shared.connect(seat.side as usize).await;
        if let Some(act) = &unanswered {
            client.send(act).await;
        }
        client.send(&json!({"type": "follow", "game": seat.game, "token": seat.token})).await;
        while let Some(reply) = shared.hear(&mut client).await {
            let state = match reply {
                Reply::State(state) => state,
                Reply::Error(error) if error.cause == Cause::Stale => {
                    shared.counts().sent_twice += 1;
                    continue;
                }
                other => panic!("{other:?}"),
            };
            assert!(state.seq >= seen, "change {seen} of {} is lost", seat.game);
            seen = state.seq;
            let expected = &script.games[seen as usize - 1];
            assert_eq!((&state.turns[..], &state.chain[..]), (expected.turns(), expected.chain()));
            if unanswered.take_if(|act| state.acted[seat.side] > act["seq"].as_u64().unwrap()).is_some() {
                shared.counts().acknowledged += 1;
            }
            let Some((side, action)) = script.actions.get(seen as usize - 1) else { return };
            if *side == seat.side && unanswered.is_none() {
                let act = json!({"type": "act", "game": seat.game, "token": seat.token, "seq": seen, "action": action});
                client.send(unanswered.insert(act)).await;
            }
        }
        let mut counts = shared.counts();
        counts.reconnections += 1;
        counts.in_mid_chain += u64::from(!script.games[seen as usize - 1].chain().is_empty());
    }
}
