//! A rate, and how much of it has been used.

use std::time::Duration;

use fanorona_protocol::{Cause, Refused};

/// So many at once, and then one in each interval.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    burst: u32,
    interval: Duration,
}

impl Rate {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval }
    }
}

#[derive(Default)]
pub struct Bucket {
    full_at: Duration,
}

impl Bucket {
    /// `what` is counted in the plural, for the refusal.
    pub fn take(&mut self, rate: Rate, now: Duration, cause: Cause, what: &str) -> Result<(), Refused> {
        // This also forgets a future that the system's clock has been set back from.
        self.spend(rate, now, 0);
        let wait = (self.full_at + rate.interval).saturating_sub(now + rate.interval * rate.burst);
        if wait.is_zero() {
            self.full_at += rate.interval;
            return Ok(());
        }
        let Rate { burst, interval } = rate;
        let why = format!("too many {what}: the limit is {burst} at once, then one in {interval:?}");
        Err(Refused { retry_in: Some(wait.as_micros().div_ceil(1000) as u64), ..Refused::new(cause, why) })
    }

    /// Takes up to `count`, and never refuses.
    pub fn spend(&mut self, rate: Rate, now: Duration, count: u32) {
        self.full_at = (self.full_at.max(now) + rate.interval * count).min(now + rate.interval * rate.burst);
    }

    pub fn give_back(&mut self, rate: Rate) {
        self.full_at = self.full_at.saturating_sub(rate.interval);
    }

    pub fn is_full(&self, now: Duration) -> bool {
        self.full_at <= now
    }
}
