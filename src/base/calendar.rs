//! The player's own date.

use bevy::prelude::*;
use chrono::{DateTime, Datelike, Local, NaiveDate, TimeDelta};

/// A day is a count of days, as saves hold it.
#[derive(Resource, Debug, Clone, Copy, Default)]
pub struct Calendar {
    /// How far it is from the system's, for playing through weeks in a moment.
    pub shift: TimeDelta,
}

impl Calendar {
    pub fn now(self) -> DateTime<Local> {
        Local::now() + self.shift
    }

    pub fn today(self) -> u32 {
        self.now().num_days_from_ce().unsigned_abs()
    }

    /// The day of a time in seconds since 1970.
    pub fn day_of(seconds: i64) -> u32 {
        let time = DateTime::from_timestamp(seconds, 0).unwrap_or_default();
        time.with_timezone(&Local).num_days_from_ce().unsigned_abs()
    }

    pub fn date_of(day: u32) -> NaiveDate {
        NaiveDate::from_num_days_from_ce_opt(day.cast_signed()).unwrap_or_default()
    }
}
