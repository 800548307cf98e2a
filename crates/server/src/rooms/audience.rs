//! Who follows a game on this node, and which of its players are present on any.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{GameId, Presence, Refused, Reply, Said};

use super::{Outbox, unknown_game};
use crate::relay::News;

/// Another node's word that a player is there holds for this long, which is a few of its rolls.
const WORD_HOLDS: Duration = Duration::from_secs(10);

pub struct Follower {
    pub outbox: Outbox,
    /// None for a watcher.
    pub side: Option<Side>,
}

pub struct Audience {
    game: GameId,
    followers: Vec<Follower>,
    elsewhere: Vec<Word>,
    told: BySide<bool>,
}

struct Word {
    node: u64,
    here: BySide<bool>,
    date: Duration,
}

impl Audience {
    pub fn new(game: GameId) -> Audience {
        Audience { game, followers: Vec::new(), elsewhere: Vec::new(), told: BySide::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.followers.is_empty()
    }

    /// On this node.
    pub fn has_player(&self) -> bool {
        self.followers.iter().any(|follower| follower.side.is_some())
    }

    /// On any node.
    pub fn is_present(&self, side: Side) -> bool {
        self.is_here(side) || self.elsewhere.iter().any(|word| word.here[side])
    }

    fn is_here(&self, side: Side) -> bool {
        self.followers.iter().any(|follower| follower.side == Some(side))
    }

    pub fn admit(&mut self, follower: Follower) {
        let outbox = follower.outbox.clone();
        self.followers.retain(|known| known.outbox != outbox);
        self.followers.push(follower);
        if !self.tell_presence() && outbox.is_greeted() {
            outbox.send(&self.presence());
        }
    }

    pub fn release(&mut self, outbox: &Outbox) {
        self.followers.retain(|follower| follower.outbox != *outbox);
        self.tell_presence();
    }

    /// For a game that has expired.
    pub fn dismiss(&mut self) {
        let gone = Refused { game: Some(self.game.clone()), ..unknown_game() };
        self.tell_all(&Reply::Error(gone));
        self.followers.clear();
    }

    pub fn roll(&self, asks: bool) -> News {
        News::Roll { game: self.game.clone(), here: BySide::from_fn(|side| self.is_here(side)), asks }
    }

    pub fn hear_of(&mut self, node: u64, here: BySide<bool>, date: Duration) {
        self.elsewhere.retain(|word| word.node != node);
        self.elsewhere.push(Word { node, here, date });
        self.tell_presence();
    }

    pub fn forget_the_silent(&mut self, date: Duration) {
        self.elsewhere.retain(|word| date < word.date + WORD_HOLDS);
        self.tell_presence();
    }

    pub fn pass_on(&self, said: Said) {
        self.tell_the_greeted(&Reply::Said(said));
    }

    pub fn tell_all(&self, reply: &Reply) {
        Outbox::send_to(self.followers.iter().map(|follower| &follower.outbox), reply);
    }

    pub fn tell_the_greeted(&self, reply: &Reply) {
        Outbox::send_to(
            self.followers.iter().map(|follower| &follower.outbox).filter(|to| to.is_greeted()),
            reply,
        );
    }

    /// Returns whether there was any change to tell.
    fn tell_presence(&mut self) -> bool {
        let present = BySide::from_fn(|side| self.is_present(side));
        let has_changed = std::mem::replace(&mut self.told, present) != present;
        if has_changed {
            self.tell_the_greeted(&self.presence());
        }
        has_changed
    }

    fn presence(&self) -> Reply {
        Reply::Presence(Presence { game: self.game.clone(), here: self.told })
    }
}
