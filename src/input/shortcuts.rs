//! What the fixed keys and buttons do in a game, and everywhere.

use bevy::prelude::*;
use fanorona_engine::Capture;

use super::{Selection, Shortcut};
use crate::{
    board::{BoardUse, Orbit, Stage},
    exchange::Exchange,
    navigation::{Dialog, Dialogs, Screen},
    rules::Intent,
    settings::Settings,
};

pub(super) fn obey_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    screen: Res<State<Screen>>,
    selection: Res<Selection>,
    stage: Res<Stage>,
    mut exchanges: MessageWriter<Exchange>,
    mut dialogs: ResMut<Dialogs>,
    mut settings: ResMut<Settings>,
    mut orbit: ResMut<Orbit>,
    mut intents: MessageWriter<Intent>,
) {
    for &shortcut in shortcuts.read() {
        // The result, the menu and the move list offer the game's own actions, so their keys stay live.
        let reachable = matches!(dialogs.top(), None | Some(Dialog::Result | Dialog::Menu | Dialog::Moves));
        let playing = stage.board_use == BoardUse::Play && reachable;
        let intent = match shortcut {
            Shortcut::Approach => selection.chosen(Capture::Approach).map(Intent::Step),
            Shortcut::Withdraw => selection.chosen(Capture::Withdrawal).map(Intent::Step),
            Shortcut::EndTurn => Some(Intent::EndTurn),
            // The other screens have their own hints and undos.
            Shortcut::Hint if *screen == Screen::Play => Some(Intent::Hint),
            Shortcut::Undo if *screen == Screen::Play => Some(Intent::Undo),
            _ => None,
        };
        if let Some(intent) = intent.filter(|_| playing) {
            dialogs.close_all();
            intents.write(intent);
        }
        match shortcut {
            Shortcut::NewGame if reachable => dialogs.open(Dialog::NewGame),
            Shortcut::Menu if dialogs.top().is_some() => dialogs.close_all(),
            Shortcut::Paste => _ = exchanges.write(Exchange::Paste),
            Shortcut::Menu if *screen != Screen::Home => dialogs.open(Dialog::Menu),
            Shortcut::SwitchView => settings.switch_view(),
            Shortcut::ResetCamera => *orbit = Orbit::default(),
            Shortcut::FullScreen => settings.full_screen ^= true,
            Shortcut::Mute => settings.muted ^= true,
            _ => {}
        }
    }
}
