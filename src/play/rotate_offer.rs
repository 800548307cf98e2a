//! Tells a player with a small screen, once, that the board can be larger.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::Game;

use crate::{
    base::Navigation,
    hud::Layout,
    storage::{Learning, Tip},
};

/// On a narrower screen, the points of a board that lies down are closer than a finger needs.
const SMALL_SCREEN: f32 = 440.0;

#[derive(SystemParam)]
pub(super) struct RotateOffer<'w, 's> {
    learning: ResMut<'w, Learning>,
    navigation: Res<'w, Navigation>,
    /// How many turns had been played when it was made.
    made_at: Local<'s, Option<usize>>,
}

impl RotateOffer<'_, '_> {
    /// It stands for one of the player's turns.
    pub fn stands(&mut self, layout: &Layout, game: &Game, is_own_turn: bool) -> bool {
        let (turns, is_small) = (Some(game.turns().len()), layout.board.width() < SMALL_SCREEN);
        let is_useful = layout.can_rotate && !layout.on_end && is_small && is_own_turn;
        if is_useful && self.navigation.dialog().is_none() && !self.learning.tips.contains(&Tip::Rotate) {
            self.learning.tips.insert(Tip::Rotate);
            *self.made_at = turns;
        } else if layout.on_end || *self.made_at != turns {
            *self.made_at = None;
        }
        is_useful && self.made_at.is_some()
    }
}
