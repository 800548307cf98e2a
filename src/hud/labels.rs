//! Text on the board itself: its coordinates, and how many stones each target takes.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Color32, Ui};

use super::coordinates;
use crate::{
    base::{BoardMaterial, Settings},
    board::Choreography,
    kit::{Canvas, theme},
    view::{BoardView, Lens, Selection, place},
};

#[derive(SystemParam)]
pub struct Labels<'w> {
    lens: Res<'w, Lens>,
    view: Res<'w, BoardView>,
    selection: Res<'w, Selection>,
    choreography: Res<'w, Choreography>,
    settings: Res<'w, Settings>,
}

impl Labels<'_> {
    pub fn paint(&self, ui: &Ui, canvas: &Canvas) {
        let lens = &*self.lens;
        let unit = lens.scale / canvas.context.zoom_factor();
        let paint = |centre: Vec2, text: &str, size: f32, colour: Color32| {
            let centre = canvas.to_interface(centre);
            ui.painter().text(centre, Align2::CENTER_CENTER, text, theme::strong(size.round()), colour);
        };
        let ink = if self.settings.material == BoardMaterial::Contrast { Color32::BLACK } else { theme::INK };
        for coordinate in coordinates(lens) {
            paint(coordinate.centre, &coordinate.text, (unit * 0.16).clamp(10.0, 18.0), ink);
        }

        let is_choosing = !self.choreography.is_behind() && self.selection.choice.is_none();
        let Some(choices) = self.view.choices.as_ref().filter(|_| is_choosing) else { return };
        let options = self.selection.options(choices);
        // The points that a lesson speaks of carry their names, so that nobody has to read coordinates.
        for &point in self
            .view
            .marks
            .named
            .iter()
            .filter(|&&point| options.iter().all(|step| step.to != point || step.capture.is_none()))
        {
            let height = if self.view.stone_at(point).is_some() { 0.38 } else { 0.0 };
            let size = (unit * 0.22).clamp(11.0, 18.0);
            let centre = canvas.to_interface(lens.project(place(lens.variant, point).with_y(height)));
            ui.painter().circle_filled(centre, size * 0.9, theme::HINT);
            ui.painter().text(centre, Align2::CENTER_CENTER, point, theme::strong(size.round()), theme::INK);
        }
        for point in lens.variant.points().iter() {
            let steps = options.iter().filter(|step| step.to == point && step.capture.is_some());
            let counts: Vec<usize> = steps.map(|&step| choices.victims(step).len()).collect();
            let (label, size) = match counts[..] {
                [count] => (format!("+{count}"), 0.24),
                [approach, withdrawal] => (format!("{approach}/{withdrawal}"), 0.2),
                _ => continue,
            };
            // A dragged stone may be lying over it.
            if self.selection.dragged_to.is_none() || self.selection.pointed != Some(point) {
                paint(lens.project_point(point), &label, (unit * size).max(10.0), theme::INK);
            }
        }
    }
}
