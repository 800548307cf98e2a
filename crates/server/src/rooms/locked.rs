//! Changing a game: check, store, and only then tell.

use std::time::Duration;

use fanorona_engine::Side;
use fanorona_protocol::{Cause, Refused, Reply, Status, Token};
use tokio::sync::MutexGuard;

use super::{Follower, Room, unknown_game};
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
            next.replay(logged).map_err(|error| self.node.store.damaged(&self.room.id, &error))?;
            self.adopt(next);
        }
        Ok(())
    }

    pub async fn seat_of(&mut self, token: &Token) -> Result<Side, Refused> {
        if self.game.status() == Status::Waiting && self.game.side_of(token).is_none() {
            // Its holder may have just joined on another node.
            self.catch_up().await?;
        }
        self.game
            .side_of(token)
            .ok_or_else(|| Refused::new(Cause::BadToken, "that token has no seat in this game"))
    }

    /// Whether the change is now stored. If another node's came first, the game has caught up instead.
    pub async fn commit(
        &mut self,
        change: Change,
        now: Duration,
        by: Option<&Visitor>,
    ) -> Result<bool, Refused> {
        let (store, date) = (&self.node.store, self.node.time.date());
        let mut next = self.game.clone();
        next.change(&change, now)?;
        let entry = next.entry(&change, date);
        let is_stored = match next.next_game(date).zip(by) {
            None => store.append(entry).await?,
            Some((next_game, visitor)) => {
                visitor.may_create()?;
                let game = NewGame {
                    first: next_game.first_entry(date),
                    join_method: JoinMethod::After(entry),
                    owner: visitor.hash(),
                };
                store.create(&game, self.node.limiter.limits()).await?
            }
        };
        if !is_stored {
            return self.catch_up().await.map(|()| false);
        }
        if next.status() != self.game.status() {
            tracing::info!(game = %self.room.id, status = ?next.status(), "game changed");
        }
        self.adopt(next);
        Ok(true)
    }

    /// Ends the game if a clock has run out, and says whether it did.
    pub async fn flag(&mut self, now: Duration) -> Result<bool, Refused> {
        while self.game.deadline().is_some_and(|deadline| deadline <= now) {
            if self.commit(Change::Flagged, now, None).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Sends the state now, and after every change.
    pub fn admit(&self, follower: Follower) {
        follower.outbox.send(&self.state());
        let mut followers = self.room.followers();
        followers.admit(follower);
        self.node.relay.tell(followers.presence_message(true));
    }

    /// Sends the state again, for the sake of its times.
    pub fn repeat(&self) {
        if self.game.status() == Status::Playing {
            self.room.followers().broadcast_to_greeted(&self.state());
        }
    }

    fn adopt(&mut self, next: HostedGame) {
        *self.game = next;
        if self.room.is_followed() {
            let state = self.state();
            self.room.followers().broadcast(&state);
        }
    }
}
