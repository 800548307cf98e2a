//! A game as an `.fgn` record, with the tags that the game itself writes.

use chrono::DateTime;
use fanorona_engine::Side;
use fanorona_records::{GameResult, Record};
use fanorona_table::Concession;

use super::HostedGame;

impl HostedGame {
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.table.game());
        if let Some(winner) = self.winner() {
            record.result = winner.map_or(GameResult::Draw, GameResult::Win);
        }
        set_date(&mut record, self.setup.date);
        let names = self.names();
        for side in Side::ALL {
            record.set_tag(&side.to_string(), if names[side].is_empty() { "?" } else { &names[side] });
        }
        if let Some(clock) = self.setup.terms.clock {
            record.set_tag("TimeControl", &format!("{}+{}", clock.seconds, clock.increment));
        }
        match self.table.concession() {
            Some(Concession::Resigned(_)) => record.set_tag("Termination", "resignation"),
            Some(Concession::OutOfTime(_)) => record.set_tag("Termination", "time forfeit"),
            Some(Concession::Abandoned(_)) => record.set_tag("Termination", "abandoned"),
            Some(Concession::DrawAgreed) => record.set_tag("Termination", "agreement"),
            None => {}
        }
        record
    }
}

/// From seconds since 1970.
pub fn set_date(record: &mut Record, date: u64) {
    if let Some(date) = DateTime::from_timestamp(date as i64, 0) {
        record.set_tag("Date", &date.format("%Y.%m.%d").to_string());
    }
}
