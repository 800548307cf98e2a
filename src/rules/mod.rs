//! The game in play, and its only writer: intents come in, events go out.

mod clock;
mod log;
mod messages;
mod progress;
mod record;
mod referee;
mod setup;

use bevy::prelude::*;
use fanorona_engine::{Game, Rules, Side};

pub use self::{
    clock::{Clock, TimeControl},
    messages::{GameEvent, Intent, Refused, Reward, Stepped},
    progress::Progress,
    record::{Concession, GameId, GameKind, GameRecord, Seat, Verdict},
    setup::{MatchScore, Setup},
};
use crate::Phase;

pub struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Intent>().add_message::<GameEvent>().add_message::<Refused>();
        app.init_resource::<Session>();
        app.add_systems(Update, (referee::run_clock, referee::apply_intents).chain().in_set(Phase::Apply));
        app.add_systems(Update, log::log_events.in_set(Phase::React));
    }
}

/// The game on the board. Anyone may read it; it changes only through an [`Intent`].
#[derive(Resource, Deref)]
pub struct Session(GameRecord);

impl Default for Session {
    /// A board set out for the home screen, before any game has begun.
    fn default() -> Self {
        Self(GameRecord::scratch(Game::new(Rules::STANDARD), Side::White))
    }
}

/// Gives each new game its seed: counting up from a chosen one, or at random.
#[derive(Resource)]
pub struct Seeds(u64);

impl Seeds {
    pub fn new(first: Option<u64>) -> Self {
        Self(first.unwrap_or_else(random))
    }

    pub fn take(&mut self) -> u64 {
        let seed = self.0;
        self.0 = seed.wrapping_add(1);
        seed
    }
}

fn random() -> u64 {
    getrandom::u64().expect("every supported platform has a source of randomness")
}
