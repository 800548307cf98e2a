//! Playing a game, whoever referees it. `local/` and `live/` hold what only one of the two referees has.

mod live;
mod local;
mod offers;
mod publishing;
mod recall;
mod referee;
mod result;
mod rotate_offer;
mod screen;
mod status;

use bevy::prelude::*;
use fanorona_table::Action;

pub use self::{
    live::INVITATION,
    local::{EPILOGUE, LEAVE, Occasion, waiting_for},
    recall::Recalled,
    result::RESULT,
};
use self::{
    live::LiveCommand,
    referee::{Referee, Referees},
};
use crate::{
    ai::HintWanted,
    base::{Navigation, Phase},
    rules::{Amendment, Intent},
    view::{BoardCommand, BoardCommands, BoardView},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_commands, live::take_commands).chain().in_set(Phase::Direct));
    app.add_plugins((publishing::plugin, recall::plugin, screen::plugin, offers::plugin, result::plugin));
    app.add_plugins((local::plugin, live::plugin));
}

/// Each command is made by whoever at this device may make it, and by nobody else.
fn take_commands(
    commands: Res<BoardCommands>,
    referees: Referees,
    navigation: Res<Navigation>,
    view: Res<BoardView>,
    mut intents: MessageWriter<Intent>,
    mut live_commands: MessageWriter<LiveCommand>,
    mut hints: MessageWriter<HintWanted>,
) {
    let Some(game) = referees.game_on(navigation.screen()) else { return };
    let mover = game.who_may(|allowed| allowed.play).filter(|_| view.choices.is_some());
    for command in commands.iter() {
        let (side, action) = match command {
            BoardCommand::Move(played) => (mover, Action::Move(played.clone())),
            BoardCommand::Undo => (game.undoer(), Action::TakeBack),
            BoardCommand::Hint if mover.is_some() && game.referee() == Referee::Device => {
                intents.write(Intent::Amend(Amendment::Helped));
                hints.write(HintWanted);
                continue;
            }
            BoardCommand::Hint | BoardCommand::Touch(_) | BoardCommand::Browse(_) => continue,
        };
        let Some(side) = side else { continue };
        match game.referee() {
            Referee::Device => _ = intents.write(Intent::Act(side, action)),
            Referee::Server => _ = live_commands.write(LiveCommand::AtTable(action)),
        }
    }
}
