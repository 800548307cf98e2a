//! Changing a game: check, store, and only then tell.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{CLOCKS_WAIT_AFTER, Cause, Credentials, Refused, Reply, Status};
use tokio::sync::MutexGuard;

use super::{Follower, Outbox, Room, unknown_game};
use crate::game::{Change, HostedGame};
use crate::limits::Visitor;
use crate::node::Node;
use crate::store::{JoinMethod, Logged, NewGame};

/// A game that nobody else on this node can change meanwhile. Another node still can.
pub struct LockedGame<'a> {
    pub(super) node: &'a Node,
    pub(super) room: &'a Room,
    pub game: MutexGuard<'a, HostedGame>,
}

/// Who asked for a change. They are told of it in their answer, and not with the other followers.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    pub visitor: &'a Visitor,
    pub outbox: &'a Outbox,
}

impl LockedGame<'_> {
    pub fn state(&self) -> Reply {
        Reply::State(self.game.state(self.node.time.now()).into())
    }

    /// Reads what the other nodes have stored, and tells each change.
    pub async fn catch_up(&mut self) -> Result<(), Refused> {
        let log = self.node.store.log(&self.room.id, self.game.seq()).await?;
        self.apply_log(&log)
    }

    /// `log` begins with a change that is known already, so it is empty only if the game is gone.
    pub(super) fn apply_log(&mut self, log: &[Logged]) -> Result<(), Refused> {
        if log.is_empty() {
            self.room.close();
            return Err(unknown_game());
        }
        let known = self.game.seq();
        for logged in log.iter().filter(|logged| logged.seq > known) {
            let mut next = self.game.clone();
            next.replay(logged)
                .map_err(|error| self.node.store.damaged("game", self.room.id.as_str(), &error))?;
            self.adopt(next, None);
        }
        Ok(())
    }

    pub async fn seat_of(&mut self, credentials: &Credentials) -> Result<Side, Refused> {
        if self.game.side_of(credentials).is_none() {
            // The seat may just have been taken, or given its key, on another node.
            self.catch_up().await?;
        }
        let secret = if credentials.token.is_some() { "token" } else { "key" };
        self.game
            .side_of(credentials)
            .ok_or_else(|| Refused::new(Cause::BadToken, format!("that {secret} has no seat in this game")))
    }

    /// For how long this side has neither followed nor acted, where that matters. The database is asked only if it
    /// may be long enough to decide anything.
    pub async fn time_away(&self, side: Side, now: Duration) -> Result<Option<Duration>, Refused> {
        if !self.game.does_presence_matter() {
            return Ok(None);
        }
        if self.room.followers().time_away(side, now) > CLOCKS_WAIT_AFTER {
            let seen = self.node.store.last_seen(&self.room.id).await?;
            self.room.followers().note_seen(seen);
        }
        Ok(Some(self.room.followers().time_away(side, now)))
    }

    /// For a player who is about to follow it.
    pub async fn arrive(&mut self, side: Side) -> Result<(), Refused> {
        let now = self.node.time.now();
        self.room.followers().note_seen(BySide::seen_by(side, now, Duration::ZERO));
        self.node.note_sighting(self.room, side);
        self.start_clocks_if_both_are_here().await
    }

    pub async fn start_clocks_if_both_are_here(&mut self) -> Result<(), Refused> {
        let mut are_here = true;
        for side in Side::ALL {
            are_here &= self
                .time_away(side, self.node.time.now())
                .await?
                .is_some_and(|away| away <= CLOCKS_WAIT_AFTER);
        }
        if are_here && self.game.clocks_are_ready() {
            self.commit(Change::ClocksStarted, self.node.time.confirmed(&self.node.store).await?, None)
                .await?;
        }
        Ok(())
    }

    /// Whether the change is now stored. If another node's came first, the game has caught up instead.
    pub async fn commit(
        &mut self,
        change: Change,
        now: Duration,
        by: Option<Asker<'_>>,
    ) -> Result<bool, Refused> {
        let (Node { store, time, .. }, mut next) = (self.node, self.game.clone());
        next.change(&change, now)?;
        let entry = next.entry(&change, time.expiry_time());
        let written = match next.next_game(time.date()).zip(by) {
            None => store.append(entry).await,
            Some((next_game, Asker { visitor, .. })) => {
                visitor.may_create()?;
                let game = NewGame {
                    first: next_game.first_entry(time.expiry_time()),
                    join_method: JoinMethod::After(entry),
                    owner: visitor.hash(),
                };
                store.create(&game, self.node.limiter.limits()).await
            }
        };
        let is_stored = self.node.note_write(written, now)?;
        if !is_stored {
            return self.catch_up().await.map(|()| false);
        }
        if next.status() != self.game.status() {
            tracing::info!(game = %self.room.id, status = ?next.status(), "game changed");
        }
        self.adopt(next, by.map(|asker| asker.outbox));
        Ok(true)
    }

    /// Ends the game if its deadline has passed, and says whether it did.
    pub async fn enforce_deadline(&mut self, now: Duration) -> Result<bool, Refused> {
        while let Some(end) = self.game.overdue(now) {
            if self.commit(end, now, None).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// It is sent the state after every change from now on.
    pub fn admit(&self, follower: Follower) {
        let mut followers = self.room.followers();
        followers.admit(follower, self.node.time.now());
        self.node.relay.tell(followers.presence_message(true));
    }

    /// Sends the state and the presence again, for the sake of their times.
    pub fn repeat(&self) {
        if self.game.status() == Status::Playing {
            let followers = self.room.followers();
            followers.broadcast_to_greeted(&self.state());
            followers.broadcast_to_greeted(&followers.presence(self.node.time.now()));
        }
    }

    fn adopt(&mut self, next: HostedGame, asker: Option<&Outbox>) {
        *self.game = next;
        let mut followers = self.room.followers();
        followers.note_seen(self.game.active_at());
        followers.is_presence_stored = self.game.does_presence_matter();
        if !followers.is_empty() {
            followers.broadcast(&self.state(), asker);
        }
    }
}
