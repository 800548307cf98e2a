//! The card or the line under the board: a title, a sentence, and the buttons that go with them.

use bevy_egui::egui::{Align, Align2, Color32, Galley, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::Legend;
use crate::kit::{
    Item, UiAction, icon, show_row, text,
    theme::{self, TextStyle},
};

const PADDING: Vec2 = vec2(12.0, 10.0);

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Tone {
    #[default]
    Plain,
    /// Words that must be read, not only glanced at.
    Prompt,
    Good,
    Bad,
}

#[derive(Default)]
pub struct Status {
    pub title: String,
    pub detail: String,
    pub tone: Tone,
    pub buttons: Vec<Item>,
}

/// Of a card's title and its detail.
fn styles(card: Rect) -> [TextStyle; 2] {
    let (title, detail) = if card.width() > 340.0 { (21.0, 16.0) } else { (18.0, 15.0) };
    [theme::display(title), theme::body(detail)]
}

impl Status {
    /// The title as a sentence, ready for the detail to follow it.
    fn lead(&self) -> String {
        let stop = if self.title.ends_with(char::is_alphanumeric) { "." } else { "" };
        format!("{}{stop} ", self.title)
    }

    pub(super) fn spoken(&self) -> String {
        (self.lead() + &self.detail).trim_end().replace('\n', " ")
    }

    fn accent(&self) -> Option<Color32> {
        match self.tone {
            Tone::Plain | Tone::Prompt => None,
            Tone::Good => Some(theme::HINT),
            Tone::Bad => Some(theme::CAPTURE),
        }
    }

    /// Paints its words with no card, and returns the height that they need.
    pub(super) fn paint_line(&self, ui: &Ui, room: Rect, usual_height: f32, legend: Option<&Legend>) -> f32 {
        let inner = room.shrink2(vec2(4.0, 1.0));
        let words = legend.map_or(inner, |legend| legend.paint(ui, inner));
        let (lead, detail) = (self.lead(), self.detail.replace('\n', " "));
        let sized = |size| {
            let title = theme::strong(size).ink(self.accent().unwrap_or(theme::ACTION));
            text::led(ui, [(&lead, title), (&detail, theme::body(size))], words.width())
        };
        let height = |galley: &Galley| galley.size().y + room.height() - words.height();
        // Smaller letters are better than a board that moves.
        let usual = sized(15.0);
        let galley = if height(&usual) <= usual_height { usual } else { sized(13.0) };
        let needed = height(&galley);
        text::place(ui, words, Align2::LEFT_CENTER, galley);
        needed
    }

    /// The foot of this room, as high as the card needs to be.
    pub(super) fn fitted_card(&self, ui: &Ui, room: Rect) -> Rect {
        let width = room.width() - 2.0 * PADDING.x;
        let [title, detail] = styles(room);
        let words = text::wrapped(ui, &self.title, title, width).size().y
            + text::wrapped(ui, &self.detail, detail, width).size().y;
        let buttons = if self.buttons.is_empty() { 0.0 } else { theme::TOUCH + 4.0 };
        room.with_min_y((room.bottom() - words - buttons - 2.0 * PADDING.y - 6.0).max(room.top()))
    }

    pub(super) fn show(mut self, ui: &mut Ui, card: Rect, legend: Option<&Legend>) -> Option<UiAction> {
        // A third button always leads on, and in a narrow card has to say so with an arrow.
        if let Some((_, third)) = self.buttons.get_mut(2).filter(|_| card.width() < 250.0) {
            *third = third.clone().icon(icon::NEXT);
        }
        let accent = self.accent();
        let edge = accent.map_or(Stroke::new(1.0, theme::BUTTON_LIT), |accent| Stroke::new(1.5, accent));
        ui.painter().rect(card, theme::CARD_ROUND, theme::CARD, edge, StrokeKind::Inside);
        let long = card.width() > 520.0 && card.height() < 125.0;
        let mut words = card.shrink2(if long { vec2(20.0, 8.0) } else { PADDING });
        let mut row = words.with_min_y(words.bottom() - theme::TOUCH);
        if long {
            let widest = self.buttons.iter().map(|(_, button)| button.natural_width(ui)).fold(0.0, f32::max);
            let width = ((widest + theme::GAP) * self.buttons.len() as f32).min(words.width() * 0.55);
            row = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, 48.0), words);
            words.max.x = row.left() - theme::GAP;
        } else if !self.buttons.is_empty() {
            words.max.y = row.top() - 4.0;
        }
        words = legend.map_or(words, |legend| legend.paint(ui, words));
        let title_room =
            vec2(words.width(), if words.height() > 110.0 && self.detail.len() < 90 { 54.0 } else { 26.0 });
        let [title_font, detail_font] = styles(card);
        let title = text::fitted(
            ui,
            &self.title,
            title_font.ink(accent.unwrap_or(theme::TEXT)),
            Align::Min,
            title_room,
        );
        let room = words.size() - vec2(0.0, title.size().y + 2.0);
        let ink = if self.tone == Tone::Plain { theme::MUTED } else { theme::TEXT };
        let detail = text::fitted(ui, &self.detail, detail_font.ink(ink), Align::Min, room);
        let block = words.shrink2(vec2(0.0, (room.y - detail.size().y).max(0.0) / 2.0));
        text::place(ui, block, Align2::LEFT_TOP, title);
        text::place(ui, block, Align2::LEFT_BOTTOM, detail);
        show_row(ui, row, self.buttons)
    }
}
