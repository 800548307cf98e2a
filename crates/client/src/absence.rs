//! How long each player of a game has been away, as far as its server has said.

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::Presence;

/// For each side that is away, how long it had been at a time of the client's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Absences(BySide<Option<(Duration, Duration)>>);

impl Absences {
    pub fn new(presence: &Presence, now: Duration) -> Self {
        Self(BySide::from_fn(|side| {
            (!presence.here[side]).then(|| (Duration::from_millis(presence.away[side]), now))
        }))
    }

    /// A player can act without following.
    pub fn note_action(&mut self, side: Side, now: Duration) {
        self.0[side] = self.0[side].map(|_| (Duration::ZERO, now));
    }

    pub fn time_away(self, side: Side, now: Duration) -> Option<Duration> {
        self.0[side].map(|(away, as_of)| away + now.saturating_sub(as_of))
    }
}
