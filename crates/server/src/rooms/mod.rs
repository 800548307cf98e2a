//! The games that someone on this node has in hand. A room closes when the last of them lets go.

mod followers;
mod locked;
mod outbox;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use fanorona_engine::Side;
use fanorona_protocol::{Cause, GameId, Refused};

pub use self::followers::{Follower, Followers};
pub use self::locked::{Asker, LockedGame};
pub use self::outbox::Outbox;
use crate::game::HostedGame;
use crate::node::Node;

type Open = Mutex<HashMap<GameId, Weak<Room>>>;

#[derive(Default)]
pub struct Rooms(Arc<Open>);

pub struct Room {
    pub id: GameId,
    /// Locked from the check of a change until everyone has been told, so states go out in order.
    game: tokio::sync::Mutex<HostedGame>,
    followers: Mutex<Followers>,
    rooms: Arc<Open>,
}

pub fn unknown_game() -> Refused {
    Refused::new(Cause::UnknownGame, "there is no such game, or it has expired")
}

impl Rooms {
    pub fn find(&self, id: &GameId) -> Option<Arc<Room>> {
        self.0.lock().unwrap().get(id)?.upgrade()
    }

    /// If the game has a room by now, that one stands.
    pub fn open(&self, game: HostedGame) -> Arc<Room> {
        let (mut open, id) = (self.0.lock().unwrap(), game.id().clone());
        open.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let followers = Followers::new(&game).into();
            let room = Arc::new(Room { id: id.clone(), game: game.into(), followers, rooms: self.0.clone() });
            open.insert(id, Arc::downgrade(&room));
            room
        })
    }

    pub fn all(&self) -> Vec<Arc<Room>> {
        self.0.lock().unwrap().values().filter_map(Weak::upgrade).collect()
    }
}

impl Room {
    pub async fn lock<'a>(&'a self, node: &'a Node) -> LockedGame<'a> {
        LockedGame { node, room: self, game: self.game.lock().await }
    }

    /// As of the database. It is read before the game is locked, so that onlookers cannot keep the players waiting.
    pub async fn lock_fresh<'a>(&'a self, node: &'a Node) -> Result<LockedGame<'a>, Refused> {
        let seq = self.game.lock().await.seq();
        let log = node.store.log(&self.id, seq).await?;
        let mut locked = self.lock(node).await;
        locked.apply_log(&log)?;
        Ok(locked)
    }

    /// For a game that has expired.
    fn close(&self) {
        self.rooms.lock().unwrap().remove(&self.id);
        self.followers().dismiss();
    }

    pub fn followers(&self) -> MutexGuard<'_, Followers> {
        self.followers.lock().unwrap()
    }

    pub fn is_followed(&self) -> bool {
        !self.followers().is_empty()
    }

    pub fn may_start_clocks(&self) -> bool {
        self.game.try_lock().is_ok_and(|game| game.clocks_are_ready())
            && Side::ALL.into_iter().all(|side| self.followers().is_present(side))
    }

    pub fn may_be_before(&self, seq: u64) -> bool {
        !self.game.try_lock().is_ok_and(|game| game.seq() >= seq)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        let mut open = self.rooms.lock().unwrap();
        // The game may have a new room already.
        if open.get(&self.id).is_some_and(|room| room.strong_count() == 0) {
            open.remove(&self.id);
        }
    }
}
