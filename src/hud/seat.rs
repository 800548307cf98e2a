//! The opponent who sits behind the board, watches the stones, and speaks.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};
use fanorona_portraits::Expression;

use crate::{
    board::Choreography,
    kit::{self, Canvas, Figure},
    view::{BoardLook, Computer, FRAME_HEIGHT, Lens, Selection, Surroundings, outer_half_size, place},
};

/// In steps of the board.
const TALLEST: f32 = 3.3;
/// The share of its picture's height that the tallest takes.
const FIGURE_HEIGHT: f32 = 0.9;
/// It looks fully aside at a stone this many steps from the middle.
const WIDEST_GAZE: f32 = 3.5;

#[derive(SystemParam)]
pub struct Seat<'w> {
    canvas: Res<'w, Canvas>,
    lens: Res<'w, Lens>,
    selection: Res<'w, Selection>,
    choreography: Res<'w, Choreography>,
    surroundings: Res<'w, Surroundings>,
}

impl Seat<'_> {
    /// Towards the stone in the player's hand, or else the one that moved last.
    pub fn gaze(&self) -> Option<f32> {
        let point = self
            .selection
            .held
            .or(self.choreography.last_step())
            .map(|point| place(self.lens.variant, point));
        let across = (self.lens.rotation().inverse() * self.selection.dragged_to.or(point)?).x;
        Some((across / WIDEST_GAZE).clamp(-1.0, 1.0))
    }

    /// It reaches no higher than `room`, which its words stay within.
    pub fn paint(
        &self,
        ui: &Ui,
        room: egui::Rect,
        who: Computer,
        expression: Expression,
        words: Option<&str>,
    ) {
        let (canvas, lens) = (&self.canvas, &self.lens);
        // A board that is cut in the rock has no frame, and falls away sooner.
        let (height, inset) =
            if self.surroundings.board == BoardLook::Bedrock { (0.0, 0.12) } else { (FRAME_HEIGHT, 0.02) };
        let far_edge = |across: f32| {
            let seated = Vec3::new(across, height, inset - outer_half_size(lens.variant).y);
            canvas.to_interface(lens.project(Quat::from_rotation_y(lens.facing) * seated))
        };
        let (middle, along) = (far_edge(0.0), far_edge(1.0) - far_edge(-1.0));
        let unit = lens.scale / canvas.context.zoom_factor();
        let size = ((middle.y - room.top()) / FIGURE_HEIGHT).min(TALLEST * unit);
        // While the board turns round, or glides in from elsewhere, there is no edge to sit behind.
        if size < unit || along.x < unit {
            return;
        }
        let sun = Vec3::from(self.surroundings.place.data().light.sun);
        let [red, green, blue] =
            (sun / sun.max_element()).lerp(Vec3::ONE, 0.75).to_array().map(|part| (part * 255.0) as u8);
        let figure = Figure {
            who,
            expression,
            gaze: self.gaze(),
            seat: (middle, along.y / along.x),
            largest: room.height() * 1.2,
            size,
            light: Color32::from_rgb(red, green, blue),
        };
        figure.paint(ui, canvas.reduced_motion);
        if let Some(words) = words {
            let mouth = middle - vec2(0.0, size * 0.55);
            let beside = egui::Rect::from_center_size(mouth, vec2(0.0, 110.0))
                .with_min_x(mouth.x + size * 0.46)
                .with_max_x(room.right());
            kit::bubble(
                ui,
                beside.with_max_x(beside.right().min(beside.left() + 340.0)),
                Align2::LEFT_CENTER,
                mouth,
                words,
            );
        }
    }
}
