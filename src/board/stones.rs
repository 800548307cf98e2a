//! The stones: a fixed set of entities, each heading for wherever it now belongs.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use fanorona_engine::{Point, Side, Variant};

use super::{
    Choreography,
    grain::scatter,
    light::to_lamp,
    materials::{Mark, Surface},
    meshes::Meshes,
};
use crate::{
    base::{Host, Pace, Settings},
    view::{
        BoardView, Lens, STONE_HEIGHT, STONE_RADIUS, Selection, StoneLook, Surroundings, TABLE_HEIGHT,
        outer_half_size, place,
    },
};

/// A stone that may move rises this far to meet the pointer.
const EAGER_HEIGHT: f32 = 0.08;
const HELD_HEIGHT: f32 = 0.26;
const DRAGGED_HEIGHT: f32 = 0.42;
/// In radians, and radians for each point a second.
const MOST_LEAN: f32 = 0.55;
const LEAN_BY_SPEED: f32 = 0.09;
const LEAN_RATE: f32 = 14.0;
const FOLLOW_RATE: f32 = 20.0;
const DRAG_FOLLOW_RATE: f32 = 50.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Board(Point),
    /// Captured, or waiting to be placed, in this slot of a bowl.
    Bowl(usize),
    /// Not used on this board.
    Spare,
}

#[derive(Component, Debug)]
pub struct Stone {
    pub side: Side,
    pub home: Home,
    /// Of its underside.
    pub position: Vec3,
    /// The way it is tipped, and by how many radians.
    pub lean: Vec2,
    size: f32,
    seed: u32,
    flight: Option<Flight>,
}

/// A timed journey home. Without one, a stone simply eases there.
#[derive(Debug, Clone, Copy, Default)]
pub struct Flight {
    pub delay: f32,
    pub seconds: f32,
    pub height: f32,
    /// A slide along the board before it leaves the ground.
    pub shove: Vec3,
    /// Falls from above its home, rather than travelling.
    pub dropped: bool,
    pub from: Vec3,
    pub elapsed: f32,
}

impl Stone {
    pub(super) fn send(&mut self, home: Home, flight: Flight) {
        self.home = home;
        self.flight = Some(Flight { from: self.position, ..flight });
    }

    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    fn resting_place(&self, lens: &Lens) -> (Vec3, f32) {
        match self.home {
            Home::Board(point) => (place(lens.variant, point), 1.0),
            Home::Bowl(slot) => {
                // Stones lie by whoever took them; those waiting to be placed, by their owner.
                let keeper = if lens.variant == Variant::Telo { self.side } else { self.side.other() };
                (lens.bowls.slot(keeper, slot), lens.bowls.stone_scale())
            }
            Home::Spare => (self.position, 0.0),
        }
    }

    fn fly(&mut self, flight: Flight, to: Vec3, size: f32, vanishing: bool) {
        let part = ((flight.elapsed - flight.delay) / flight.seconds).clamp(0.0, 1.0);
        if flight.dropped {
            self.position = to + Vec3::Y * flight.height * (1.0 - part * part);
            self.size = size * (part * 3.0).min(1.0);
            return;
        }
        let shoving = if flight.shove == Vec3::ZERO { 0.0 } else { 0.38 };
        let from = flight.from
            + flight.shove * EaseFunction::CubicOut.sample_clamped(part / f32::max(shoving, 0.01));
        let travel = EaseFunction::SmoothStep.sample_clamped((part - shoving) / (1.0 - shoving));
        let to = if vanishing { from } else { to };
        self.position = from.lerp(to, travel) + Vec3::Y * flight.height * (travel * PI).sin();
        self.size = if shoving > 0.0 { 1.0.lerp(size, travel) } else { self.size.lerp(size, travel) };
    }
}

#[derive(Component)]
pub(super) struct ShadowOf(Entity);

pub(super) fn spawn_stones(mut commands: Commands, meshes: Res<Meshes>) {
    for seed in 0..2 * Variant::Tsivy.stones_per_side() as u32 {
        let side = if seed % 2 == 0 { Side::White } else { Side::Black };
        let stone = Stone {
            side,
            home: Home::Spare,
            position: Vec3::ZERO,
            lean: Vec2::ZERO,
            size: 0.0,
            seed,
            flight: None,
        };
        let stone = commands
            .spawn((stone, Mesh3d::default(), Surface::Stone { side, look: StoneLook::Plain, flat: false }))
            .id();
        commands.spawn((ShadowOf(stone), Mesh3d(meshes.square.clone()), Surface::Mark(Mark::Shadow)));
    }
}

pub(super) fn move_stones(
    mut stones: Query<&mut Stone>,
    selection: Res<Selection>,
    view: Res<BoardView>,
    choreography: Res<Choreography>,
    lens: Res<Lens>,
    settings: Res<Settings>,
    host: Res<Host>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let seconds = pace.step(&time);
    let reduced = settings.motion_is_reduced(&host);
    let may_move =
        |point: &Point| view.choices.as_ref().is_some_and(|choices| choices.check_pick(*point).is_ok());
    let eager = selection.attended().filter(may_move).filter(|_| !reduced && choreography.is_idle());
    for mut stone in &mut stones {
        let (mut to, size) = stone.resting_place(&lens);
        let mut rate = FOLLOW_RATE;
        if selection.held.map(Home::Board) == Some(stone.home) && !choreography.is_behind() {
            to = match (selection.dragged_to, selection.choice) {
                (Some(position), _) => {
                    rate = DRAG_FOLLOW_RATE;
                    let reach = outer_half_size(lens.variant).extend(0.0).xzy();
                    position.clamp(-reach, reach).with_y(DRAGGED_HEIGHT)
                }
                // It waits over its target while the player chooses which line to take.
                (None, Some([step, _])) => to.lerp(place(lens.variant, step.to), 0.5).with_y(HELD_HEIGHT),
                (None, None) => to.with_y(HELD_HEIGHT),
            };
        } else if eager.map(Home::Board) == Some(stone.home) {
            to.y = EAGER_HEIGHT;
        }
        if stone.flight.is_none() && (stone.position, stone.size, stone.lean) == (to, size, Vec2::ZERO) {
            continue;
        }
        pace.keep_drawing();
        let (from, was_seen) = (stone.position, stone.size > 0.0);
        if let Some(mut flight) = stone.flight.take()
            && !reduced
            && rate == FOLLOW_RATE
        {
            flight.elapsed += seconds * choreography.tempo(&settings);
            stone.fly(flight, to, size, size == 0.0);
            if flight.elapsed < flight.delay + flight.seconds {
                stone.flight = Some(flight);
            }
        } else if reduced || stone.position.distance(to) + (stone.size - size).abs() < 0.004 {
            (stone.position, stone.size) = (to, size);
        } else {
            let part = 1.0 - (-rate * seconds).exp();
            // One that is out of sight can appear in place, rather than slide in from nowhere.
            stone.position = if stone.size == 0.0 { to } else { stone.position.lerp(to, part) };
            stone.size = stone.size.lerp(size, part);
        }
        let speed = (stone.position - from).xz() / seconds.max(0.001) * f32::from(was_seen);
        let lean = stone
            .lean
            .lerp((speed * LEAN_BY_SPEED).clamp_length_max(MOST_LEAN), 1.0 - (-LEAN_RATE * seconds).exp());
        stone.lean = if reduced || lean.length() < 0.01 { Vec2::ZERO } else { lean };
    }
}

pub(super) fn update_surfaces(
    mut stones: Query<(&Stone, &mut Transform, &mut Visibility, &mut Mesh3d, &mut Surface)>,
    lens: Res<Lens>,
    surroundings: Res<Surroundings>,
    meshes: Res<Meshes>,
) {
    let flat = lens.is_flat();
    let look = surroundings.stone_look();
    for (stone, mut transform, mut visibility, mut mesh, mut surface) in &mut stones {
        let shape =
            if flat { &meshes.disc } else { &meshes.pebbles[stone.seed as usize / 2 % meshes.pebbles.len()] };
        mesh.set_if_neq(Mesh3d(shape.clone()));
        surface.set_if_neq(Surface::Stone { side: stone.side, look, flat });
        visibility.set_if_neq(if stone.size > 0.0 { Visibility::Inherited } else { Visibility::Hidden });
        // Seen from above with no perspective, height has to show as size.
        let nearness = 1.0 + stone.position.y.max(0.0) * 0.4 * (1.0 - lens.depth);
        let own_size = 1.0 + (scatter(stone.seed, 1) - 0.5) * 0.07 * lens.depth;
        // In a heap no stone lies level.
        let heaped = matches!(stone.home, Home::Bowl(_)) && !flat;
        let askew = Vec2::from_angle(scatter(stone.seed, 3) * TAU) * 0.3 * f32::from(heaped);
        let lean = Quat::from_scaled_axis(Vec3::Y.cross((stone.lean + askew).extend(0.0).xzy()));
        transform.set_if_neq(Transform {
            translation: stone.position + Vec3::Y * STONE_HEIGHT * stone.size * 0.92,
            rotation: lean * Quat::from_rotation_y(if flat { 0.0 } else { scatter(stone.seed, 2) * TAU }),
            scale: Vec3::splat((stone.size * nearness * own_size).max(0.001)),
        });
    }
}

pub(super) fn cast_shadows(
    mut shadows: Query<(&ShadowOf, &mut Transform, &mut Visibility)>,
    stones: Query<&Stone>,
    lens: Res<Lens>,
    surroundings: Res<Surroundings>,
) {
    let lamp = Quat::from_rotation_y(lens.facing) * to_lamp(surroundings.place);
    let thrown = -lamp.with_y(0.0) / lamp.y * 0.75;
    let rotation = Quat::from_rotation_y(-thrown.xz().to_angle());
    for (shadow, mut transform, mut visibility) in &mut shadows {
        let Ok(stone) = stones.get(shadow.0) else { continue };
        let over_board = stone.position.xz().abs().cmplt(outer_half_size(lens.variant)).all();
        let ground = if over_board { 0.0 } else { TABLE_HEIGHT };
        let height = (stone.position.y - ground).max(0.0);
        let centre = stone.position + thrown * (height + STONE_HEIGHT * 0.8 * stone.size);
        let radius = STONE_RADIUS * stone.size * 1.42 / (1.0 + height * 0.25);
        let is_seen = radius > 0.0 && (stone.is_flying() || !matches!(stone.home, Home::Bowl(_)));
        visibility.set_if_neq(if is_seen { Visibility::Inherited } else { Visibility::Hidden });
        // A mark's height is its strength.
        let scale = Vec3::new(radius * (0.9 + 0.22 * thrown.length()), 1.0 / (1.0 + height), radius);
        transform.set_if_neq(Transform {
            translation: centre.with_y(ground + 0.006),
            rotation,
            scale: scale.max(Vec3::splat(0.001)),
        });
    }
}
