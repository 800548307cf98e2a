//! Tells a player with a small screen, once, that the board can be larger.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::{Navigation, Notice},
    hud::Layout,
    storage::{Learning, Tip},
};

/// On a narrower screen, the points of a board that lies down are closer than a finger needs.
const SMALL_SCREEN: f32 = 440.0;

#[derive(SystemParam)]
pub(super) struct RotateOffer<'w> {
    learning: ResMut<'w, Learning>,
    navigation: Res<'w, Navigation>,
    notices: MessageWriter<'w, Notice>,
}

impl RotateOffer<'_> {
    pub fn make(&mut self, layout: &Layout, is_own_turn: bool) {
        let is_useful = layout.can_rotate && !layout.on_end && layout.board.width() < SMALL_SCREEN;
        if is_useful
            && is_own_turn
            && self.navigation.dialog().is_none()
            && !self.learning.tips.contains(&Tip::Rotate)
        {
            self.learning.tips.insert(Tip::Rotate);
            self.notices.write(Notice(phrase!("rotate-offer")));
        }
    }
}
