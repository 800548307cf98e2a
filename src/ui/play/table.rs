//! The parts that every screen with a live board shares.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, vec2};

use super::{Status, labels::Labels, layout::Layout, players::Players};
use crate::{
    board::{BoardUse, Stage, field_half_size},
    input::Shortcut,
    locale::Locale,
    navigation::Dialog,
    notice::Announcement,
    rules::Session,
    say,
    settings::{Settings, View},
    ui::kit::{Button, Canvas, icon, show_row, text, theme},
};

/// What a button around the board does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    /// The same as its key. The table sends it.
    Shortcut(Shortcut),
    Open(Dialog),
}

impl Action {
    pub fn button(label: String, shortcut: Shortcut) -> (Self, Button) {
        (Self::Shortcut(shortcut), Button::new(label).shortcut(shortcut))
    }
}

#[derive(SystemParam)]
pub struct Table<'w, 's> {
    pub canvas: Res<'w, Canvas>,
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    locale: Res<'w, Locale>,
    stage: ResMut<'w, Stage>,
    labels: Labels<'w>,
    players: Players<'w, 's>,
    shortcuts: MessageWriter<'w, Shortcut>,
    announcements: MessageWriter<'w, Announcement>,
    announced: Local<'s, String>,
}

impl Table<'_, '_> {
    /// Divides the window, gives the board its part, and labels it.
    pub fn lay_out(&mut self, wordy: bool) -> Layout {
        let half = field_half_size(self.session.game.rules().variant);
        let layout = Layout::new(self.canvas.rect, half.y / half.x, self.settings.on_end, wordy);
        self.canvas.set_stage(&mut self.stage, layout.board, BoardUse::Play, layout.edge_to_edge);
        let ui = self.canvas.region("board", layout.board);
        self.labels.paint(&ui, &self.canvas, layout.edge_to_edge);
        if let Some(card) = layout.card {
            ui.painter().rect_filled(card, theme::CARD_ROUND, theme::CARD);
        }
        layout
    }

    fn send(&mut self, action: Option<Action>) -> Option<Action> {
        if let Some(Action::Shortcut(shortcut)) = action {
            self.shortcuts.write(shortcut);
        }
        action
    }

    /// The title, or both players where they have no bars, and one button.
    pub fn header(&mut self, layout: &Layout, title: &str, (action, button): (Action, Button)) -> Option<Action> {
        let mut ui = self.canvas.region("header", layout.header);
        let button = if layout.bars.is_some() { button } else { button.icon(icon::MENU) };
        let (left, right) = layout.header.split_left_right_at_x(layout.header.right() - button.natural_width(&ui));
        let left = left.with_max_x(left.right() - theme::GAP);
        if layout.bars.is_some() {
            text::paint(&ui, left.shrink2(vec2(0.0, 6.0)), Align2::LEFT_CENTER, title, theme::display(23.0), theme::TEXT);
        } else {
            self.players.paint_both(&ui, left);
        }
        let pressed = button.show(&mut ui, right);
        self.send(pressed.then_some(action))
    }

    pub fn players(&mut self, layout: &Layout) {
        let ui = self.canvas.region("players", self.canvas.rect);
        let near = self.session.near_side();
        for (bar, side) in layout.bars.into_iter().flatten().zip([near.other(), near]) {
            self.players.paint_bar(&ui, bar, side);
        }
    }

    pub fn status(&mut self, layout: &Layout, status: Status) -> Option<Action> {
        let spoken = format!("{}. {}", status.title, status.detail);
        if *self.announced != spoken {
            self.announcements.write(Announcement(spoken.clone()));
            *self.announced = spoken;
        }
        let pressed = status.show(&mut self.canvas.region("status", layout.status), layout.status);
        self.send(pressed)
    }

    /// Two rows of buttons, run together where there is room for only one.
    pub fn tools(&mut self, layout: &Layout, rows: Vec<Vec<(Action, Button)>>) -> Option<Action> {
        let mut ui = self.canvas.region("tools", layout.tools);
        let mut rows = if layout.tools.height() > 2.0 * theme::TOUCH { rows } else { vec![rows.concat()] };
        // The last tools are the ones that the menu has too.
        rows[0].truncate(((layout.tools.width() / 68.0) as usize).max(2));
        let height = (layout.tools.height() + theme::GAP) / rows.len() as f32 - theme::GAP;
        let mut rect = egui::Rect::from_min_size(layout.tools.min, vec2(layout.tools.width(), height));
        let mut pressed = None;
        for row in rows {
            pressed = show_row(&mut ui, rect, row).or(pressed);
            rect = rect.translate(vec2(0.0, height + theme::GAP));
        }
        self.send(pressed)
    }

    pub fn hint_button(&self) -> (Action, Button) {
        let (action, button) = Action::button(say!(self.locale, "hint"), Shortcut::Hint);
        (action, button.enabled(self.session.person_to_move()))
    }

    pub fn undo_button(&self) -> (Action, Button) {
        let (action, button) = Action::button(say!(self.locale, "undo"), Shortcut::Undo);
        (action, button.enabled(self.session.turns_after_undo().is_some()))
    }

    /// Named for the view it leads to.
    pub fn view_button(&self) -> (Action, Button) {
        let label = match self.settings.view {
            View::Solid => say!(self.locale, "view-flat"),
            View::Flat => say!(self.locale, "view-solid"),
        };
        Action::button(label, Shortcut::SwitchView)
    }
}
