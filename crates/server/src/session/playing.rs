//! Following a game, acting in it, and speaking.

use std::sync::Arc;

use fanorona_engine::Side;
use fanorona_protocol::{Act, Cause, Follow, GameId, Key, PlayerAction, Refused, Reply, Said, Say, Status};

use super::Session;
use crate::game::{Change, Played};
use crate::relay::RelayMessage;
use crate::rooms::{Asker, Follower, LockedGame, Room};
use crate::secrets;

impl Session {
    pub(super) async fn follow(&mut self, follow: Follow) -> Result<(), Refused> {
        if !self.follows.contains_key(&follow.game) {
            self.may_follow_another()?;
        }
        let node = self.node.clone();
        let room = node.room(&follow.game, Some(&self.visitor)).await?;
        let mut locked = room.lock_fresh(&node).await?;
        let side = if follow.credentials.is_empty() {
            None
        } else {
            Some(locked.seat_of(&follow.credentials).await?)
        };
        if let Some(side) = side {
            // A game can be followed while nothing can be stored. Both are tried again later.
            self.add_key(&mut locked, side, follow.credentials.key.as_ref()).await.ok();
            locked.arrive(side).await.ok();
        }
        self.reply(locked.state())?;
        self.enter(&room, &locked, side);
        Ok(())
    }

    async fn add_key(
        &self,
        locked: &mut LockedGame<'_>,
        side: Side,
        key: Option<&Key>,
    ) -> Result<(), Refused> {
        if let Some(key) = key
            && locked.game.key_hash(side).is_none()
            && matches!(locked.game.status(), Status::Waiting | Status::Playing)
        {
            let now = self.node.time.confirmed(&self.node.store).await?;
            locked.commit(Change::Keyed(side, secrets::key_hash(key)), now, Some(self.asker())).await?;
        }
        Ok(())
    }

    fn asker(&self) -> Asker<'_> {
        Asker { visitor: &self.visitor, outbox: &self.outbox }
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
        room.followers().release(&self.outbox, self.node.time.now());
        if let Some(side) = side {
            self.node.note_sighting(&room, side);
            self.node.relay.tell(room.followers().presence_message(false));
            // If this fails, the seek's lease runs out instead.
            self.withdraw_seek(&room, side).await.ok();
        }
    }

    pub(super) async fn act(&self, act: Act) -> Result<(), Refused> {
        // The time of its arrival, so that a wait for the database is not charged to the player.
        let time = &self.node.time;
        let now = time.confirmed(&self.node.store).await.inspect_err(|_| time.note_refusal(time.now()))?;
        let room = self.node.room(&act.game, Some(&self.visitor)).await?;
        let mut locked = room.lock(&self.node).await;
        let side = locked.seat_of(&act.credentials).await?;
        if act.seq > locked.game.seq() {
            locked.catch_up().await?;
        }
        let too_late = || Err(Refused::new(Cause::GameOver, "the time ran out first"));
        if locked.enforce_deadline(now).await? {
            return too_late();
        }
        let away = locked.time_away(side.other(), now).await?.map(|away| away.as_millis() as u64);
        let played = Played { acted: PlayerAction { side, action: act.action }, thought: act.thought, away };
        let follows = |action| locked.game.last() == Some(&PlayerAction { side, action });
        let is_fresh = act.seq == locked.game.seq() && act.after.is_none_or(follows);
        if is_fresh && locked.game.is_too_late(&played, now) {
            if locked.commit(Change::Flagged, now, None).await? {
                return too_late();
            }
        } else if is_fresh && locked.commit(Change::Played(played), now, Some(self.asker())).await? {
            return self.reply(locked.state());
        }
        Err(Refused::new(Cause::Stale, format!("the game is at seq {}", locked.game.seq())))
    }

    pub(super) async fn say(&mut self, say: Say) -> Result<(), Refused> {
        let room = self.node.room(&say.game, Some(&self.visitor)).await?;
        let side = room.lock(&self.node).await.seat_of(&say.credentials).await?;
        let rate = self.node.limiter.limits().phrases_per_socket;
        self.phrases.take(rate, self.node.time.date(), Cause::TooFast, "phrases")?;
        let said = Said { game: say.game, side, phrase: say.phrase };
        self.reply(Reply::Done)?;
        room.followers().pass_on(said.clone());
        self.node.relay.tell(RelayMessage::Said(said));
        Ok(())
    }
}
