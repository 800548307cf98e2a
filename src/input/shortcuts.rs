//! What the fixed keys and buttons do. Those about the board go to the activity on show.

use bevy::prelude::*;
use fanorona_engine::Capture;
use fanorona_table::Move;

use crate::{
    base::{Dialog, Host, Navigation, PlatformRequest, Settings, Shortcut},
    view::{BoardCommand, BoardCommands, BoardUse, BoardView, Orbit, Selection},
};

pub(super) fn follow_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    view: Res<BoardView>,
    host: Res<Host>,
    mut selection: ResMut<Selection>,
    mut platform: MessageWriter<PlatformRequest>,
    mut navigation: ResMut<Navigation>,
    mut settings: ResMut<Settings>,
    mut orbit: ResMut<Orbit>,
    mut commands: ResMut<BoardCommands>,
) {
    for &shortcut in shortcuts.read() {
        let reachable = navigation.dialog().is_none_or(|dialog| dialog.passes_keys);
        let choose = |capture| selection.chosen(capture).map(|step| BoardCommand::Move(Move::Step(step)));
        let command = match shortcut {
            Shortcut::Approach => choose(Capture::Approach),
            Shortcut::Withdraw => choose(Capture::Withdrawal),
            Shortcut::EndTurn => Some(BoardCommand::Move(Move::EndTurn)),
            Shortcut::Hint => Some(BoardCommand::Hint),
            Shortcut::Undo => Some(BoardCommand::Undo),
            Shortcut::Browse(way) => Some(BoardCommand::Browse(way)),
            _ => None,
        };
        if let Some(command) = command.filter(|_| reachable) {
            navigation.close_all();
            selection.refusal = None;
            commands.push(command);
        }
        match shortcut {
            Shortcut::NewGame if reachable => navigation.open(Dialog::NEW_GAME),
            Shortcut::Menu if navigation.dialog().is_some() => navigation.close_all(),
            Shortcut::Menu if view.usage != BoardUse::Scenery => navigation.open(Dialog::MENU),
            Shortcut::Paste => _ = platform.write(PlatformRequest::Paste),
            Shortcut::SwitchView => settings.switch_view(),
            Shortcut::ResetCamera => *orbit = Orbit::default(),
            Shortcut::FullScreen if !host.lacks_full_screen => settings.full_screen ^= true,
            Shortcut::Mute => settings.muted ^= true,
            _ => {}
        }
    }
}
