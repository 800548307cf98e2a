//! What words lie on, so that they can be read over any scene.

use bevy_egui::egui::{
    Align, Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, epaint::RectShape, vec2,
};

use super::{text, theme};

const BUBBLE_PADDING: Vec2 = vec2(10.0, 5.0);
const TAIL: f32 = 7.0;

pub fn plate(ui: &Ui, rect: Rect) {
    ui.painter().add(plate_shape(rect));
}

pub fn plate_shape(rect: Rect) -> RectShape {
    RectShape::new(rect, theme::CARD_ROUND, theme::CARD, (1.0, theme::BUTTON_LIT), StrokeKind::Inside)
}

/// A shade that is darkest along one edge of a rectangle, and gone at the opposite one.
pub fn scrim(ui: &Ui, rect: Rect, darkest: Align2, strength: f32) {
    let mut mesh = Mesh::default();
    for corner in [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM] {
        let is_dark = corner.x() == darkest.x() || corner.y() == darkest.y();
        let shade = if is_dark { theme::GROUND.gamma_multiply(strength) } else { Color32::TRANSPARENT };
        mesh.colored_vertex(corner.pos_in_rect(&rect), shade);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 3, 2);
    ui.painter().add(mesh);
}

/// Speech, as small as its words allow, with a tail towards a speaker who is above it, below it or to its left.
pub fn bubble(ui: &Ui, room: Rect, align: Align2, speaker: Pos2, words: &str) {
    let size = if room.width() > 380.0 && room.height() > 90.0 { 20.0 } else { 15.0 };
    let galley = text::fitted(
        ui,
        words,
        theme::body(size).ink(theme::INK),
        Align::Min,
        room.size() - 2.0 * BUBBLE_PADDING,
    );
    let rect = align.align_size_within_rect(galley.size() + 2.0 * BUBBLE_PADDING, room);
    let root = rect.shrink(theme::ROUND + 2.0).union(Rect::from_pos(rect.center())).clamp(speaker);
    let (root, out) = match speaker.x < rect.left() {
        true => (Pos2::new(rect.left() + 1.0, root.y), Vec2::LEFT),
        false if speaker.y > rect.bottom() => (Pos2::new(root.x, rect.bottom() - 1.0), Vec2::DOWN),
        false => (Pos2::new(root.x, rect.top() + 1.0), Vec2::UP),
    };
    let tail = vec![root + out.rot90() * TAIL, root + out * (TAIL + 1.0), root - out.rot90() * TAIL];
    ui.painter().add(Shape::convex_polygon(tail, theme::TEXT, Stroke::NONE));
    ui.painter().rect_filled(rect, theme::ROUND, theme::TEXT);
    text::place(ui, rect.shrink2(BUBBLE_PADDING), Align2::LEFT_CENTER, galley);
}
