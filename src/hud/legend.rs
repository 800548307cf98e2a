//! What the red and the green arrow on the board mean.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, vec2};

use crate::kit::{text, theme};

const LINE_HEIGHT: f32 = 17.0;
const SIGN_WIDTH: f32 = 25.0;

pub struct Legend {
    pub red: Option<String>,
    pub green: String,
}

impl Legend {
    fn entries(&self) -> impl Iterator<Item = (&str, Color32)> {
        self.red.as_deref().map(|red| (red, theme::CAPTURE)).into_iter().chain([(&*self.green, theme::HINT)])
    }

    /// Paints it at the foot of `room`, on one line if it fits, and returns what is left.
    pub(super) fn paint(&self, ui: &Ui, room: Rect) -> Rect {
        let width = |words| SIGN_WIDTH + text::width(ui, words, theme::body(13.0)) + theme::GAP;
        let is_one_line =
            self.entries().map(|(words, _)| width(words)).sum::<f32>() <= room.width() + theme::GAP;
        let lines = if is_one_line { 1 } else { self.entries().count() };
        let top = room.bottom() - lines as f32 * LINE_HEIGHT;
        let mut line = room.with_min_y(top).with_max_y(top + LINE_HEIGHT);
        for (words, ink) in self.entries() {
            arrow(ui, line.left_center(), ink);
            let beside = line.with_min_x(line.left() + SIGN_WIDTH);
            text::paint(ui, beside, Align2::LEFT_CENTER, words, theme::CAPTION);
            line = if is_one_line {
                line.with_min_x(line.left() + width(words))
            } else {
                line.translate(vec2(0.0, LINE_HEIGHT))
            };
        }
        room.with_max_y(top)
    }
}

fn arrow(ui: &Ui, tail: Pos2, ink: Color32) {
    let neck = tail + vec2(12.0, 0.0);
    let gap = if ink == theme::CAPTURE { 2.5 } else { 0.0 };
    ui.painter().extend(Shape::dashed_line(&[tail, neck], (3.0, ink), 3.5, gap));
    let head = vec![neck + vec2(8.0, 0.0), neck + vec2(0.0, 5.0), neck - vec2(0.0, 5.0)];
    ui.painter().add(Shape::convex_polygon(head, ink, Stroke::NONE));
}
