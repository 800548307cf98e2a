//! Who follows a game on this node, and which of its players are present on any.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{GameId, Presence, Refused, Reply, Said};

use super::{Outbox, unknown_game};
use crate::game::HostedGame;
use crate::relay::{REPORT_LEASE, RelayMessage};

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
    /// The latest time at which each player is known to have followed or acted.
    seen: BySide<Duration>,
    /// Whether the game may depend on how long a player has been away.
    pub is_presence_stored: bool,
}

struct RemotePresence {
    node: u64,
    here: BySide<bool>,
    at: Duration,
}

impl Followers {
    pub fn new(game: &HostedGame) -> Followers {
        let (local, elsewhere, told) = Default::default();
        let (seen, is_presence_stored) = (game.active_at(), game.does_presence_matter());
        Followers { game: game.id().clone(), local, elsewhere, told, seen, is_presence_stored }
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

    /// On this node.
    pub fn is_here(&self, side: Side) -> bool {
        self.local.iter().any(|follower| follower.side == Some(side))
    }

    pub fn note_seen(&mut self, seen: BySide<Duration>) {
        self.seen = BySide::from_fn(|side| self.seen[side].max(seen[side]));
    }

    /// At most: another node may have seen them since.
    pub fn time_away(&self, side: Side, now: Duration) -> Duration {
        if self.is_present(side) { Duration::ZERO } else { now.saturating_sub(self.seen[side]) }
    }

    pub fn admit(&mut self, follower: Follower, now: Duration) {
        let outbox = follower.outbox.clone();
        self.local.retain(|known| known.outbox != outbox);
        self.local.push(follower);
        if !self.broadcast_presence(now) && outbox.is_greeted() {
            outbox.send(&self.presence(now));
        }
    }

    pub fn release(&mut self, outbox: &Outbox, now: Duration) {
        self.local.retain(|follower| follower.outbox != *outbox);
        self.broadcast_presence(now);
    }

    /// For a game that has expired.
    pub fn dismiss(&mut self) {
        let gone = Refused { game: Some(self.game.clone()), ..unknown_game() };
        self.broadcast(&Reply::Error(gone), None);
        self.local.clear();
    }

    pub fn presence_message(&self, asks: bool) -> RelayMessage {
        RelayMessage::Presence {
            game: self.game.clone(),
            here: BySide::from_fn(|side| self.is_here(side)),
            asks,
        }
    }

    pub fn set_remote_presence(&mut self, node: u64, here: BySide<bool>, now: Duration) {
        self.elsewhere.retain(|remote| remote.node != node);
        self.elsewhere.push(RemotePresence { node, here, at: now });
        self.broadcast_presence(now);
    }

    pub fn expire_remote_presence(&mut self, now: Duration) {
        self.elsewhere.retain(|remote| now < remote.at + REPORT_LEASE);
        self.broadcast_presence(now);
    }

    pub fn pass_on(&self, said: Said) {
        self.broadcast_to_greeted(&Reply::Said(said));
    }

    pub fn broadcast(&self, reply: &Reply, but_for: Option<&Outbox>) {
        Outbox::send_to(
            self.local.iter().map(|follower| &follower.outbox).filter(|&to| Some(to) != but_for),
            reply,
        );
    }

    pub fn broadcast_to_greeted(&self, reply: &Reply) {
        Outbox::send_to(
            self.local.iter().map(|follower| &follower.outbox).filter(|to| to.is_greeted()),
            reply,
        );
    }

    /// Returns whether there was any change to tell.
    fn broadcast_presence(&mut self, now: Duration) -> bool {
        let present = BySide::from_fn(|side| self.is_present(side));
        let before = std::mem::replace(&mut self.told, present);
        self.note_seen(before.map(|was_here| if was_here { now } else { Duration::ZERO }));
        if before != present {
            self.broadcast_to_greeted(&self.presence(now));
        }
        before != present
    }

    pub fn presence(&self, now: Duration) -> Reply {
        let away = BySide::from_fn(|side| self.time_away(side, now).as_millis() as u64);
        Reply::Presence(Presence { game: self.game.clone(), here: self.told, away })
    }
}
