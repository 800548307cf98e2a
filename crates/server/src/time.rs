//! The games' time, which passes only while some server runs.
//!
//! Every node writes a heartbeat to the database. A gap between two heartbeats is added to the time lost, and the games' time is
//! the date less all that was lost. So one row gives an outage back to every game at once.
//!
//! A full disk takes heartbeats and refuses turns. So a node whose write fails holds the time where it was, by adding to
//! the time lost, until turns can be stored again and their players have had time to send them again.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use crate::store::{Failure, Store};

/// A client sends a refused turn again every two seconds.
const TIME_TO_SEND_AGAIN: Duration = Duration::from_secs(5);
/// In milliseconds: longer than a refusal can take. A node that was cut off for longer, while the others went on,
/// must not put their time back by all of that.
const MOST_HELD_AT_ONCE: i64 = 10_000;

/// Tests have clocks of their own.
#[derive(Clone)]
pub struct Timing {
    /// The time since 1970.
    pub date: Arc<dyn Fn() -> Duration + Send + Sync>,
    /// How often deadlines are looked at. The other periodic tasks come every few ticks.
    pub tick: Duration,
    /// A longer gap between heartbeats is given back to the players.
    pub outage: Duration,
    /// How long to wait for a connection to the database, and then for its answer.
    pub query_timeout: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            date: Arc::new(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()),
            tick: Duration::from_millis(250),
            outage: Duration::from_millis(2500),
            query_timeout: Duration::from_secs(3),
        }
    }
}

pub struct Time {
    timing: Timing,
    latest: Mutex<Heartbeat>,
    given_back: AtomicI64,
    hold: Mutex<Option<Hold>>,
    expiry_offset: i64,
}

#[derive(Clone, Copy, PartialEq)]
struct Hold {
    /// The games' time.
    at: Duration,
    /// A date, which is known once a write has succeeded.
    until: Option<Duration>,
}

#[derive(Clone, Copy)]
struct Heartbeat {
    date: Duration,
    /// Milliseconds, and less than none if the system's clock was set far enough back.
    lost: i64,
}

impl Time {
    pub async fn start(timing: Timing, store: &Store, is_alone: bool) -> Result<Time, Failure> {
        let (date, gap) = ((timing.date)(), if is_alone { Duration::ZERO } else { timing.outage });
        // A computer with no network may wake with its clock behind.
        let lost = store.heartbeat(date, gap, Some(gap)).await?;
        let (latest, expiry_offset) = (Mutex::new(Heartbeat { date, lost }), store.expiry_offset().await?);
        Ok(Time { timing, latest, given_back: AtomicI64::new(0), hold: Mutex::default(), expiry_offset })
    }

    pub fn date(&self) -> Duration {
        (self.timing.date)()
    }

    pub fn tick(&self) -> Duration {
        self.timing.tick
    }

    /// For showing. It stands still while this node cannot reach the database.
    pub fn now(&self) -> Duration {
        let latest = self.latest();
        let date = self.date().min(latest.date + self.timing.outage);
        let now = shifted(date, -latest.lost);
        self.hold().map_or(now, |hold| now.min(hold.at))
    }

    /// What games expire by.
    pub fn expiry_time(&self) -> Duration {
        shifted(self.now(), self.expiry_offset)
    }

    /// For deciding: after an outage, nobody may lose on time before it has been given back.
    pub async fn confirmed(&self, store: &Store) -> Result<Duration, Failure> {
        if self.date() > self.latest().date + self.timing.outage {
            self.heartbeat(store).await?;
        }
        Ok(self.now())
    }

    pub async fn heartbeat(&self, store: &Store) -> Result<(), Failure> {
        let mut date = self.date();
        // In an outage several heartbeats may wait at once, and the short gaps between them are part of it.
        let is_outage = date > self.latest().date + self.timing.outage;
        let gap = if is_outage { Duration::ZERO } else { self.timing.outage };
        let mut lost = store.heartbeat(date, gap, None).await?;
        if is_outage {
            // So is this one's own wait.
            date = self.date();
            lost = store.heartbeat(date, gap, None).await?;
        }
        self.record(Heartbeat { date, lost });
        Ok(())
    }

    /// An earlier heartbeat may be answered later, and know nothing of an outage.
    fn record(&self, beat: Heartbeat) {
        let mut latest = self.latest.lock().unwrap();
        let lost = beat.lost.max(latest.lost);
        self.given_back.fetch_add(lost - latest.lost, Ordering::Relaxed);
        *latest = Heartbeat { date: beat.date.max(latest.date), lost };
    }

    /// The database has refused what arrived at this time.
    pub fn note_refusal(&self, at: Duration) {
        let mut hold = self.hold.lock().unwrap();
        if hold.is_none() {
            tracing::warn!("turns cannot be stored, so the clocks are stopped");
        }
        *hold = Some(Hold { at: hold.map_or(at, |hold| hold.at.min(at)), until: None });
    }

    pub fn note_write(&self) {
        if let Some(hold) = &mut *self.hold.lock().unwrap() {
            hold.until.get_or_insert(self.date() + TIME_TO_SEND_AGAIN);
        }
    }

    /// Whether the latest write failed.
    pub fn is_refusing(&self) -> bool {
        self.hold().is_some_and(|hold| hold.until.is_none())
    }

    /// Stores the time that has been held, for the other nodes and for a restart, and lets it go on when it may.
    pub async fn store_hold(&self, store: &Store) -> Result<(), Failure> {
        let Some(hold) = self.hold() else { return Ok(()) };
        // First, or an outage would be given back twice.
        self.heartbeat(store).await?;
        let beat = self.latest();
        let held_until = hold.until.map_or(beat.date, |until| until.min(beat.date));
        let held = held_until.as_millis() as i64 - hold.at.as_millis() as i64 - beat.lost;
        let excess = (held - MOST_HELD_AT_ONCE).max(0);
        let lost = store.lose_at_least(beat.lost + held - excess).await?;
        self.record(Heartbeat { lost, ..beat });
        let mut present = self.hold.lock().unwrap();
        if *present == Some(hold) && hold.until == Some(held_until) {
            tracing::info!("the clocks run again");
            *present = None;
        } else if let Some(present) = &mut *present {
            present.at = shifted(present.at, excess);
        }
        Ok(())
    }

    pub fn is_held(&self) -> bool {
        self.hold().is_some()
    }

    fn hold(&self) -> Option<Hold> {
        *self.hold.lock().unwrap()
    }

    /// The milliseconds given back since this was last asked.
    pub fn take_given_back(&self) -> i64 {
        self.given_back.swap(0, Ordering::Relaxed)
    }

    fn latest(&self) -> Heartbeat {
        *self.latest.lock().unwrap()
    }
}

fn shifted(time: Duration, milliseconds: i64) -> Duration {
    Duration::from_millis((time.as_millis() as u64).saturating_add_signed(milliseconds))
}
