//! Starts games, asking first where one is under way.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::{Game, Level, Rules};

use crate::{
    navigation::{Dialog, Navigator, Screen},
    rules::{GameKind, Intent, Progress, Seat, Session, Setup},
};

/// The game that waits while the player is asked about leaving the last.
#[derive(Resource, Default)]
pub struct Offered(pub Option<Setup>);

#[derive(SystemParam)]
pub struct Starter<'w> {
    pub navigator: Navigator<'w>,
    session: Res<'w, Session>,
    progress: Res<'w, Progress>,
    offered: ResMut<'w, Offered>,
}

impl Starter<'_> {
    pub fn challenge(&mut self, level: Level, rules: Rules) {
        self.offer(Setup::against(
            Seat::Computer(level),
            self.progress.next_side(),
            Game::new(rules),
            GameKind::Ladder,
        ));
    }

    pub fn offer(&mut self, setup: Setup) {
        if self.session.is_under_way() && self.navigator.dialogs.top() != Some(Dialog::Leave) {
            self.offered.0 = Some(setup);
            self.navigator.dialogs.open(Dialog::Leave);
        } else {
            self.navigator.intents.write(Intent::Start(Box::new(setup)));
            self.navigator.go(Screen::Play);
        }
    }
}
