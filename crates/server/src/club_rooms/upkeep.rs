//! The periodic tasks of clubs. Results and arrivals are told once a tick, however many there are.

use std::sync::Arc;

use fanorona_protocol::{ClubId, Refused};

use super::locked::CLUB_LIFE;
use crate::node::Node;

const CLUBS_AT_ONCE: usize = 100;

pub async fn count_games(node: Arc<Node>) -> Result<(), Refused> {
    for id in node.store.clubs_with_games_to_count().await? {
        // One club's trouble must not hold up the others.
        if let Ok(room) = node.club_room(&id, None).await {
            room.lock_fresh(&node).await.ok();
        }
    }
    Ok(())
}

pub async fn tell_changes(node: Arc<Node>) -> Result<(), Refused> {
    for rooms in node.clubs.all().chunks(CLUBS_AT_ONCE) {
        let ids: Vec<ClubId> = rooms.iter().map(|room| room.id.clone()).collect();
        let stored =
            if node.relay.has_other_nodes() { Some(node.store.club_seqs(&ids).await?) } else { None };
        for room in rooms {
            let mut locked = room.lock(&node).await;
            let known = (room.id.clone(), locked.club.seq());
            if stored.as_ref().is_some_and(|stored| !stored.contains(&known))
                && locked.catch_up().await.is_err()
            {
                continue;
            }
            if room.audience().has_news(locked.club.seq()) {
                locked.tell();
            }
        }
    }
    Ok(())
}

pub async fn refresh(node: Arc<Node>) -> Result<(), Refused> {
    node.clubs.close_unused();
    for room in node.clubs.all() {
        room.audience().refresh(node.time.now());
    }
    Ok(())
}

/// A club is in use while any of its people follows it.
pub async fn expire(node: Arc<Node>) -> Result<(), Refused> {
    for room in node.clubs.all() {
        if room.audience().has_member_or_organiser() {
            node.store.renew_club(&room.id, node.time.expiry_time() + CLUB_LIFE).await?;
        }
    }

    if let Some(id) = node.store.expired_club(node.time.expiry_time()).await? {
        node.delete_club(&id).await?;
    }
    Ok(())
}
