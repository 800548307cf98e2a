//! The periodic tasks that no request asks for. Every node does them all.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use fanorona_engine::Side;
use fanorona_protocol::{Glance, Refused};
use tokio::task::JoinSet;

use crate::club_rooms;
use crate::game::SEEK_LEASE;
use crate::node::Node;
use crate::relay::RelayMessage;

pub fn start(node: &Arc<Node>) {
    every(node, 1, enforce_deadlines);
    every(node, 1, catch_up);
    every(node, 1, async |node| Ok(node.time.store_hold(&node.store).await?));
    every(node, 1, club_rooms::count_games);
    every(node, 1, club_rooms::tell_changes);
    every(node, 4, probe);
    every(node, 4, correct_clocks);
    every(node, 4, start_clocks);
    every(node, 4, async |node| node.store_sightings().await);
    every(node, 4, async |node| Ok(node.time.heartbeat(&node.store).await?));
    every(node, 4, expire);
    every(node, 12, announce_presence);
    every(node, 12, club_rooms::refresh);
    every(node, 40, note_who_is_still_here);
    every(node, 240, club_rooms::expire);
}

/// A task that fails has been logged by the store, and is tried again in its turn.
fn every<F>(node: &Arc<Node>, ticks: u32, task: impl Fn(Arc<Node>) -> F + Send + 'static)
where
    F: Future<Output = Result<(), Refused>> + Send,
{
    let node = node.clone();
    node.tasks.clone().spawn(async move {
        while node.stopping.run_until_cancelled(tokio::time::sleep(node.time.tick() * ticks)).await.is_some()
        {
            task(node.clone()).await.ok();
        }
    });
}

async fn enforce_deadlines(node: Arc<Node>) -> Result<(), Refused> {
    let due = node.store.due(node.time.confirmed(&node.store).await?).await?;
    if due.is_empty() {
        return Ok(());
    }
    // Another node may have stopped the clocks since the last heartbeat.
    node.time.heartbeat(&node.store).await?;
    let (now, mut flags) = (node.time.now(), JoinSet::new());
    for id in due {
        let node = node.clone();
        flags.spawn(async move {
            let room = node.room(&id, None).await?;
            room.lock_fresh(&node).await?.enforce_deadline(now).await
        });
    }
    flags.join_all().await.into_iter().try_for_each(|flagged| flagged.map(drop))
}

/// Compares every open room with the database, after a gap in the notifications.
async fn catch_up(node: Arc<Node>) -> Result<(), Refused> {
    if !node.is_behind.swap(false, Ordering::Relaxed) {
        return Ok(());
    }
    let open: Vec<_> = node.rooms.all().iter().map(|room| room.id.clone()).collect();
    for ids in open.chunks(Glance::MAX_GAMES) {
        let stored =
            node.store.summaries(ids).await.inspect_err(|_| node.is_behind.store(true, Ordering::Relaxed))?;
        for id in ids {
            node.wake(
                id,
                stored.iter().find(|summary| summary.game == *id).map_or(u64::MAX, |summary| summary.seq),
            );
        }
    }
    Ok(())
}

/// With nobody sending turns, nothing else would show that the database takes them again.
async fn probe(node: Arc<Node>) -> Result<(), Refused> {
    if node.time.is_refusing() {
        node.store.probe().await?;
        node.time.note_write();
    }
    Ok(())
}

/// Two players who arrive at once, on different nodes, have each found the other away.
async fn start_clocks(node: Arc<Node>) -> Result<(), Refused> {
    for room in node.rooms.all().iter().filter(|room| room.may_start_clocks()) {
        room.lock(&node).await.start_clocks_if_both_are_here().await?;
    }
    Ok(())
}

/// So that the players of a node that is killed are not taken to have been away since they came.
async fn note_who_is_still_here(node: Arc<Node>) -> Result<(), Refused> {
    for room in node.rooms.all() {
        for side in Side::ALL {
            if room.followers().is_here(side) {
                node.note_sighting(&room, side);
            }
        }
    }
    Ok(())
}

/// The clients' clocks ran on through the outage.
async fn correct_clocks(node: Arc<Node>) -> Result<(), Refused> {
    let milliseconds = node.time.take_given_back();
    if milliseconds != 0 {
        if !node.time.is_held() {
            tracing::warn!(milliseconds, "time given back");
        }
        for room in node.rooms.all() {
            room.lock(&node).await.repeat();
        }
    }
    Ok(())
}

/// A seek lasts only while some node vouches that its player is there.
async fn expire(node: Arc<Node>) -> Result<(), Refused> {
    for id in node.store.seeks().await? {
        if node.rooms.find(&id).is_some_and(|room| room.followers().has_player()) {
            node.store.renew_seek(&id, node.time.expiry_time() + SEEK_LEASE).await?;
        }
    }
    node.expire().await
}

/// Repeats who is here, so that the players of a node that has died fade from the others.
async fn announce_presence(node: Arc<Node>) -> Result<(), Refused> {
    node.limiter.forget_idle_addresses();
    node.relay.tell(RelayMessage::Alive(node.census.on_this_node()));
    for room in node.rooms.all() {
        let mut followers = room.followers();
        followers.expire_remote_presence(node.time.now());
        if followers.has_player() {
            node.relay.tell(followers.presence_message(false));
        }
    }
    Ok(())
}
