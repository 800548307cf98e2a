//! Text on the board itself: its coordinates, what each target and a hint take, and a chain's running count.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};

use fanorona_engine::Capture;

use super::coordinates;
use crate::{
    base::Locale,
    board::Choreography,
    kit::{Canvas, text, theme},
    view::{BoardLook, BoardView, Lens, Selection, Surroundings, place},
};

#[derive(SystemParam)]
pub struct Labels<'w> {
    lens: Res<'w, Lens>,
    view: Res<'w, BoardView>,
    selection: Res<'w, Selection>,
    choreography: Res<'w, Choreography>,
    surroundings: Res<'w, Surroundings>,
    locale: Res<'w, Locale>,
}

impl Labels<'_> {
    pub fn paint(&self, ui: &Ui, canvas: &Canvas) {
        self.paint_points(ui, canvas);
        self.paint_hint(ui, canvas, self.paint_tally(ui, canvas));
    }

    /// Beside the first step of the arrow, clear of the chain's count, on whichever side hides the fewest stones that matter.
    fn paint_hint(&self, ui: &Ui, canvas: &Canvas, tally: Option<egui::Rect>) -> Option<()> {
        let (view, lens) = (&self.view, &self.lens);
        let arrow =
            view.marks.arrows.first().filter(|_| view.marks.is_hint && !self.choreography.is_behind())?;
        let (step, choices) = (*arrow.first()?, view.choices.as_ref()?);
        let victims = choices.victims(step);
        let words = match step.capture? {
            Capture::Approach => say!(self.locale, "hint-label-approach", count = victims.len()),
            Capture::Withdrawal => say!(self.locale, "hint-label-withdrawal", count = victims.len()),
        };
        let (unit, at) = (lens.scale / canvas.context.zoom_factor(), |point| {
            canvas.to_interface(lens.project_point(point))
        });
        let galley = text::wrapped(
            ui,
            &words,
            theme::strong((unit * 0.18).clamp(11.0, 16.0).round()).ink(theme::INK),
            f32::INFINITY,
        );
        let (size, middle) = (galley.size() + vec2(14.0, 4.0), at(step.from).lerp(at(step.to), 0.5));
        let spots = [
            (0.0, -0.5),
            (0.0, 0.5),
            (0.0, -1.0),
            (0.0, 1.0),
            (-1.0, 0.0),
            (1.0, 0.0),
            (0.0, -1.5),
            (0.0, 1.5),
        ];
        let pills = spots.map(|(x, y): (f32, f32)| {
            let centre = middle + vec2(x * (size.x / 2.0 + unit * 0.55), y * unit);
            egui::Rect::from_center_size(canvas.rect.shrink2(size / 2.0).clamp(centre), size)
        });
        let matters: Vec<_> =
            arrow.iter().flat_map(|step| [step.from, step.to]).chain(victims.iter().copied()).collect();
        let pill = pills.into_iter().min_by_key(|pill| {
            let cost = |point| {
                if matters.contains(&point) {
                    10 * u32::from(pill.expand(unit * 0.4).contains(at(point)))
                } else {
                    u32::from(pill.expand(unit * 0.15).contains(at(point)))
                }
            };
            (
                tally.is_some_and(|tally| tally.intersects(*pill)),
                lens.variant.points().iter().map(cost).sum::<u32>(),
            )
        })?;
        ui.painter().rect(pill, size.y / 2.0, theme::HINT, (1.0, theme::INK), egui::StrokeKind::Outside);
        text::place(ui, pill, Align2::CENTER_CENTER, galley);
        Some(())
    }

    /// Between the points, up and to one side of the stone, so that it hides none. Returns the room that it takes.
    fn paint_tally(&self, ui: &Ui, canvas: &Canvas) -> Option<egui::Rect> {
        let tally = self.choreography.tally().filter(|tally| tally.stones > 1)?;
        let unit = self.lens.scale / canvas.context.zoom_factor();
        let stone = canvas.to_interface(self.lens.project_point(tally.point));
        let inwards = (canvas.to_interface(self.lens.centre).x - stone.x - 1.0).signum();
        let pop = if canvas.reduced_motion { 0.0 } else { tally.pop() };
        let centre = stone + vec2(inwards * 0.54, -0.64 - 0.1 * pop) * unit;
        // By steps, since each new size has its figures drawn again.
        let size = (unit * (0.54 + 0.16 * tally.excitement() + 0.24 * pop) / 4.0).round().max(5.0) * 4.0;
        let (room, ink) = (
            egui::Rect::from_center_size(centre, vec2(3.0, 2.0) * size),
            theme::ACTION_LIT.gamma_multiply(tally.opacity()),
        );
        let figure = text::paint_outlined(
            ui,
            room,
            Align2::CENTER_CENTER,
            &tally.stones.to_string(),
            theme::display(size).ink(ink),
        );
        if tally.is_personal_best {
            let size = vec2(260.0, (unit * 0.45).clamp(26.0, 40.0));
            let centre = canvas.rect.shrink2(size / 2.0).clamp(figure.center_top() - vec2(0.0, size.y * 0.2));
            let (words, font) = (say!(self.locale, "personal-best"), theme::display((size.y * 0.7).round()));
            let ink = theme::TEXT.gamma_multiply(tally.opacity());
            text::paint_outlined(
                ui,
                egui::Rect::from_center_size(centre, size),
                Align2::CENTER_CENTER,
                &words,
                font.ink(ink),
            );
        }
        Some(figure)
    }

    fn paint_points(&self, ui: &Ui, canvas: &Canvas) {
        let lens = &*self.lens;
        let unit = lens.scale / canvas.context.zoom_factor();
        let paint = |centre: Vec2, text: &str, size: f32, colour: Color32| {
            let centre = canvas.to_interface(centre);
            text::centred(ui, centre, text, theme::strong(size.round()).ink(colour));
        };
        let ink = match self.surroundings.board {
            BoardLook::Contrast => Color32::BLACK,
            BoardLook::Inlaid => theme::TEXT,
            _ => theme::INK,
        };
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
            text::centred(ui, centre, point, theme::strong(size.round()).ink(theme::INK));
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
