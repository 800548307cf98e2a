//! One line of a club's lists: a member, a place in the standings, or a game.

use bevy_egui::egui::{Align2, Color32, Id, Rect, Ui, pos2, vec2};

use crate::{
    base::join_sentences,
    kit::{self, Control, UiAction, icon, text, theme},
};

const HEIGHT: f32 = 48.0;
const BUTTON_WIDTH: f32 = 88.0;

#[derive(Default)]
pub(super) enum Lead {
    #[default]
    None,
    /// Whether they are here. It is hollow if not.
    Presence(bool),
    Number(usize),
}

#[derive(Default)]
pub(super) struct Row {
    pub lead: Lead,
    pub title: String,
    pub detail: String,
    /// Points, a rating or a result.
    pub figure: String,
    pub is_own: bool,
    /// What the line itself does.
    pub opens: Option<UiAction>,
    /// With the word on its face. It is read out with the title.
    pub button: Option<(UiAction, String)>,
}

impl Row {
    /// `subject` keeps its focus with it when the list changes order.
    pub fn show(self, ui: &mut Ui, subject: impl std::hash::Hash + std::fmt::Debug) -> Option<UiAction> {
        let (id, (_, rect)) = (ui.id().with(subject), ui.allocate_space(vec2(ui.available_width(), HEIGHT)));
        let button =
            rect.with_min_x(rect.right() - BUTTON_WIDTH).shrink2(vec2(0.0, (HEIGHT - theme::TOUCH) / 2.0));
        let line = if self.button.is_some() { rect.with_max_x(button.left() - 4.0) } else { rect };
        let place = if let Lead::Number(number) = self.lead { number.to_string() } else { String::new() };
        let parts = [&place, &self.title, &self.figure, &self.detail];
        let control = Control::new(id, line, join_sentences(parts));
        let control = if self.opens.is_some() { control } else { control.text() };
        let (_, state) = kit::tile(ui, control, [Color32::TRANSPARENT, theme::BUTTON]);
        // A club's list may have hundreds of lines.
        if ui.is_rect_visible(rect) {
            self.paint(ui, line.shrink2(vec2(6.0, 4.0)));
        }
        let pressed = self
            .button
            .and_then(|(action, word)| show_button(ui, id, button, &word, &self.title).then_some(action));
        pressed.or(self.opens.filter(|_| state.pressed))
    }

    fn paint(&self, ui: &Ui, mut room: Rect) {
        let centre = pos2(room.left() + 6.0, room.center().y);
        room.min.x += match self.lead {
            Lead::None => 0.0,
            Lead::Presence(true) => {
                ui.painter().circle_filled(centre, 5.0, theme::HINT);
                20.0
            }
            Lead::Presence(false) => {
                ui.painter().circle_stroke(centre, 4.0, (1.5, theme::FAINT));
                20.0
            }
            Lead::Number(number) => {
                text::centred(ui, centre + vec2(3.0, 0.0), number, theme::NOTE);
                28.0
            }
        };
        if self.opens.is_some() {
            text::at(
                ui,
                room.right_center(),
                Align2::RIGHT_CENTER,
                icon::NEXT,
                theme::body(13.0).ink(theme::FAINT),
            );
            room.max.x -= 18.0;
        }
        let ink = if self.is_own { theme::ACTION } else { theme::TEXT };
        if !self.figure.is_empty() {
            room.max.x =
                text::paint(ui, room, Align2::RIGHT_CENTER, &self.figure, theme::strong(17.0).ink(ink))
                    .left()
                    - theme::GAP;
        }
        let (above, below) =
            room.split_top_bottom_at_fraction(if self.detail.is_empty() { 1.0 } else { 0.54 });
        text::paint_label(ui, above, &self.title, theme::LABEL.ink(ink));
        if !self.detail.is_empty() {
            text::paint_label(ui, below, &self.detail, theme::CAPTION);
        }
    }
}

fn show_button(ui: &Ui, row: Id, rect: Rect, word: &str, subject: &str) -> bool {
    let (rect, state) =
        kit::tile(ui, Control::new(row.with("button"), rect, format!("{word} {subject}")), theme::RAISED);
    if ui.is_rect_visible(rect) {
        text::paint(ui, rect.shrink(4.0), Align2::CENTER_CENTER, word, theme::LABEL);
    }
    state.pressed
}
