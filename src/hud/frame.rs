//! Lays a screen out around the board, and draws the parts that it is given.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Rect, ScrollArea, vec2};

use super::{MoveList, Status, labels::Labels, layout::Layout, players::Players};
use crate::{
    base::{Announcement, Locale, Settings, Shortcut, View},
    kit::{self, Action, Canvas, Item, icon, text, theme},
    say,
    view::{BoardView, Stage, field_half_size},
};

/// The least width in which a worded tool can still be read.
const NARROWEST_TOOL: f32 = 68.0;

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub canvas: Res<'w, Canvas>,
    view: Res<'w, BoardView>,
    settings: Res<'w, Settings>,
    locale: Res<'w, Locale>,
    stage: ResMut<'w, Stage>,
    labels: Labels<'w>,
    players: Players<'w, 's>,
    actions: MessageWriter<'w, Action>,
    announcements: MessageWriter<'w, Announcement>,
    announced: Local<'s, String>,
}

impl Hud<'_, '_> {
    /// Divides the window, gives the board its part, and labels it. `wordy` makes room for a longer status.
    pub fn lay_out(&mut self, wordy: bool) -> Layout {
        let half = field_half_size(self.view.variant);
        let layout = Layout::new(self.canvas.rect, half.y / half.x, self.settings.on_end, wordy);
        let score = self.score();
        let layout = if score.is_some() { layout.with_score() } else { layout };
        let Layout { edge_to_edge, on_end, .. } = layout;
        *self.stage = Stage { area: self.canvas.to_window(layout.board), edge_to_edge, on_end, ..default() };
        let ui = self.canvas.region("board", layout.board);
        self.labels.paint(&ui, &self.canvas);
        if let Some(card) = layout.card {
            ui.painter().rect_filled(card, theme::CARD_ROUND, theme::CARD);
        }
        if let Some((line, score)) = layout.score.zip(score) {
            text::paint(&ui, line, Align2::LEFT_CENTER, &score, theme::strong(13.0), theme::ACTION);
        }
        layout
    }

    /// A match's, with the near side's first, as the players stand in the header.
    fn score(&self) -> Option<String> {
        let (players, near) = (&self.view.players, self.view.near);
        Some(say!(self.locale, "match-score", near = players[near].wins?, far = players[near.other()].wins?))
    }

    pub fn send(&mut self, action: Option<Action>) {
        self.actions.write_batch(action);
    }

    /// Draws the menu's button, and returns the room beside it.
    pub fn header(&mut self, layout: &Layout) -> Rect {
        let mut ui = self.canvas.region("header", layout.header);
        let (action, button) = Action::shortcut(Shortcut::Menu, &self.locale, |button| button);
        let button = if layout.header.width() > 500.0 { button } else { button.icon(icon::MENU) };
        let (left, right) =
            layout.header.split_left_right_at_x(layout.header.right() - button.natural_width(&ui));
        self.send(button.show(&mut ui, right).then_some(action));
        left.with_max_x(left.right() - theme::GAP)
    }

    pub fn title(&self, rect: Rect, title: &str) {
        text::paint(
            &self.canvas.region("title", rect),
            rect,
            Align2::LEFT_CENTER,
            title,
            theme::display(23.0),
            theme::TEXT,
        );
    }

    pub fn bars(&self, layout: &Layout) {
        let ui = self.canvas.region("players", self.canvas.rect);
        let near = self.view.near;
        for (bar, side) in layout.bars.into_iter().flatten().zip([near.other(), near]) {
            self.players.paint_bar(&ui, bar, side);
        }
    }

    pub fn both_players(&self, rect: Rect) {
        self.players.paint_both(&self.canvas.region("both", rect), rect);
    }

    /// Where the players have no bars, they take the title's place.
    pub fn players(&self, layout: &Layout, corner: Rect, title: &str) {
        if layout.bars.is_some() {
            self.title(corner, title);
            self.bars(layout);
        } else {
            self.both_players(corner);
        }
    }

    pub fn status(&mut self, layout: &Layout, status: Status) {
        let spoken = format!("{}. {}", status.title, status.detail);
        if *self.announced != spoken {
            self.announcements.write(Announcement(spoken.clone()));
            *self.announced = spoken;
        }
        let pressed = status.show(&mut self.canvas.region("status", layout.status), layout.status);
        self.send(pressed);
    }

    /// In a wide window, fills the panel with turns.
    pub fn moves(&mut self, layout: &Layout, list: MoveList) {
        let Some(mut panel) = layout.panel else { return };
        let mut ui = self.canvas.region("moves", panel);
        list.show_opening(&mut ui, &self.locale);
        panel.min.y = ui.cursor().top();
        let mut pressed = None;
        kit::scroll(&mut ui, panel, ScrollArea::vertical(), |ui| {
            pressed = list.show(ui, &self.locale, false)
        });
        self.send(pressed);
    }

    /// In a wide window, fills the panel with sentences.
    pub fn facts(&self, layout: &Layout, facts: &[String]) {
        let Some(panel) = layout.panel else { return };
        let mut ui = self.canvas.region("facts", panel);
        facts.iter().for_each(|fact| kit::note(&mut ui, fact));
    }

    /// Two rows of buttons, run together where there is room for only one.
    pub fn tools(&mut self, layout: &Layout, mut rows: Vec<Vec<Item>>) {
        let mut ui = self.canvas.region("tools", layout.tools);
        if rows.len() > 1 && !layout.has_two_tool_rows() {
            rows = vec![rows.concat()];
            // The last tools are the ones that can be done without.
            rows[0].truncate((layout.tools.width() / NARROWEST_TOOL) as usize);
        }
        let height = (layout.tools.height() + theme::GAP) / rows.len() as f32 - theme::GAP;
        let mut rect = Rect::from_min_size(layout.tools.min, vec2(layout.tools.width(), height));
        for row in rows {
            self.send(kit::show_row(&mut ui, rect, row));
            rect = rect.translate(vec2(0.0, height + theme::GAP));
        }
    }

    /// Named for the view it leads to.
    pub fn view_button(&self) -> Item {
        let label = match self.settings.view {
            View::Solid => say!(self.locale, "view-flat"),
            View::Flat => say!(self.locale, "view-solid"),
        };
        Action::shortcut(Shortcut::SwitchView, &self.locale, |button| button.relabelled(label))
    }
}
