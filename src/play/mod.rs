//! Playing the game in play: against the computer, at one device, or by link.

mod ending;
mod giving_up;
mod onward;
mod opening;
mod publishing;
mod remarks;
mod result;
mod screen;
mod status;

use bevy::prelude::*;
use fanorona_table::Action;

pub use self::{ending::ENDING, opening::LEAVE, status::waiting_for};
use crate::{
    ai::HintWanted,
    base::{Phase, Screen, on_screen},
    rules::{Amendment, InPlay, Intent},
    view::{BoardCommand, BoardCommands, BoardView},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, take_commands.run_if(on_screen(Screen::PLAY)).in_set(Phase::Direct));
    app.add_plugins((opening::plugin, publishing::plugin, screen::plugin, result::plugin));
    app.add_plugins((ending::plugin, giving_up::plugin, remarks::plugin));
}

/// Each command is made by whoever at this device may make it, and by nobody else.
fn take_commands(
    commands: Res<BoardCommands>,
    in_play: Res<InPlay>,
    view: Res<BoardView>,
    mut intents: MessageWriter<Intent>,
    mut hints: MessageWriter<HintWanted>,
) {
    let Some(record) = in_play.get() else { return };
    let mover = record.person_who(|allowed| allowed.play).filter(|_| view.choices.is_some());
    for command in commands.iter() {
        match (command, mover) {
            (BoardCommand::Move(played), Some(side)) => {
                _ = intents.write(Intent::Act(side, Action::Move(played.clone())))
            }
            (BoardCommand::Hint, Some(_)) => {
                intents.write(Intent::Amend(Amendment::Helped));
                hints.write(HintWanted);
            }
            (BoardCommand::Undo, _) => {
                _ = intents.write_batch(record.undoer().map(|side| Intent::Act(side, Action::TakeBack)))
            }
            _ => {}
        }
    }
}
