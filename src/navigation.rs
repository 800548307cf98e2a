//! Where the player is: one screen, with a stack of dialogs over it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::rules::{GameRecord, Intent};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Dialogs>();
}

#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Screen {
    #[default]
    Home,
    Play,
    /// Replaying, reviewing or analysing a game.
    Study,
    /// A lesson, puzzle, drill or retried mistake.
    Practice,
    Editor,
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
    DrawOffer,
    Library,
    /// One game of the library.
    Game,
    Share,
    Transfer,
    /// The analysis board's lines, in full.
    Lines,
    Learn,
    Welcome,
    /// Follows the last lesson of the basics.
    BasicsDone,
}

/// The open dialogs. Only the last is drawn, and it takes all input.
#[derive(Resource, Debug, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn top(&self) -> Option<Dialog> {
        self.0.last().copied()
    }

    pub fn is_open(&self, dialog: Dialog) -> bool {
        self.0.contains(&dialog)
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

#[derive(SystemParam)]
pub struct Navigator<'w> {
    pub dialogs: ResMut<'w, Dialogs>,
    pub intents: MessageWriter<'w, Intent>,
    screen: ResMut<'w, NextState<Screen>>,
}

impl Navigator<'_> {
    pub fn go(&mut self, screen: Screen) {
        self.screen.as_mut().set_if_neq(screen);
        self.dialogs.close_all();
    }

    /// Puts a game on the board, and goes to the screen that is to show it.
    pub fn show(&mut self, screen: Screen, record: GameRecord) {
        self.intents.write(Intent::Open(Box::new(record)));
        self.go(screen);
    }
}
