//! Playing anyone. A seek is a game that waits, and the database lets only one wait for the same terms.

use std::sync::Arc;
use std::time::Duration;

use fanorona_engine::{Game, Side};
use fanorona_protocol::{Action, Cause, Deed, GameId, Refused, Reply, Seated, Seek, SideChoice, Terms};

use super::Session;
use crate::game::Change;
use crate::rooms::{Held, Room};
use crate::secrets::Mint;
use crate::store::Door;

const LONGEST_QUEUE: Duration = Duration::from_secs(10);
/// Each try that fails is another seeker's success, on another node.
const MOST_TRIES: usize = 50;

impl Session {
    pub(super) async fn seek(&mut self, seek: Seek) -> Result<(), Refused> {
        self.may_follow_another()?;
        let (node, mint) = (self.node.clone(), Mint::new(seek.key.as_ref())?);
        let terms = plain(seek.terms);
        let pool = serde_json::to_string(&terms).expect("terms are plain data");
        let busy = || Refused::new(Cause::Unavailable, "too many are being paired just now");
        let _turn = tokio::time::timeout(LONGEST_QUEUE, node.pairing.lock()).await.map_err(|_| busy())?;
        for _ in 0..MOST_TRIES {
            let is_seated = match node.store.game_of_pool(&pool, node.time.date()).await? {
                Some((waiting, true)) => match self.meet(&waiting, &seek.name, &mint).await {
                    // Its lease ran out just now.
                    Err(refused) if refused.cause == Cause::UnknownGame => false,
                    met => met?,
                },
                Some((_, false)) => node.expire().await.map(|()| false)?,
                None => self.wait(&seek.name, terms, &mint, &pool).await?,
            };
            if is_seated {
                return Ok(());
            }
        }
        Err(busy())
    }

    async fn meet(&mut self, waiting: &GameId, name: &str, mint: &Mint) -> Result<bool, Refused> {
        if matches!(self.follows.get(waiting), Some((_, Some(_)))) {
            return Err(Refused::new(Cause::AlreadySeeking, "this socket already seeks such a game"));
        }
        let node = self.node.clone();
        let room = node.room(waiting, None).await?;
        let mut held = room.hold(&node).await;
        match self.sit(&mut held, name, mint).await? {
            Some(seat) => self.take(seat, &room, &held),
            None => Ok(false),
        }
    }

    async fn wait(&mut self, name: &str, terms: Terms, mint: &Mint, pool: &str) -> Result<bool, Refused> {
        let node = self.node.clone();
        let (game, seat) = self.set_out(name, SideChoice::Random, terms, mint, true).await?;
        // The room comes first, so that news of an opponent cannot arrive before it.
        let room = node.rooms.open(game);
        let held = room.hold(&node).await;
        Ok(self.store(&held.game, Door::Pool(pool.to_owned())).await? && self.take(seat, &room, &held)?)
    }

    fn take(&mut self, seat: Seated, room: &Arc<Room>, held: &Held) -> Result<bool, Refused> {
        let side = seat.side;
        self.reply(Reply::Seat(seat))?;
        self.enter(room, held, Some(side));
        Ok(true)
    }

    /// Nobody should be paired with a player who has left.
    pub(super) async fn withdraw_seek(&self, room: &Room, side: Side) -> Result<(), Refused> {
        let mut held = room.hold(&self.node).await;
        if held.game.is_waiting_seek() && !room.audience().is_present(side) {
            held.commit(Change::Acted(Deed { side, action: Action::Cancel }), self.node.time.now(), None)
                .await?;
        }
        Ok(())
    }
}

/// Without the differences that make none.
fn plain(mut terms: Terms) -> Terms {
    terms.rules = Game::new(terms.rules).rules();
    if terms.clock.is_some() {
        terms.days = Terms::default().days;
    }
    terms
}
