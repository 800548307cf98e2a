//! The table in play, and its only writer: intents come in, events go out.

mod messages;
mod progress;
mod record;
mod referee;
mod results;
mod scorekeeper;
mod stored;
mod timekeeper;

use bevy::prelude::*;
use fanorona_engine::{Game, Position, Rules};
use fanorona_records::position_message;
use fanorona_table::Conclusion;

pub use self::{
    messages::{Entrance, GameEnded, GameEvent, Intent, Reward},
    progress::Progress,
    record::{Amendment, GameId, GameKind, GameRecord},
    results::Score,
    scorekeeper::Scorekeeper,
};
use crate::{
    base::{Phase, Phrase, in_active_tab},
    view::words,
};

pub struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Intent>()
            .add_message::<GameEvent>()
            .add_message::<GameEnded>()
            .init_resource::<InPlay>();
        app.add_systems(
            Update,
            (referee::apply_intents, timekeeper::run_clock.run_if(in_active_tab))
                .chain()
                .in_set(Phase::Apply),
        );
    }
}

/// The game in play, if there is one. Anyone may read it; it changes only through an [`Intent`].
#[derive(Resource, Default)]
pub struct InPlay(Option<GameRecord>);

impl InPlay {
    pub fn get(&self) -> Option<&GameRecord> {
        self.0.as_ref()
    }
}

/// A game from this position, on its own board, or why there can be none.
pub fn playable(rules: Rules, position: Position) -> Result<Game, Phrase> {
    let position = fanorona_records::playable(position);
    let game = Game::from_position(Rules { variant: position.variant(), ..rules }, position)
        .map_err(position_message)?;
    match game.outcome().map(Conclusion::Played) {
        Some(end) => Err(phrase!("editor-over", cause = words::reason(end, position.side_to_move()))),
        None => Ok(game),
    }
}
