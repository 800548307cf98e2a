//! Turns a place's data into the meshes that stand round the board.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use fanorona_engine::Variant;

use super::{
    grain::scatter,
    light::to_lamp,
    materials::{Mark, Surface},
    meshes::{Meshes, skin, turned},
};
use crate::{
    base::Place,
    view::{
        STONE_HEIGHT, STONE_RADIUS,
        place_data::{Ground, Part, Shape},
    },
};

/// The camera is always inside this, and a floor runs out to it.
const WORLD_RADIUS: f32 = 62.0;

/// Things being set out on the ground, which is at height 0.
pub(super) struct Props<'a> {
    pub entities: Vec<(Mesh3d, Surface, Transform)>,
    place: Place,
    shapes: &'a Meshes,
    meshes: &'a mut Assets<Mesh>,
    leaf: Option<Handle<Mesh>>,
    draws: u32,
}

fn on_ground(at: Vec2) -> Vec3 {
    at.extend(0.0).xzy()
}

impl<'a> Props<'a> {
    pub fn new(place: Place, shapes: &'a Meshes, meshes: &'a mut Assets<Mesh>) -> Self {
        Self { place, shapes, meshes, leaf: None, entities: Vec::new(), draws: 0 }
    }

    /// `half` is half the board's size.
    pub fn place(&mut self, variant: Variant, half: Vec2, plain: bool) {
        let data = self.place.data();
        for thing in &data.things {
            let at = on_ground(Vec2::from(thing.anchor) * half + Vec2::from(thing.offset));
            for part in &thing.parts {
                self.part(part, at + Vec3::from(part.at));
            }
            for &(radius, height) in &thing.glows {
                self.sheet(Surface::Mark(Mark::Glow), at + Vec3::Y * height, Vec2::splat(radius));
            }
            if let Some((radius, height)) = thing.shadow {
                self.shadow(at, radius, height);
            }
        }
        let ground = Surface::Ground { place: self.place, variant, plain };
        match &data.ground {
            Ground::Floor { behind } => {
                self.sheet(ground, Vec3::Z * (-half.y - behind + WORLD_RADIUS), Vec2::splat(WORLD_RADIUS));
            }
            Ground::Hilltop { margin, slope, grass } => {
                self.hilltop(ground, half + Vec2::from(*margin), slope, self.material(grass));
            }
        }
        // From the bottom up, so that it faces inwards.
        let sky =
            self.meshes.add(turned(&[(0.0, -1.0), (0.7, -0.7), (1.0, 0.0), (0.7, 0.7), (0.0, 1.0)], 12));
        self.add(
            &sky,
            Surface::Backdrop { place: self.place, plain },
            Transform::from_scale(Vec3::splat(WORLD_RADIUS)),
        );
    }

    pub fn bowl(&mut self, flat: bool) {
        let surface = Surface::Bowl { place: self.place, flat };
        self.shadow(Vec3::ZERO, 0.95, 0.35);
        if flat {
            self.sheet(surface, Vec3::Y * 0.05, Vec2::ONE)
        } else {
            self.add(&self.shapes.bowl.clone(), surface, Transform::IDENTITY)
        }
    }

    fn part(&mut self, part: &Part, at: Vec3) {
        let (surface, transform) = (self.material(&part.material), Transform::from_translation(at));
        match part.shape {
            Shape::Block { size } => {
                let mesh = self.meshes.add(Cuboid::from_size(size.into()));
                self.add(&mesh, surface, transform);
            }
            Shape::Lathe { ref profile, scale, tilt } => {
                let (mesh, rotation) = (self.lathe(profile), Quat::from_rotation_x(tilt));
                self.add(&mesh, surface, transform.with_scale(Vec3::splat(scale)).with_rotation(rotation));
            }
            Shape::Row { ref profile, count, step, jitter } => {
                let mesh = self.lathe(profile);
                for index in 0..count {
                    let mut at = at + Vec3::from(step) * f32::from(index);
                    if jitter > 0.0 {
                        at += Vec3::new(self.random(-jitter, jitter), 0.0, self.random(-jitter, jitter));
                    }
                    self.add(&mesh, surface, Transform::from_translation(at));
                }
            }
            Shape::Lump { half_size } => self.lump(surface, at, half_size.into()),
            Shape::Pebbles { count, distance, radius } => {
                for _ in 0..count {
                    let out = Vec2::from_angle(self.random(0.0, TAU)) * self.random(distance.0, distance.1);
                    let half = Vec3::new(1.0, 0.6, 0.8) * self.random(radius.0, radius.1);
                    self.lump(surface, at + on_ground(out), half);
                }
            }
            Shape::Leaf { size, heading, lean } => self.leaf(surface, at, size.into(), heading, lean),
            Shape::Tuft { size, leaves, lean } => self.tuft(surface, at, size.into(), leaves, lean),
        }
    }

    /// Level round the board and towards the player, and falling away on the other sides.
    fn hilltop(&mut self, ground: Surface, half: Vec2, slope: &[(f32, f32)], grass: Surface) {
        let edge = |angle: f32| {
            let out = Vec2::from_angle(angle);
            let ripple = 1.0 + 0.05 * (angle * 5.0).sin() + 0.03 * (angle * 11.0 + 1.0).sin();
            on_ground(out * ripple * (half + Vec2::Y * 11.0 * out.y.max(0.0)))
        };
        let ring = |&(part, height): &(f32, f32)| {
            (0..64u8).map(|step| (edge(f32::from(step) / 64.0 * TAU) * part).with_y(height)).collect()
        };
        let top = self.meshes.add(skin(slope.iter().map(ring).collect()).with_computed_smooth_normals());
        self.add(&top, ground, Transform::IDENTITY);
        for index in 0..9 {
            let at = edge(-0.4 - index as f32 * 0.3) * self.random(0.84, 0.93);
            let height = self.random(0.8, 1.5);
            self.tuft(grass, at, Vec2::new(0.06, height), 12, 0.6);
        }
    }

    fn material(&self, name: &str) -> Surface {
        let index = self.place.data().materials.keys().position(|key| key == name);
        Surface::Prop(self.place, index.expect("a test checks each place's names"))
    }

    fn lathe(&mut self, profile: &str) -> Handle<Mesh> {
        let (sides, section) = &self.place.data().profiles[profile];
        self.meshes.add(turned(section, *sides))
    }

    /// The next of a repeatable series.
    fn random(&mut self, least: f32, most: f32) -> f32 {
        self.draws += 1;
        least.lerp(most, scatter(self.draws, 77))
    }

    fn add(&mut self, mesh: &Handle<Mesh>, surface: Surface, transform: Transform) {
        self.entities.push((Mesh3d(mesh.clone()), surface, transform));
    }

    /// A level rectangle.
    fn sheet(&mut self, surface: Surface, centre: Vec3, half: Vec2) {
        let transform = Transform::from_translation(centre).with_scale(half.extend(1.0).xzy());
        self.add(&self.shapes.square.clone(), surface, transform);
    }

    /// The shadow of something round, of this radius and height.
    fn shadow(&mut self, at: Vec3, radius: f32, height: f32) {
        let lamp = to_lamp(self.place);
        let thrown = -lamp.xz() / lamp.y * height;
        let transform = Transform {
            translation: at + on_ground(thrown * 0.5) + Vec3::Y * 0.012,
            rotation: Quat::from_rotation_y(-thrown.to_angle()),
            scale: Vec3::new(radius * 1.35 + thrown.length() * 0.55, 0.85, radius * 1.35),
        };
        self.add(&self.shapes.square.clone(), Surface::Mark(Mark::Shadow), transform);
    }

    /// A pebble with these half sizes, sunk a little into the ground.
    fn lump(&mut self, surface: Surface, at: Vec3, half: Vec3) {
        let mesh = self.shapes.pebbles[self.draws as usize % self.shapes.pebbles.len()].clone();
        let pebble = Vec3::new(STONE_RADIUS, STONE_HEIGHT, STONE_RADIUS);
        let rotation = Quat::from_rotation_y(self.random(0.0, TAU));
        let transform =
            Transform { translation: at + Vec3::Y * half.y * 0.7, rotation, scale: half / pebble };
        self.add(&mesh, surface, transform);
        self.shadow(at, half.x, half.y * 1.3);
    }

    /// A leaf of this width and length, leaning from the upright towards a heading.
    fn leaf(&mut self, surface: Surface, at: Vec3, size: Vec2, heading: f32, lean: f32) {
        let mesh = self.leaf.get_or_insert_with(|| self.meshes.add(leaf())).clone();
        let rotation = Quat::from_rotation_y(heading) * Quat::from_rotation_z(-lean);
        self.add(&mesh, surface, Transform { translation: at, rotation, scale: size.yyx() });
    }

    /// Leaves that spring from one point.
    fn tuft(&mut self, surface: Surface, at: Vec3, size: Vec2, count: u8, most_lean: f32) {
        for index in 0..count {
            let lean = most_lean * f32::from(index + 1) / f32::from(count);
            let length = self.random(0.7, 1.1);
            self.leaf(surface, at, size * length, f32::from(index) * 2.4 + at.x, lean);
        }
    }
}

/// One long and one wide. It rises, and bends towards +x.
fn leaf() -> Mesh {
    let ring = |step: u8| {
        let along = 1.0 - f32::from(step) / 6.0;
        let (centre, width) =
            (Vec3::new(0.35 * along * along, along, 0.0), 0.5 * (PI * (0.12 + 0.88 * along)).sin());
        let across =
            [Vec3::X * 0.05, Vec3::new(-0.04, 0.0, 1.0), Vec3::X * -0.01, Vec3::new(-0.04, 0.0, -1.0)];
        across.map(|out| centre + out * width.max(0.01)).to_vec()
    };
    skin((0..=6).map(ring).collect()).with_computed_smooth_normals()
}
