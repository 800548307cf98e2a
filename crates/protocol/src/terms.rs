//! What two players agree on before a game.

use std::{ops::RangeInclusive, time::Duration};

use fanorona_engine::{Blocked, BySide, Chain, FirstCapture, Game, Position, Rules, Side, Variant};
use fanorona_table::{Clock, MatchScore, Seat, Table, TimeControl, TurnDeadline};
use serde::{Deserialize, Serialize};

use crate::{Cause, Refused, spelling};

const DAY: u64 = 24 * 60 * 60;

/// The default is the standard game, with no clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    #[serde(with = "WrittenRules")]
    pub rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<ClockTerms>,
    /// With no clock, how long a turn may take before the other side can claim the game.
    pub days: u16,
    /// Whether a score is kept from the first game on.
    #[serde(rename = "match")]
    pub is_match: bool,
    /// The start, if it is not the usual set-up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockTerms {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules")]
struct WrittenRules {
    #[serde(default, with = "spelling::named")]
    variant: Variant,
    #[serde(default, with = "spelling::named")]
    chain: Chain,
    #[serde(default, with = "spelling::named")]
    first_capture: FirstCapture,
    #[serde(default, with = "spelling::named")]
    blocked: Blocked,
    #[serde(default, with = "spelling::maybe_side", skip_serializing_if = "Option::is_none")]
    vela: Option<Side>,
}

impl Default for Terms {
    fn default() -> Self {
        Self { rules: Rules::STANDARD, clock: None, days: 7, is_match: false, position: None }
    }
}

impl Terms {
    pub const SECONDS: RangeInclusive<u32> = 15..=30 * DAY as u32;
    pub const INCREMENT: RangeInclusive<u32> = 0..=3600;
    pub const DAYS: RangeInclusive<u16> = 1..=30;

    pub fn new(rules: Rules, clock: Option<TimeControl>) -> Self {
        let clock = clock.map(|control| ClockTerms {
            seconds: control.time().as_secs() as u32,
            increment: control.increment.into(),
        });
        Self { rules, clock, ..Self::default() }
    }

    /// The game before its first turn.
    pub fn start(&self) -> Result<Game, Refused> {
        let Some(text) = &self.position else { return Ok(Game::new(self.rules)) };
        let game = Position::parse(text, Some(self.rules.variant))
            .and_then(|position| Game::from_position(self.rules, position))
            .map_err(|error| Refused::new(Cause::BadTerms, format!("the position: {error}")))?;
        if game.outcome().is_some() {
            return Err(Refused::new(Cause::BadTerms, "the position: its game is over"));
        }
        Ok(game)
    }

    /// The empty table that these terms call for, unless they are out of range.
    pub fn table(&self, seats: BySide<Seat>) -> Result<Table, Refused> {
        let table = Table::new(seats, self.start()?).with_score(self.is_match.then(MatchScore::default));
        let Some(ClockTerms { seconds, increment }) = self.clock else {
            within("days", self.days, Self::DAYS)?;
            return Ok(table.with_turn_deadline(Some(TurnDeadline::new(Duration::from_secs(
                DAY * u64::from(self.days),
            )))));
        };
        within("a clock's seconds", seconds, Self::SECONDS)?;
        within("an increment", increment, Self::INCREMENT)?;
        Ok(table.with_clock(self.control().map(Clock::new)))
    }

    pub fn control(&self) -> Option<TimeControl> {
        let ClockTerms { seconds, increment } = self.clock?;
        Some(TimeControl::new((seconds / 60) as u16, increment as u16).and_seconds((seconds % 60) as u8))
    }
}

fn within<T: PartialOrd + std::fmt::Display>(
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Refused> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Refused::new(Cause::BadTerms, format!("{what} must be from {} to {}", range.start(), range.end())))
}
