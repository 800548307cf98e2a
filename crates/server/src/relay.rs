//! Messages between the nodes of one PostgreSQL database. Any of them may be lost: nothing that matters is only here.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result};
use fanorona_engine::BySide;
use fanorona_protocol::club::MemberId;
use fanorona_protocol::{ClubId, GameId, Said};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::{sleep, timeout};

use crate::node::Node;
use crate::store::{Listener, Notification};
use crate::{Database, secrets};

/// A node hears its own [`RelayMessage::Alive`] far more often, so a longer silence is a dead connection.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
/// What another node reports of its players holds this long, which is a few of its announcements.
pub const REPORT_LEASE: Duration = Duration::from_secs(10);
const MAX_MESSAGES: usize = 64;
/// PostgreSQL takes less than this in one notification.
const MAX_BYTES: usize = 8000;
const QUEUE: usize = 20_000;

#[derive(Serialize, Deserialize)]
pub enum RelayMessage {
    /// With how many players the sender has.
    Alive(usize),
    /// Which of a game's players the sender has. If it `asks`, the others answer with theirs.
    Presence {
        game: GameId,
        here: BySide<bool>,
        asks: bool,
    },
    Said(Said),
    /// Which of a club's members the sender has.
    ClubPresence {
        club: ClubId,
        here: BTreeSet<MemberId>,
    },
}

pub struct Relay {
    node: u64,
    /// None with SQLite, which has one node.
    outgoing: Option<Sender<RelayMessage>>,
}

pub fn channel(database: &Database) -> (Relay, Option<Receiver<RelayMessage>>) {
    let (outgoing, queued) = matches!(database, Database::Postgres(_)).then(|| mpsc::channel(QUEUE)).unzip();
    (Relay { node: u64::from_le_bytes(secrets::random()), outgoing }, queued)
}

impl Relay {
    pub fn has_other_nodes(&self) -> bool {
        self.outgoing.is_some()
    }

    pub fn tell(&self, message: RelayMessage) {
        if let Some(outgoing) = &self.outgoing {
            outgoing.try_send(message).ok();
        }
    }
}

pub async fn start(node: &Arc<Node>, outgoing: Receiver<RelayMessage>) -> Result<()> {
    let listener = node.store.listen().await.context("cannot listen for the other nodes")?;
    node.tasks.spawn(node.stopping.clone().run_until_cancelled_owned(send(node.clone(), outgoing)));
    node.tasks.spawn(node.stopping.clone().run_until_cancelled_owned(hear(node.clone(), listener)));
    Ok(())
}

async fn send(node: Arc<Node>, mut outgoing: Receiver<RelayMessage>) {
    let mut batch = Vec::new();
    while outgoing.recv_many(&mut batch, MAX_MESSAGES).await > 0 {
        for text in notifications(node.relay.node, &batch) {
            if node.store.notify(&text).await.is_err() {
                // It would all be stale by the time that it arrived.
                while outgoing.try_recv().is_ok() {}
                break;
            }
        }
        batch.clear();
    }
}

fn notifications(from: u64, batch: &[RelayMessage]) -> Vec<String> {
    let text = serde_json::to_string(&(from, batch)).expect("a message is plain data");
    if text.len() < MAX_BYTES || batch.len() == 1 {
        return vec![text];
    }
    let (first, second) = batch.split_at(batch.len() / 2);
    [notifications(from, first), notifications(from, second)].concat()
}

async fn hear(node: Arc<Node>, mut listener: Listener) {
    loop {
        while let Ok(Some(notification)) = timeout(IDLE_TIMEOUT, listener.next()).await {
            match notification {
                Notification::Changed(game, seq) => node.wake(&game, seq),
                Notification::Relayed(text) => {
                    match serde_json::from_str::<(u64, Vec<RelayMessage>)>(&text) {
                        Ok((from, batch)) if from != node.relay.node => {
                            batch.into_iter().for_each(|message| pass_on(&node, from, message));
                        }
                        // Its own, or a newer node's.
                        _ => {}
                    }
                }
            }
        }
        tracing::warn!("lost touch with the other nodes");
        drop(listener);
        listener = loop {
            match node.store.listen().await {
                Ok(listener) => break listener,
                Err(_) => sleep(node.time.tick()).await,
            }
        };
        tracing::info!("in touch with the other nodes again");
        node.is_behind.store(true, Ordering::Relaxed);
    }
}

fn pass_on(node: &Node, from: u64, message: RelayMessage) {
    match message {
        RelayMessage::Alive(players) => node.census.set_remote(from, players, node.time.now()),
        RelayMessage::Presence { game, here, asks } => {
            let Some(room) = node.rooms.find(&game) else { return };
            let mut followers = room.followers();
            followers.set_remote_presence(from, here, node.time.now());
            if asks && followers.has_player() {
                node.relay.tell(followers.presence_message(false));
            }
        }
        RelayMessage::ClubPresence { club, here } => {
            if let Some(room) = node.clubs.find(&club) {
                room.audience().set_remote_presence(from, here, node.time.now());
            }
        }
        RelayMessage::Said(said) => {
            if let Some(room) = node.rooms.find(&said.game) {
                room.followers().pass_on(said);
            }
        }
    }
}
