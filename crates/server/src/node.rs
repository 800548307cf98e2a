//! What all of one server's tasks share.

use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result};
use fanorona_engine::Side;
use fanorona_protocol::{Cause, GameId, Refused};
use tokio::sync::Mutex;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::census::Census;
use crate::club_rooms::ClubRooms;
use crate::game::HostedGame;
use crate::hosting::Host;
use crate::limits::{Limiter, Visitor};
use crate::relay::Relay;
use crate::rooms::{Room, Rooms, unknown_game};
use crate::store::{Sightings, Store};
use crate::time::Time;
use crate::{Database, Settings};

pub struct Node {
    pub store: Store,
    pub time: Time,
    pub rooms: Rooms,
    pub clubs: ClubRooms,
    /// Set once this computer hosts a club.
    pub host: OnceLock<Host>,
    pub census: Arc<Census>,
    /// Those that have yet to be stored.
    sightings: std::sync::Mutex<Sightings>,
    pub limiter: Arc<Limiter>,
    pub relay: Relay,
    pub proxies: Vec<IpAddr>,
    /// Seekers take turns, or a crowd would all reach for the same opponent.
    pub pairing: Mutex<()>,
    /// Set when a notification of some change may have been missed.
    pub is_behind: AtomicBool,
    pub stopping: CancellationToken,
    pub tasks: TaskTracker,
}

impl Node {
    pub async fn open(settings: Settings, relay: Relay) -> Result<Node> {
        let store = Store::open(&settings.database, settings.timing.query_timeout).await?;
        let is_alone = matches!(settings.database, Database::Sqlite(_));
        let time = Time::start(settings.timing.clone(), &store, is_alone)
            .await
            .context("cannot write to the database")?;
        Ok(Node {
            store,
            time,
            rooms: Rooms::default(),
            clubs: ClubRooms::default(),
            host: OnceLock::new(),
            census: Arc::default(),
            sightings: Default::default(),
            limiter: Limiter::new(settings.limits, settings.timing),
            relay,
            proxies: settings.proxies,
            pairing: Mutex::default(),
            is_behind: AtomicBool::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// The game's room, read from the database if nobody here has it open.
    pub async fn room(&self, id: &GameId, asker: Option<&Visitor>) -> Result<Arc<Room>, Refused> {
        if let Some(room) = self.rooms.find(id) {
            return Ok(room);
        }
        if !id.is_well_formed() {
            return Err(unknown_game());
        }
        let log = self.store.log(id, 0).await?;
        let (first, rest) = log.split_first().ok_or_else(unknown_game)?;
        if let Some(asker) = asker {
            asker.pay_for_reading(log.len());
        }
        let game = HostedGame::read(id, first, rest)
            .map_err(|error| self.store.damaged("game", id.as_str(), &error))?;
        Ok(self.rooms.open(game))
    }

    /// As the database has it, for a club. `None` if its log is damaged, which must not hold up the club's other games.
    pub async fn stored_game(&self, id: &GameId) -> Result<Option<HostedGame>, Refused> {
        let log = self.store.log(id, 0).await?;
        let game = log
            .split_first()
            .context("it has no log")
            .and_then(|(first, rest)| HostedGame::read(id, first, rest));
        Ok(game.map_err(|error| self.store.damaged("game", id.as_str(), &error)).ok())
    }

    /// Brings the game's followers here up to `seq`, without waiting for that.
    pub fn wake(self: &Arc<Self>, id: &GameId, seq: u64) {
        let Some(room) = self.rooms.find(id).filter(|room| room.may_be_before(seq)) else { return };
        let node = self.clone();
        self.tasks.spawn(async move {
            let mut locked = room.lock(&node).await;
            if locked.game.seq() < seq && locked.catch_up().await.is_err() && room.is_followed() {
                node.is_behind.store(true, Ordering::Relaxed);
            }
        });
    }

    /// Stops the clocks as of the request's arrival if its write has failed, so that the failure costs nobody time.
    pub fn note_write<T>(&self, written: Result<T, Refused>, arrival: Duration) -> Result<T, Refused> {
        match &written {
            Ok(_) => self.time.note_write(),
            Err(refused) if matches!(refused.cause, Cause::Unavailable | Cause::Unconfirmed) => {
                self.time.note_refusal(arrival)
            }
            Err(_) => {}
        }
        written
    }

    /// A room forgets who was there when it closes, and other nodes may never have known.
    pub fn note_sighting(&self, room: &Room, side: Side) {
        if room.followers().is_presence_stored {
            self.sightings.lock().unwrap().insert((room.id.clone(), side), self.time.now());
        }
    }

    pub async fn store_sightings(&self) -> Result<(), Refused> {
        let sightings = std::mem::take(&mut *self.sightings.lock().unwrap());
        Ok(self.store.record_sightings(&sightings).await?)
    }

    /// Deletes some of the games whose time is up.
    pub async fn expire(self: &Arc<Self>) -> Result<(), Refused> {
        for game in self.store.delete_expired(self.time.expiry_time()).await? {
            tracing::info!(%game, "game expired");
            self.wake(&game, u64::MAX);
        }
        Ok(())
    }
}
