//! Rings, targets, trails and arrows: what may be done now, and what was just done.

use bevy::prelude::*;
use fanorona_engine::{Point, Step, Variant};

use super::{
    Choreography,
    materials::{Mark, Surface},
    meshes::Meshes,
    victory::Victory,
};
use crate::{
    base::MenuInput,
    view::{BoardUse, BoardView, Choices, Lens, Marks, STONE_HEIGHT, Selection, place},
};

/// One of a pool. It is hidden while it has nothing to mark.
#[derive(Component)]
pub struct Marker;

struct Plan {
    variant: Variant,
    /// The board's turn on screen, so that signs stay upright.
    upright: Quat,
    list: Vec<(Mark, Transform)>,
}

impl Plan {
    const ON_BOARD: f32 = 0.01;
    const OVER_STONES: f32 = STONE_HEIGHT * 2.1;
    const MAKING_WAY: f32 = 0.13;

    fn at(&mut self, mark: Mark, point: Point, radius: f32) {
        let (height, rotation) = match mark {
            Mark::Victim | Mark::Danger | Mark::Prize => (Self::OVER_STONES, self.upright),
            // Level with a stone's widest part, so that the ring is seen all the way round it.
            Mark::Movable => (STONE_HEIGHT * 0.7, Quat::IDENTITY),
            _ => (Self::ON_BOARD, Quat::IDENTITY),
        };
        let translation = place(self.variant, point).with_y(height);
        self.list.push((mark, Transform { translation, rotation, scale: Vec3::splat(radius) }));
    }

    /// Where a strip along a step lies. Its rotation points down the step.
    fn strip(&self, step: Step, half_width: f32) -> Transform {
        let (from, to) = (place(self.variant, step.from), place(self.variant, step.to));
        let rotation = Quat::from_rotation_y(-(to - from).xz().to_angle());
        let scale = Vec3::new((from.distance(to) / 2.0).max(0.001), 1.0, half_width);
        Transform { translation: from.midpoint(to).with_y(Self::ON_BOARD), rotation, scale }
    }

    fn along(&mut self, mark: Mark, step: Step, half_width: f32) {
        self.list.push((mark, self.strip(step, half_width)));
    }

    /// `aside` moves it off its line, to the right.
    fn arrow(&mut self, [path, head]: [Mark; 2], step: Step, weight: f32, aside: f32) {
        let mut strip = self.strip(step, 0.085 * weight);
        let shift = strip.rotation * Vec3::Z * aside;
        let tip = place(self.variant, step.to).with_y(Self::ON_BOARD) - strip.rotation * Vec3::X * 0.14;
        strip.translation += shift;
        self.list.extend([
            (path, strip),
            (head, Transform { translation: tip + shift, scale: Vec3::splat(0.3 * weight), ..strip }),
        ]);
    }

    /// Steps that a green and a red turn begin with alike are drawn once, in neither colour. Where the two share a line
    /// later, both make way.
    fn pointers(&mut self, marks: &Marks) {
        let better = marks.arrows.first().map_or(&[][..], Vec::as_slice);
        let alike =
            better.iter().zip(&marks.hurts).take_while(|(a, b)| (a.from, a.to) == (b.from, b.to)).count();
        for &step in &better[..alike] {
            self.arrow([Mark::Path, Mark::PathHead], step, 1.0, 0.0);
        }
        let aside = |step: &Step, others: &[Step], sign: f32| {
            let shares = |way: (Point, Point)| others.iter().any(|other| (other.from, other.to) == way);
            match (shares((step.from, step.to)), shares((step.to, step.from))) {
                (true, _) => sign * Self::MAKING_WAY,
                (_, is_head_on) => f32::from(is_head_on) * Self::MAKING_WAY,
            }
        };
        for (rank, steps) in marks.arrows.iter().enumerate() {
            let weight = if rank == 0 { 1.0 } else { 0.6 };
            for step in steps.iter().skip(if rank == 0 { alike } else { 0 }) {
                self.arrow([Mark::HintPath, Mark::HintHead], *step, weight, aside(step, &marks.hurts, -1.0));
            }
        }
        for step in &marks.hurts[alike..] {
            let aside = aside(step, better, 1.0);
            self.arrow([Mark::HurtPath, Mark::HurtHead], *step, 1.0, aside);
        }
        marks.in_danger.iter().for_each(|&point| self.at(Mark::Danger, point, 0.2));
        marks.at_risk.iter().for_each(|&point| self.at(Mark::Victim, point, 0.44));
        marks.to_win.iter().for_each(|&point| self.at(Mark::Prize, point, 0.44));
        for &point in marks.taken_instead.iter().filter(|point| !marks.to_win.contains(point)) {
            self.at(Mark::Victim, point, 0.44);
        }
    }

    fn victory(&mut self, victory: Victory, view: &BoardView) {
        for (step, brightness) in victory.lit_lines() {
            self.along(Mark::Path, step, 0.03 + 0.08 * brightness);
        }
        for point in view.stones.on_board[victory.winner].iter().filter(|&point| victory.has_reached(point)) {
            self.at(Mark::Held, point, 0.72);
        }
    }

    fn last_turn(&mut self, view: &BoardView) {
        for &step in &view.last_turn {
            self.along(Mark::LastPath, step, 0.06);
            self.at(Mark::LastStop, step.from, if step.is_placement() { 0.5 } else { 0.19 });
        }
        for &point in
            view.last_taken.iter().filter(|&&point| view.last_turn.iter().all(|step| step.to != point))
        {
            self.at(Mark::Taken, point, 0.15);
        }
    }

    fn choices(&mut self, choices: &Choices, selection: &Selection) {
        let mut steps = match (selection.choice, selection.held) {
            (Some(both), _) => both.to_vec(),
            (None, Some(_)) => selection.options(choices),
            (None, None) => choices.steps().collect(),
        };
        let spot = |step: &Step| if selection.held.is_some() { step.to } else { step.from };
        steps.sort_by_key(spot);
        steps.dedup_by_key(|step| spot(step));
        for step in steps {
            if selection.held.is_none() && !step.is_placement() {
                self.at(Mark::Movable, step.from, 0.52);
            } else {
                let attended = if selection.attended() == Some(step.to) { 1.15 } else { 1.0 };
                self.at(Mark::Target, step.to, attended * if step.capture.is_some() { 0.52 } else { 0.32 });
            }
        }
        if let Some(held) = selection.held {
            self.at(Mark::Held, held, 0.68);
        }
        for &victim in selection.previewed(choices).into_iter().flat_map(|step| choices.victims(step)) {
            self.at(Mark::Victim, victim, 0.44);
        }
    }
}

pub(super) fn place_markers(
    view: Res<BoardView>,
    selection: Res<Selection>,
    choreography: Res<Choreography>,
    menu: Res<MenuInput>,
    lens: Res<Lens>,
    meshes: Res<Meshes>,
    mut pool: Query<(&mut Surface, &mut Transform, &mut Visibility), With<Marker>>,
    mut commands: Commands,
) {
    let mut marks =
        Plan { variant: lens.variant, upright: Quat::from_rotation_y(lens.turn), list: Vec::new() };
    let chain = &view.chain;
    if let Some(victory) = choreography.victory() {
        marks.victory(victory, &view);
    } else if !matches!(view.usage, BoardUse::Scenery | BoardUse::Points) {
        if choreography.is_behind() || choreography.is_lingering() && selection.held.is_none() {
            // The trail grows with the stone that is making it.
            for &step in choreography.trail() {
                marks.along(Mark::LastPath, step, 0.06);
                marks.at(Mark::LastStop, step.from, 0.19);
            }
        } else {
            if chain.is_empty() {
                marks.last_turn(&view);
            }
            for &step in chain {
                marks.along(Mark::Path, step, 0.075);
                marks.at(Mark::Visited, step.from, 0.17);
            }
            if let Some(choices) = &view.choices {
                marks.choices(choices, &selection);
            }
            marks.pointers(&view.marks);
        }
    }
    if matches!(view.usage, BoardUse::Play | BoardUse::Points) && selection.cursor_shown && !menu.focused {
        marks.at(Mark::Cursor, selection.cursor, 0.54);
    }

    let mut wanted = marks.list.into_iter();
    for (mut surface, mut transform, mut visibility) in &mut pool {
        let next = wanted.next();
        visibility.set_if_neq(if next.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some((mark, place)) = next {
            surface.set_if_neq(Surface::Mark(mark));
            transform.set_if_neq(place);
        }
    }
    for (mark, place) in wanted {
        commands.spawn((Marker, Mesh3d(meshes.square.clone()), Surface::Mark(mark), place));
    }
}
