//! The clubs that someone on this node has in hand. As with a game, the copy here may be behind the database's.

mod audience;
mod locked;
mod records;
mod upkeep;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use fanorona_protocol::club::{ClubSummary, OwnClub};
use fanorona_protocol::{ClubId, Code, Refused, TournamentId};

pub use self::audience::Audience;
pub use self::locked::LockedClub;
pub use self::records::records;
pub use self::upkeep::{count_games, expire, refresh, tell_changes};
use crate::club::{Club, unknown_club};
use crate::limits::Visitor;
use crate::node::Node;
use crate::{names, secrets};

#[derive(Default)]
pub struct ClubRooms(Mutex<HashMap<ClubId, Arc<ClubRoom>>>);

pub struct ClubRoom {
    pub id: ClubId,
    /// Locked from the check of a change until it is stored.
    club: tokio::sync::Mutex<Arc<Club>>,
    audience: Mutex<Audience>,
}

impl ClubRooms {
    pub fn find(&self, id: &ClubId) -> Option<Arc<ClubRoom>> {
        self.0.lock().unwrap().get(id).cloned()
    }

    fn all(&self) -> Vec<Arc<ClubRoom>> {
        self.0.lock().unwrap().values().cloned().collect()
    }

    /// If the club has a room by now, that one stands.
    fn open(&self, club: Club) -> Arc<ClubRoom> {
        let (id, mut open) = (club.id().clone(), self.0.lock().unwrap());
        let room = || ClubRoom {
            id: id.clone(),
            club: Arc::new(club).into(),
            audience: Audience::new(id.clone()).into(),
        };
        open.entry(id.clone()).or_insert_with(|| Arc::new(room())).clone()
    }

    /// Not at once, or a client that follows nothing would have the log read again for every request.
    fn close_unused(&self) {
        self.0.lock().unwrap().retain(|_, room| Arc::strong_count(room) > 1);
    }

    /// For a club that has been deleted.
    fn close(&self, id: &ClubId) {
        let room = self.0.lock().unwrap().remove(id);
        if let Some(room) = room {
            room.audience().dismiss_all();
        }
    }
}

impl ClubRoom {
    pub async fn lock<'a>(&'a self, node: &'a Arc<Node>) -> LockedClub<'a> {
        LockedClub { node, room: self, club: self.club.lock().await }
    }

    /// As of the database, with every game that has ended counted.
    pub async fn lock_fresh<'a>(&'a self, node: &'a Arc<Node>) -> Result<LockedClub<'a>, Refused> {
        let mut locked = self.lock(node).await;
        locked.refresh().await?;
        Ok(locked)
    }

    pub fn audience(&self) -> MutexGuard<'_, Audience> {
        self.audience.lock().unwrap()
    }
}

impl Node {
    /// The club's room, read from the database if it is not open here.
    pub async fn club_room(&self, id: &ClubId, asker: Option<&Visitor>) -> Result<Arc<ClubRoom>, Refused> {
        if let Some(room) = self.clubs.find(id) {
            return Ok(room);
        }
        let log = if id.is_well_formed() { self.store.club_log(id, 0).await? } else { Vec::new() };
        if log.is_empty() {
            return Err(unknown_club());
        }
        if let Some(asker) = asker {
            asker.pay_for_reading(log.len());
        }
        let club = Club::read(id, &log).map_err(|error| self.store.damaged("club", id.as_str(), &error))?;
        Ok(self.clubs.open(club))
    }

    pub async fn club_of_code(&self, code: &Code, asker: &Visitor) -> Result<Option<Arc<ClubRoom>>, Refused> {
        match self.store.club_of_code(&secrets::hash(code.as_str())).await? {
            Some(id) => self.club_room(&id, Some(asker)).await.map(Some),
            None => Ok(None),
        }
    }

    pub async fn club_of_tournament(
        &self,
        id: &TournamentId,
        asker: &Visitor,
    ) -> Result<Arc<ClubRoom>, Refused> {
        let club = if id.is_well_formed() { self.store.club_of_tournament(id).await? } else { None };
        self.club_room(&club.ok_or_else(unknown_club)?, Some(asker)).await
    }

    /// The latest that this key organises, among those with this title if one is given.
    pub async fn club_organised_by(
        self: &Arc<Self>,
        key: &str,
        title: Option<&str>,
    ) -> Result<Option<ClubSummary>, Refused> {
        let (clubs, title) = (self.store.clubs_of(key).await?, title.map(names::tidy));
        let is_wanted =
            |own: &&OwnClub| own.organiser && title.as_ref().is_none_or(|title| own.title == *title);
        let Some(own) = clubs.iter().find(is_wanted) else { return Ok(None) };
        let room = self.club_room(&own.club, None).await?;
        Ok(Some(room.lock_fresh(self).await?.club.summary()))
    }

    /// `key` and `owner` are hashes.
    pub async fn found_club(&self, title: &str, key: &str, owner: String) -> Result<ClubSummary, Refused> {
        loop {
            let (club, text) = Club::found(title, key.to_owned(), owner.clone())?;
            if self
                .store
                .append_to_club(&locked::entry_of(self, None, &club, text), self.limiter.limits())
                .await?
            {
                tracing::info!(club = %club.id(), "club made");
                return Ok(club.summary());
            }
        }
    }

    async fn delete_club(self: &Arc<Self>, id: &ClubId) -> Result<(), Refused> {
        for game in self.store.delete_club(id).await? {
            self.wake(&game, u64::MAX);
        }
        tracing::info!(club = %id, "club deleted");
        self.clubs.close(id);
        Ok(())
    }
}
