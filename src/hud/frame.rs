//! Lays a screen out around the board, and draws the parts that it is given.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align, Align2, Rect, ScrollArea, Shape, Ui, layers::ShapeIdx, vec2};
use fanorona_engine::Side;

use super::{
    MoveList,
    labels::Labels,
    layout::{CARD_PADDING, LIST_PADDING, Layout},
    players::Players,
    status_state::StatusState,
};
use crate::{
    base::{Locale, Settings, Shortcut, View},
    kit::{self, Canvas, UiAction, WindowShape, icon, text, theme},
    view::{BoardView, Lens, Viewport},
};

/// The share of a wide window that is above the board, with nobody sitting there and with an opponent.
const VISTA: f32 = 0.24;
const SEAT: f32 = 0.3;
const NARROWEST_TITLE: f32 = 80.0;

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub canvas: Res<'w, Canvas>,
    pub(super) view: Res<'w, BoardView>,
    pub(super) settings: Res<'w, Settings>,
    pub(super) locale: Res<'w, Locale>,
    lens: Res<'w, Lens>,
    viewport: ResMut<'w, Viewport>,
    labels: Labels<'w>,
    players: Players<'w, 's>,
    actions: MessageWriter<'w, UiAction>,
    pub(super) status: StatusState<'w, 's>,
    /// In a wide window, the card behind the panel, which is painted once the panel's length is known.
    card: Local<'s, Option<ShapeIdx>>,
}

impl Hud<'_, '_> {
    /// Divides the window, gives the board its part, and labels it. `wordy` makes room for a longer status.
    pub fn lay_out(&mut self, wordy: bool) -> Layout {
        let layout = self.divide(wordy, VISTA, false);
        self.arrange(layout)
    }

    /// The same, for a board whose status has buttons only now and then. Any computer that the player faces has a place.
    pub fn lay_out_for_turns(&mut self, wordy: bool) -> Layout {
        let layout = match self.players.opponent() {
            Some(_) => self.divide(wordy, SEAT, true).with_opponent(wordy),
            None => self.divide(wordy, VISTA, true),
        };
        self.arrange(layout)
    }

    /// The same, with a list in the place of the status. Returns the list's room too.
    pub fn lay_out_with_list(&mut self) -> (Layout, Rect) {
        let (layout, list) = Layout::with_list(self.canvas.rect, self.view.variant);
        let layout = self.arrange(self.with_vista(layout, VISTA));
        let ui = self.canvas.region("list", list);
        match layout.panel {
            Some(_) => self.fit_card(&ui, &layout, list.bottom()),
            None => kit::plate(&ui, list.expand2(vec2(LIST_PADDING, 2.0))),
        }
        (layout, list)
    }

    /// Whether the place can be seen beyond the board.
    pub fn has_vista(&self) -> bool {
        self.settings.view == View::Solid && self.canvas.shape() == WindowShape::Wide
    }

    fn with_vista(&self, layout: Layout, share: f32) -> Layout {
        if self.has_vista() { layout.with_vista(self.canvas.rect, share) } else { layout }
    }

    fn divide(&mut self, wordy: bool, vista: f32, shares_tool_row: bool) -> Layout {
        let mut layout = Layout::new(self.canvas.rect, self.view.variant, wordy);
        if layout.can_rotate && self.settings.on_end {
            let buttons = if shares_tool_row { 0.0 } else { theme::TOUCH + theme::GAP };
            let height = self.status.line_height(wordy) + buttons;
            layout = Layout { shares_tool_row, ..Layout::on_end(self.canvas.rect, height) };
        }
        self.with_vista(if self.score().is_some() { layout.with_score() } else { layout }, vista)
    }

    fn arrange(&mut self, layout: Layout) -> Layout {
        let Layout { edge_to_edge, on_end, .. } = layout;
        let bowl_room = layout.bowl_room * self.canvas.context.zoom_factor();
        let ui = self.show_board(Viewport {
            area: self.canvas.to_window(layout.board),
            edge_to_edge,
            on_end,
            bowl_room,
            has_vista: layout.vista.is_some(),
            ..default()
        });

        if layout.panel.is_some() {
            kit::plate(&ui, layout.tools.expand(CARD_PADDING));
            *self.card = Some(ui.painter().add(Shape::Noop));
        }
        if on_end {
            // The ends of the board's frame run under these.
            let (window, board) = (ui.clip_rect(), layout.board);
            for band in [window.with_max_y(board.top()), window.with_min_y(board.bottom())] {
                ui.painter().rect_filled(band, 0.0, theme::GROUND);
            }
        } else if layout.bars.is_none() {
            kit::plate(&ui, layout.header.union(layout.score.unwrap_or(layout.header)));
        }
        if let Some((line, score)) = layout.score.zip(self.score()) {
            text::paint(
                &ui,
                line.shrink2(vec2(4.0, 0.0)),
                Align2::LEFT_CENTER,
                &score,
                theme::strong(13.0).ink(theme::ACTION),
            );
        }
        Layout { bars: layout.bars.map(|bars| bars.map(|bar| self.clear_of_bowls(bar))), ..layout }
    }

    /// Gives the board its part of the window, and labels it.
    pub fn show_board(&mut self, viewport: Viewport) -> Ui {
        *self.viewport = viewport;
        let ui = self.canvas.region("board", self.canvas.rect);
        self.labels.paint(&ui, &self.canvas);
        ui
    }

    fn clear_of_bowls(&self, bar: Rect) -> Rect {
        let (lens, most) = (&self.lens, bar.width() * 0.36);
        Side::ALL.into_iter().fold(bar, |clear, side| {
            let centre = self.canvas.to_interface(lens.project(lens.bowls.centre(side)));
            let width = 2.0 * lens.bowls.radius * lens.scale / self.canvas.context.zoom_factor();
            let bowl = Rect::from_center_size(centre, vec2(width + theme::GAP, width * 0.8));
            match bowl.center().x < bar.center().x {
                _ if !bowl.intersects(bar) => clear,
                true => clear.with_min_x(bowl.right().min(bar.left() + most)),
                false => clear.with_max_x(bowl.left().max(bar.right() - most)),
            }
        })
    }

    /// Makes the card no longer than what is on it.
    fn fit_card(&mut self, ui: &Ui, layout: &Layout, bottom: f32) {
        let card = layout.header.with_max_y(bottom).expand(CARD_PADDING);
        if let Some(slot) = self.card.take() {
            ui.painter().set(slot, kit::plate_shape(card));
        }
    }

    /// A match's, with the near side's first, as the players stand in the header.
    fn score(&self) -> Option<String> {
        let (players, near) = (&self.view.players, self.view.near);
        Some(say!(self.locale, "match-score", near = players[near].wins?, far = players[near.other()].wins?))
    }

    pub fn send(&mut self, action: Option<UiAction>) {
        self.actions.write_batch(action);
    }

    /// Draws the menu's button, and returns the room beside it.
    pub fn header(&mut self, layout: &Layout) -> Rect {
        let mut ui = self.canvas.region("header", layout.header);
        let (action, button) = UiAction::shortcut(Shortcut::Menu, &self.locale, |button| button);
        let button = if layout.header.width() > 500.0 { button } else { button.icon(icon::MENU) };
        let (left, right) =
            layout.header.split_left_right_at_x(layout.header.right() - button.natural_width(&ui));
        self.send(button.show(&mut ui, right).then_some(action));
        left.with_max_x(left.right() - theme::GAP)
    }

    /// It is left out where a score has taken its room.
    pub fn title(&mut self, rect: Rect, title: &str) {
        title.clone_into(&mut self.status.heading);
        self.paint_title(rect, title);
    }

    fn paint_title(&self, rect: Rect, title: &str) {
        if rect.width() < NARROWEST_TITLE {
            return;
        }
        let ui = self.canvas.region("title", rect);
        if self.canvas.shape() == WindowShape::Wide {
            text::paint(&ui, rect, Align2::LEFT_CENTER, title, theme::display(23.0));
            return;
        }
        text::paint_plated(
            &ui,
            rect.with_min_x(rect.left() + 1.0).shrink2(vec2(0.0, 1.0)),
            Align2::LEFT_CENTER,
            title,
            theme::display(23.0),
        );
    }

    pub fn bars(&self, layout: &Layout) {
        let ui = self.canvas.region("players", self.canvas.rect);
        if let Some([far, near]) = layout.bars {
            self.players.paint_far_bar(&ui, far, layout.opponent.is_none());
            self.players.paint_near_bar(&ui, near);
        }
    }

    /// Both in one bar.
    pub fn both_players(&self, bar: Rect) {
        let (ui, rect) = (
            self.canvas.region("both", bar),
            Align2::RIGHT_CENTER.align_size_within_rect(bar.size().min(vec2(330.0, 50.0)), bar),
        );
        kit::plate(&ui, rect);
        self.players.paint_both(&ui, rect.shrink2(vec2(4.0, 0.0)), true);
    }

    /// Where the players have no bars, they take the title's place. So do the opponent's words, if they have no other.
    pub fn players(&self, layout: &Layout, corner: Rect, title: &str) {
        let ui = self.canvas.region("opponent", self.canvas.rect);
        let speaks_here = layout.opponent.is_none() && self.players.is_speaking();
        match layout.bars {
            Some([far, _]) => {
                self.bars(layout);
                if speaks_here {
                    self.players.paint_remark_over(&ui, far, corner);
                } else if !self.players.says_above(far) {
                    self.paint_title(corner, title);
                }
            }
            // A clock is never hidden.
            None if speaks_here && self.view.players[self.view.near].clock.is_none() => {
                self.players.paint_opponent(&ui, corner)
            }
            None => self.players.paint_both(&ui, corner, layout.opponent.is_none()),
        }
        if let Some(opponent) = layout.opponent {
            self.opponent(opponent);
        }
    }

    /// After the status, which the near one may overlap.
    pub fn sayings(&self, layout: &Layout, corner: Rect) {
        if let Some(bars) = layout.bars {
            self.players.paint_sayings(&self.canvas.region("sayings", self.canvas.rect), bars, corner);
        }
    }

    /// The computer that the player faces, if any, and what it says.
    pub fn opponent(&self, rect: Rect) {
        let ui = self.canvas.region("opponent", rect);
        if self.viewport.has_vista {
            self.players.paint_seated(&ui, rect)
        } else {
            self.players.paint_opponent(&ui, rect)
        }
    }

    /// In a wide window, fills the panel with turns.
    pub fn moves(&mut self, layout: &Layout, list: MoveList) {
        let Some(mut panel) = layout.panel else { return };
        let mut ui = self.canvas.region("moves", panel);
        list.show_opening(&mut ui, &self.locale);
        panel.min.y = ui.cursor().top();
        let mut pressed = None;
        let length = kit::scroll(&mut ui, panel, ScrollArea::vertical(), |ui| {
            pressed = list.show(ui, &self.locale, false)
        });
        self.fit_card(&ui, layout, panel.bottom().min(panel.top() + length));
        self.send(pressed);
    }

    /// In a wide window, fills the panel with sentences. Each says whether it stands out.
    pub fn facts(&mut self, layout: &Layout, facts: &[(String, bool)]) {
        let Some(panel) = layout.panel else { return };
        let mut ui = self.canvas.region("facts", panel);
        for (fact, stands_out) in facts {
            text::add(
                &mut ui,
                fact,
                theme::body(15.0).ink(if *stands_out { theme::ACTION } else { theme::MUTED }),
                Align::Min,
            );
        }
        self.fit_card(&ui, layout, ui.cursor().top() - theme::GAP);
    }
}
