//! What a button does. Screens list their buttons with an action each, and one system carries those out.

use bevy::prelude::*;
use fanorona_engine::{Game, Level};

use super::{
    kit::Button,
    new_game::{Origin, Starter},
};
use crate::{
    ai::PlayOn,
    editor::EditorCommand,
    exchange::Exchange,
    input::Shortcut,
    navigation::{Dialog, Screen},
    practice::PracticeCommand,
    rules::{GameRecord, Intent, Setup},
    settings::Settings,
    storage::Library,
    study::StudyCommand,
};

#[derive(Message, Debug, Clone)]
pub enum Action {
    /// The same as its key.
    Shortcut(Shortcut),
    Open(Dialog),
    /// Opens a dialog about one game.
    OpenAbout(Dialog, Box<GameRecord>),
    CloseAll,
    Go(Screen),
    /// Starts a game, asking first if another is under way.
    Start(Box<Setup>),
    Challenge(Level),
    Resume(Box<GameRecord>),
    /// Asks who is to play on from here.
    PlayFrom(Box<Game>),
    PlayOn,
    Intent(Intent),
    Study(StudyCommand),
    Practice(PracticeCommand),
    Editor(EditorCommand),
    Exchange(Exchange),
}

impl Action {
    pub fn labelled(self, label: String) -> (Self, Button) {
        let button = match self {
            Self::Shortcut(shortcut) => Button::new(label).shortcut(shortcut),
            _ => Button::new(label),
        };
        (self, button)
    }

    pub fn primary(self, label: String) -> (Self, Button) {
        let (action, button) = self.labelled(label);
        (action, button.primary())
    }

    pub fn offered_if(self, enabled: bool, label: String) -> (Self, Button) {
        let (action, button) = self.labelled(label);
        (action, button.enabled(enabled))
    }
}

/// The game that the open dialog is about.
#[derive(Resource, Default)]
pub struct Subject(pub Option<GameRecord>);

pub(super) fn carry_out(
    mut actions: MessageReader<Action>,
    settings: Res<Settings>,
    mut starter: Starter,
    mut library: ResMut<Library>,
    mut subject: ResMut<Subject>,
    mut origin: ResMut<Origin>,
    mut shortcuts: MessageWriter<Shortcut>,
    mut play_on: MessageWriter<PlayOn>,
    mut study: MessageWriter<StudyCommand>,
    mut practice: MessageWriter<PracticeCommand>,
    mut editor: MessageWriter<EditorCommand>,
    mut exchange: MessageWriter<Exchange>,
) {
    for action in actions.read().cloned() {
        let navigator = &mut starter.navigator;
        if matches!(
            action,
            Action::CloseAll | Action::Shortcut(_) | Action::Intent(_) | Action::Editor(_) | Action::Study(_)
        ) {
            navigator.dialogs.close_all();
        }
        match action {
            Action::Shortcut(shortcut) => _ = shortcuts.write(shortcut),
            Action::Open(dialog) => navigator.dialogs.open(dialog),
            Action::OpenAbout(dialog, record) => {
                subject.0 = Some(*record);
                navigator.dialogs.open(dialog);
            }
            Action::CloseAll => {}
            Action::Go(screen) => navigator.go(screen),
            Action::Start(setup) => starter.offer(*setup),
            Action::Challenge(level) => starter.challenge(level, settings.rules),
            // As it is stored now: notes may have been added since the button was drawn.
            Action::Resume(record) => {
                navigator.show(Screen::Play, library.game(record.id).unwrap_or(*record))
            }
            Action::PlayFrom(game) => {
                origin.0 = Some(*game);
                navigator.dialogs.open(Dialog::NewGame);
            }
            Action::PlayOn => _ = play_on.write(PlayOn),
            Action::Intent(intent) => _ = navigator.intents.write(intent),
            Action::Study(command) => _ = study.write(command),
            Action::Practice(command) => _ = practice.write(command),
            Action::Editor(command) => _ = editor.write(command),
            Action::Exchange(request) => _ = exchange.write(request),
        }
    }
}
