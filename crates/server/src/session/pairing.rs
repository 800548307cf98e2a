//! Playing anyone. A seek is a game that waits, and the database lets only one wait for the same terms.

use std::sync::Arc;
use std::time::Duration;

use fanorona_engine::Side;
use fanorona_protocol::{
    Cause, GameId, LiveAction, PlayerAction, Refused, Reply, Seated, Seek, SideChoice, Terms,
};

use super::{Session, seating::Guest};
use crate::game::{Change, Played};
use crate::rooms::{LockedGame, Room};
use crate::store::JoinMethod;

const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);
/// Each try that fails is another seeker's success, on another node.
const MAX_TRIES: usize = 50;

impl Session {
    pub(super) async fn seek(&mut self, seek: Seek) -> Result<(), Refused> {
        self.may_follow_another()?;
        let (node, guest) = (self.node.clone(), Guest { name: &seek.name, key: seek.key.as_ref() });
        let terms = normalised(seek.terms.clone())?;
        let pool = serde_json::to_string(&terms).expect("terms are plain data");
        let busy = || Refused::new(Cause::Unavailable, "too many are being paired just now");
        let _turn = tokio::time::timeout(QUEUE_TIMEOUT, node.pairing.lock()).await.map_err(|_| busy())?;
        for _ in 0..MAX_TRIES {
            let is_seated = match node.store.game_of_pool(&pool, node.time.expiry_time()).await? {
                Some((waiting, true)) => match self.join_seek(&waiting, guest).await {
                    // Its lease ran out just now.
                    Err(refused) if refused.cause == Cause::UnknownGame => false,
                    met => met?,
                },
                Some((_, false)) => node.expire().await.map(|()| false)?,
                None => self.wait(guest, terms.clone(), &pool).await?,
            };
            if is_seated {
                return Ok(());
            }
        }
        Err(busy())
    }

    async fn join_seek(&mut self, waiting: &GameId, guest: Guest<'_>) -> Result<bool, Refused> {
        if matches!(self.follows.get(waiting), Some((_, Some(_)))) {
            return Err(Refused::new(Cause::AlreadySeeking, "this socket already seeks such a game"));
        }
        let node = self.node.clone();
        let room = node.room(waiting, None).await?;
        let mut locked = room.lock(&node).await;
        match self.sit(&mut locked, guest).await? {
            Some(seat) => self.send_seat(seat, &room, &locked),
            None => Ok(false),
        }
    }

    async fn wait(&mut self, guest: Guest<'_>, terms: Terms, pool: &str) -> Result<bool, Refused> {
        let node = self.node.clone();
        let (game, seat) = self.new_game(guest, SideChoice::Random, terms, true).await?;
        // The room comes first, so that a notification of an opponent cannot arrive before it.
        let room = node.rooms.open(game);
        let locked = room.lock(&node).await;
        Ok(self.store(&locked.game, JoinMethod::Pool(pool.to_owned())).await?
            && self.send_seat(seat, &room, &locked)?)
    }

    fn send_seat(&mut self, seat: Seated, room: &Arc<Room>, locked: &LockedGame) -> Result<bool, Refused> {
        let side = seat.side;
        self.reply(Reply::Seat(seat))?;
        self.outbox.send(&locked.state());
        self.enter(room, locked, Some(side));
        Ok(true)
    }

    /// Nobody should be paired with a player who has left.
    pub(super) async fn withdraw_seek(&self, room: &Room, side: Side) -> Result<(), Refused> {
        let mut locked = room.lock(&self.node).await;
        if locked.game.is_waiting_seek() && !room.followers().is_present(side) {
            let acted = PlayerAction { side, action: LiveAction::Cancel };
            let cancel = Change::Played(Played { acted, thought: None, away: None });
            locked.commit(cancel, self.node.time.now(), None).await?;
        }
        Ok(())
    }
}

/// Without the differences that make none.
fn normalised(mut terms: Terms) -> Result<Terms, Refused> {
    let start = terms.start()?;
    (terms.rules, terms.position) = (start.rules(), terms.position.map(|_| start.position().to_string()));
    if terms.clock.is_some() {
        terms.days = Terms::default().days;
    }
    Ok(terms)
}
