//! Who follows a game on this node, and which of its players are present on any.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{GameId, Presence, Refused, Reply, Said};

use super::{Outbox, unknown_game};
use crate::relay::RelayMessage;

/// Another node's report that a player is there lasts this long, which is a few of its announcements.
const PRESENCE_LEASE: Duration = Duration::from_secs(10);

pub struct Follower {
    pub outbox: Outbox,
    /// None for a watcher.
    pub side: Option<Side>,
}

pub struct Followers {
    game: GameId,
    local: Vec<Follower>,
    elsewhere: Vec<RemotePresence>,
    told: BySide<bool>,
}

struct RemotePresence {
    node: u64,
    here: BySide<bool>,
    date: Duration,
}

impl Followers {
    pub fn new(game: GameId) -> Followers {
        Followers { game, local: Vec::new(), elsewhere: Vec::new(), told: BySide::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.local.is_empty()
    }

    /// On this node.
    pub fn has_player(&self) -> bool {
        self.local.iter().any(|follower| follower.side.is_some())
    }

    /// On any node.
    pub fn is_present(&self, side: Side) -> bool {
        self.is_here(side) || self.elsewhere.iter().any(|remote| remote.here[side])
    }

    fn is_here(&self, side: Side) -> bool {
        self.local.iter().any(|follower| follower.side == Some(side))
    }

    pub fn admit(&mut self, follower: Follower) {
        let outbox = follower.outbox.clone();
        self.local.retain(|known| known.outbox != outbox);
        self.local.push(follower);
        if !self.broadcast_presence() && outbox.is_greeted() {
            outbox.send(&self.presence());
        }
    }

    pub fn release(&mut self, outbox: &Outbox) {
        self.local.retain(|follower| follower.outbox != *outbox);
        self.broadcast_presence();
    }

    /// For a game that has expired.
    pub fn dismiss(&mut self) {
        let gone = Refused { game: Some(self.game.clone()), ..unknown_game() };
        self.broadcast(&Reply::Error(gone));
        self.local.clear();
    }

    pub fn presence_message(&self, asks: bool) -> RelayMessage {
        RelayMessage::Presence {
            game: self.game.clone(),
            here: BySide::from_fn(|side| self.is_here(side)),
            asks,
        }
    }

    pub fn set_remote_presence(&mut self, node: u64, here: BySide<bool>, date: Duration) {
        self.elsewhere.retain(|remote| remote.node != node);
        self.elsewhere.push(RemotePresence { node, here, date });
        self.broadcast_presence();
    }

    pub fn expire_remote_presence(&mut self, date: Duration) {
        self.elsewhere.retain(|remote| date < remote.date + PRESENCE_LEASE);
        self.broadcast_presence();
    }

    pub fn pass_on(&self, said: Said) {
        self.broadcast_to_greeted(&Reply::Said(said));
    }

    pub fn broadcast(&self, reply: &Reply) {
        Outbox::send_to(self.local.iter().map(|follower| &follower.outbox), reply);
    }

    pub fn broadcast_to_greeted(&self, reply: &Reply) {
        Outbox::send_to(
            self.local.iter().map(|follower| &follower.outbox).filter(|to| to.is_greeted()),
            reply,
        );
    }

    /// Returns whether there was any change to tell.
    fn broadcast_presence(&mut self) -> bool {
        let present = BySide::from_fn(|side| self.is_present(side));
        let has_changed = std::mem::replace(&mut self.told, present) != present;
        if has_changed {
            self.broadcast_to_greeted(&self.presence());
        }
        has_changed
    }

    fn presence(&self) -> Reply {
        Reply::Presence(Presence { game: self.game.clone(), here: self.told })
    }
}
