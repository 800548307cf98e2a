//! The games' time, which passes only while some server runs.
//!
//! Every node writes a heartbeat to the database. A gap between two heartbeats is added to the time lost, and the games' time is
//! the date less all that was lost. So one row gives an outage back to every game at once.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use crate::store::{Failure, Store};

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
        Ok(Time { timing, latest: Mutex::new(Heartbeat { date, lost }), given_back: AtomicI64::new(0) })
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
        Duration::from_millis((date.as_millis() as u64).saturating_add_signed(-latest.lost))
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
        let mut latest = self.latest.lock().unwrap();
        // An earlier heartbeat may be answered later, and know nothing of an outage.
        if date >= latest.date {
            self.given_back.fetch_add(lost - latest.lost, Ordering::Relaxed);
            *latest = Heartbeat { date, lost };
        }
        Ok(())
    }

    /// The milliseconds given back since this was last asked.
    pub fn take_given_back(&self) -> i64 {
        self.given_back.swap(0, Ordering::Relaxed)
    }

    fn latest(&self) -> Heartbeat {
        *self.latest.lock().unwrap()
    }
}
