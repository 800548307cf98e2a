//! The buttons that a screen always has beside its board.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::{Hud, Layout};
use crate::{
    base::{Phase, Settings, Shortcut, View},
    kit::{self, Item, UiAction, theme},
};

/// The least width in which a worded tool can still be read.
const NARROWEST_TOOL: f32 = 68.0;
/// How many buttons a row has once the status's have joined it.
const SHARED_ROW: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let rotate = |mut settings: ResMut<Settings>| settings.on_end ^= true;
    app.add_message::<Rotate>()
        .add_systems(Update, rotate.run_if(on_message::<Rotate>).in_set(Phase::Direct));
}

#[derive(Message, Debug, Clone, Copy)]
struct Rotate;

impl Hud<'_, '_> {
    /// Two rows of buttons, run together where there is room for only one. The last are those that can be done without.
    pub fn tools(&mut self, layout: &Layout, mut rows: Vec<Vec<Item>>) {
        let mut ui = self.canvas.region("tools", layout.tools);
        if !layout.has_two_tool_rows() {
            let (is_joined, mut row) = (rows.len() > 1, rows.concat());
            let urgent = std::mem::take(&mut *self.status.buttons);
            if !urgent.is_empty() {
                // Undo is the second tool, and may be the only way out of what the status is about.
                row.truncate(2);
                row.drain(..(row.len() + urgent.len()).saturating_sub(SHARED_ROW).min(row.len()));
                row.extend(urgent);
            } else if is_joined {
                row.truncate((layout.tools.width() / NARROWEST_TOOL) as usize);
            }
            rows = vec![row];
        }
        let height = (layout.tools.height() + theme::GAP) / rows.len() as f32 - theme::GAP;
        let mut rect = Rect::from_min_size(layout.tools.min, vec2(layout.tools.width(), height));
        for row in rows {
            self.send(kit::show_row(&mut ui, rect, row));
            rect = rect.translate(vec2(0.0, height + theme::GAP));
        }
    }

    /// Rotate, where that makes the board larger. Elsewhere, the other view.
    pub fn view_button(&self, layout: &Layout) -> Item {
        if layout.can_rotate {
            UiAction::send(Rotate).labelled(say!(self.locale, "rotate"))
        } else {
            self.other_view_button()
        }
    }

    /// Named for the view it leads to.
    pub fn other_view_button(&self) -> Item {
        let label = match self.settings.view {
            View::Solid => say!(self.locale, "view-flat"),
            View::Flat => say!(self.locale, "view-solid"),
        };
        UiAction::shortcut(Shortcut::SwitchView, &self.locale, |button| button.relabelled(label))
    }
}
