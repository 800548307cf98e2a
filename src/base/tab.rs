//! Several tabs are one player, who is in one of them at a time.

use bevy::prelude::*;

/// Only the tab last used runs a clock, moves the computer and saves the game in play. The others follow it.
#[derive(Resource, Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Active,
    Following,
}

/// A run condition.
pub fn in_active_tab(tab: Res<Tab>) -> bool {
    *tab == Tab::Active
}
