//! Lines and bars.

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, pos2};

/// A line through these points, left to right, with the area under it filled down to `floor`.
pub fn area(ui: &Ui, points: &[Pos2], floor: f32, line: Stroke, fill: Color32) {
    let mut area = Mesh::default();
    for (index, point) in (0..).zip(points) {
        area.colored_vertex(*point, fill);
        area.colored_vertex(pos2(point.x, floor), fill);
        if index > 0 {
            area.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            area.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    ui.painter().add(area);
    ui.painter().add(Shape::line(points.to_vec(), line));
}

/// Filled from the left by `part`, from 0 to 1.
pub fn bar(ui: &Ui, track: Rect, part: f32, [fill, rest]: [Color32; 2]) {
    let round = track.height() / 2.0;
    ui.painter().rect_filled(track, round, rest);
    ui.painter().rect_filled(track.split_left_right_at_fraction(part).0, round, fill);
}
