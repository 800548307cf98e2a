//! News between the nodes of one PostgreSQL database. Any of it may be lost: nothing that matters is only here.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result};
use fanorona_engine::BySide;
use fanorona_protocol::{GameId, Said};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::{sleep, timeout};

use crate::node::Node;
use crate::store::{Listener, Notice};
use crate::{Database, secrets};

/// A node hears its own [`News::Alive`] far more often, so a longer silence is a dead connection.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
/// So many fit in one notice, of 8,000 bytes.
const MOST_NEWS: usize = 64;
const QUEUE: usize = 20_000;

#[derive(Serialize, Deserialize)]
pub enum News {
    Alive,
    /// Which of a game's players the sender has. If it `asks`, the others answer with theirs.
    Roll {
        game: GameId,
        here: BySide<bool>,
        asks: bool,
    },
    Said(Said),
}

pub struct Relay {
    node: u64,
    /// None with SQLite, which has one node.
    outgoing: Option<Sender<News>>,
}

pub fn channel(database: &Database) -> (Relay, Option<Receiver<News>>) {
    let (outgoing, queued) = matches!(database, Database::Postgres(_)).then(|| mpsc::channel(QUEUE)).unzip();
    (Relay { node: u64::from_le_bytes(secrets::random()), outgoing }, queued)
}

impl Relay {
    pub fn tell(&self, news: News) {
        if let Some(outgoing) = &self.outgoing {
            outgoing.try_send(news).ok();
        }
    }
}

pub async fn start(node: &Arc<Node>, outgoing: Receiver<News>) -> Result<()> {
    let listener = node.store.listen().await.context("cannot listen for the other nodes")?;
    node.tasks.spawn(node.stopping.clone().run_until_cancelled_owned(send(node.clone(), outgoing)));
    node.tasks.spawn(node.stopping.clone().run_until_cancelled_owned(hear(node.clone(), listener)));
    Ok(())
}

async fn send(node: Arc<Node>, mut outgoing: Receiver<News>) {
    let mut batch = Vec::new();
    while outgoing.recv_many(&mut batch, MOST_NEWS).await > 0 {
        let text = serde_json::to_string(&(node.relay.node, &batch)).expect("news is plain data");
        if node.store.notify(&text).await.is_err() {
            // It would all be stale by the time that it arrived.
            while outgoing.try_recv().is_ok() {}
        }
        batch.clear();
    }
}

async fn hear(node: Arc<Node>, mut listener: Listener) {
    loop {
        while let Ok(Some(notice)) = timeout(LONGEST_SILENCE, listener.next()).await {
            match notice {
                Notice::Changed(game, seq) => node.wake(&game, seq),
                Notice::News(text) => match serde_json::from_str::<(u64, Vec<News>)>(&text) {
                    Ok((from, batch)) if from != node.relay.node => {
                        batch.into_iter().for_each(|news| pass_on(&node, from, news));
                    }
                    // Its own, or a newer node's.
                    _ => {}
                },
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

fn pass_on(node: &Node, from: u64, news: News) {
    match news {
        News::Alive => {}
        News::Roll { game, here, asks } => {
            let Some(room) = node.rooms.find(&game) else { return };
            let mut audience = room.audience();
            audience.hear_of(from, here, node.time.date());
            if asks && audience.has_player() {
                node.relay.tell(audience.roll(false));
            }
        }
        News::Said(said) => {
            if let Some(room) = node.rooms.find(&said.game) {
                room.audience().pass_on(said);
            }
        }
    }
}
