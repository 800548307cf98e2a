//! Text on the board itself: its coordinates, and how many stones each target takes.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Color32, Ui};
use fanorona_engine::Point;

use crate::{
    board::{Annotations, Choreography, Lens, place},
    input::Selection,
    rules::Session,
    settings::{BoardMaterial, Settings},
    ui::kit::{Canvas, theme},
};

/// From the outer points to their coordinates.
const COORDINATE_OFFSET: f32 = 0.5;

#[derive(SystemParam)]
pub struct Labels<'w> {
    lens: Res<'w, Lens>,
    session: Res<'w, Session>,
    selection: Res<'w, Selection>,
    choreography: Res<'w, Choreography>,
    settings: Res<'w, Settings>,
    annotations: Res<'w, Annotations>,
}

impl Labels<'_> {
    pub fn paint(&self, ui: &Ui, canvas: &Canvas, edge_to_edge: bool, playing: bool) {
        let lens = &*self.lens;
        let unit = lens.scale / canvas.context.zoom_factor();
        let paint = |position: Vec3, text: &str, size: f32, colour: Color32| {
            let centre = canvas.to_interface(lens.project(position));
            ui.painter().text(centre, Align2::CENTER_CENTER, text, theme::strong(size.round()), colour);
        };
        let ink = if self.settings.material == BoardMaterial::Contrast { Color32::BLACK } else { theme::INK };
        // Along the bottom and left edges as the player sees them.
        for screen in [IVec2::Y, IVec2::NEG_X].into_iter().take(if edge_to_edge { 1 } else { 2 }) {
            let outwards = lens.board_direction(screen);
            let reach = |point: &Point| IVec2::new(point.file().into(), point.rank().into()).dot(outwards);
            let edge = lens.variant.points().iter().map(|point| reach(&point)).max();
            for point in lens.variant.points().iter().filter(|point| Some(reach(point)) == edge) {
                let name = point.to_string();
                let (file, rank) = name.split_at(1);
                let offset = Vec3::new(outwards.x as f32, 0.0, -outwards.y as f32) * COORDINATE_OFFSET;
                let label = if outwards.x == 0 { file } else { rank };
                paint(place(lens.variant, point) + offset, label, (unit * 0.16).clamp(9.0, 18.0), ink);
            }
        }

        if !playing || self.choreography.is_behind() || self.selection.choice.is_some() {
            return;
        }
        let game = &self.session.game;
        let options = self.selection.options(game);
        // The points that a lesson speaks of carry their names, so that nobody has to read coordinates.
        for &point in self
            .annotations
            .named
            .iter()
            .filter(|&&point| options.iter().all(|step| step.to != point || step.capture.is_none()))
        {
            let height = if game.board().at(point).is_some() { 0.38 } else { 0.0 };
            let size = (unit * 0.22).clamp(11.0, 18.0);
            let centre = canvas.to_interface(lens.project(place(lens.variant, point).with_y(height)));
            ui.painter().circle_filled(centre, size * 0.9, theme::HINT);
            ui.painter().text(centre, Align2::CENTER_CENTER, point, theme::strong(size.round()), theme::INK);
        }
        for point in lens.variant.points().iter() {
            let steps = options.iter().filter(|step| step.to == point && step.capture.is_some());
            let counts: Vec<usize> = steps.map(|&step| game.victims(step).len()).collect();
            let (label, size) = match counts[..] {
                [count] => (format!("+{count}"), 0.24),
                [approach, withdrawal] => (format!("{approach}/{withdrawal}"), 0.2),
                _ => continue,
            };
            // A dragged stone may be lying over it.
            if self.selection.dragged_to.is_none() || self.selection.pointed != Some(point) {
                paint(place(lens.variant, point), &label, (unit * size).max(10.0), theme::INK);
            }
        }
    }
}
