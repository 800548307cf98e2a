//! Where the player is: one screen, with a stack of dialogs over it.

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Dialogs>();
}

#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Screen {
    #[default]
    Home,
    Play,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Dialog {
    Menu,
    NewGame,
    /// Asks before the game in progress gives way to the one just chosen.
    Leave,
    Resign,
    Result,
    Moves,
    Help,
    Settings,
}

/// The open dialogs. Only the last is drawn, and it takes all input.
#[derive(Resource, Debug, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn top(&self) -> Option<Dialog> {
        self.0.last().copied()
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.0.retain(|&open| open != dialog);
        self.0.push(dialog);
    }

    pub fn close(&mut self) {
        self.0.pop();
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}
