//! Following a game, acting in it, and speaking.

use std::sync::Arc;

use fanorona_engine::Side;
use fanorona_protocol::{Act, Cause, Follow, GameId, PlayerAction, Refused, Reply, Said, Say};

use super::Session;
use crate::game::Change;
use crate::relay::RelayMessage;
use crate::rooms::{Follower, LockedGame, Room};

impl Session {
    pub(super) async fn follow(&mut self, follow: Follow) -> Result<(), Refused> {
        if !self.follows.contains_key(&follow.game) {
            self.may_follow_another()?;
        }
        let node = self.node.clone();
        let room = node.room(&follow.game, Some(&self.visitor)).await?;
        let mut locked = room.lock_fresh(&node).await?;
        let side = match &follow.token {
            Some(token) => Some(locked.seat_of(token).await?),
            None => None,
        };
        self.enter(&room, &locked, side);
        Ok(())
    }

    pub(super) fn may_follow_another(&mut self) -> Result<(), Refused> {
        let most = self.node.limiter.limits().follows_per_socket;
        // An expired game has dismissed its followers.
        self.follows.retain(|_, (room, _)| room.is_followed());
        if self.follows.len() >= most {
            return Err(Refused::new(Cause::TooManyGames, format!("a socket may follow {most} games")));
        }
        Ok(())
    }

    pub(super) fn enter(&mut self, room: &Arc<Room>, locked: &LockedGame, side: Option<Side>) {
        self.follows.insert(room.id.clone(), (room.clone(), side));
        locked.admit(Follower { outbox: self.outbox.clone(), side });
    }

    pub(super) async fn unfollow(&mut self, game: &GameId) {
        let Some((room, side)) = self.follows.remove(game) else { return };
        room.followers().release(&self.outbox);
        if let Some(side) = side {
            self.node.relay.tell(room.followers().presence_message(false));
            // If this fails, the seek's lease runs out instead.
            self.withdraw_seek(&room, side).await.ok();
        }
    }

    pub(super) async fn act(&self, act: Act) -> Result<(), Refused> {
        // The time of its arrival, so that a wait for the database is not charged to the player.
        let now = self.node.time.confirmed(&self.node.store).await?;
        let room = self.node.room(&act.game, Some(&self.visitor)).await?;
        let mut locked = room.lock(&self.node).await;
        let side = locked.seat_of(&act.token).await?;
        if act.seq > locked.game.seq() {
            locked.catch_up().await?;
        }
        if locked.flag(now).await? {
            return Err(Refused::new(Cause::GameOver, "the time ran out first"));
        }
        let change = Change::Acted(PlayerAction { side, action: act.action });
        if act.seq != locked.game.seq() || !locked.commit(change, now, Some(&self.visitor)).await? {
            return Err(Refused::new(Cause::Stale, format!("the game is at seq {}", locked.game.seq())));
        }
        // A follower has been sent it already.
        if self.follows.contains_key(&act.game) { Ok(()) } else { self.reply(locked.state()) }
    }

    pub(super) async fn say(&mut self, say: Say) -> Result<(), Refused> {
        let room = self.node.room(&say.game, Some(&self.visitor)).await?;
        let side = room.lock(&self.node).await.seat_of(&say.token).await?;
        let rate = self.node.limiter.limits().phrases_per_socket;
        self.phrases.take(rate, self.node.time.date(), Cause::TooFast, "phrases")?;
        let said = Said { game: say.game, side, phrase: say.phrase };
        self.reply(Reply::Done)?;
        room.followers().pass_on(said.clone());
        self.node.relay.tell(RelayMessage::Said(said));
        Ok(())
    }
}
