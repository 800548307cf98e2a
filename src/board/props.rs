//! The few shapes from which everything round the board is put together.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    grain::scatter,
    light::to_lamp,
    materials::{Mark, Stuff, Surface},
    meshes::{Meshes, skin, turned},
};
use crate::base::Place;

/// Things being set out on the ground, which is at height 0.
pub(super) struct Props<'a> {
    place: Place,
    shapes: &'a Meshes,
    meshes: &'a mut Assets<Mesh>,
    blade: Option<Handle<Mesh>>,
    things: Vec<(Mesh3d, Surface, Transform)>,
    draws: u32,
}

pub(super) fn on_ground(at: Vec2) -> Vec3 {
    at.extend(0.0).xzy()
}

impl<'a> Props<'a> {
    pub fn new(place: Place, shapes: &'a Meshes, meshes: &'a mut Assets<Mesh>) -> Self {
        Self { place, shapes, meshes, blade: None, things: Vec::new(), draws: 0 }
    }

    pub fn into_things(self) -> Vec<(Mesh3d, Surface, Transform)> {
        self.things
    }

    /// The next of a repeatable series.
    pub fn random(&mut self, least: f32, most: f32) -> f32 {
        self.draws += 1;
        least.lerp(most, scatter(self.draws, 77))
    }

    pub fn mesh(&mut self, mesh: impl Into<Mesh>) -> Handle<Mesh> {
        self.meshes.add(mesh)
    }

    pub fn add(&mut self, mesh: &Handle<Mesh>, surface: Surface, transform: Transform) {
        self.things.push((Mesh3d(mesh.clone()), surface, transform));
    }

    /// A level rectangle.
    pub fn sheet(&mut self, surface: Surface, centre: Vec3, half: Vec2) {
        let transform = Transform::from_translation(centre).with_scale(half.extend(1.0).xzy());
        self.add(&self.shapes.square.clone(), surface, transform);
    }

    /// The shadow of something round, of this radius and height.
    pub fn shadow(&mut self, at: Vec3, radius: f32, height: f32) {
        let lamp = to_lamp(self.place);
        let thrown = -lamp.xz() / lamp.y * height;
        let transform = Transform {
            translation: at + on_ground(thrown * 0.5) + Vec3::Y * 0.012,
            rotation: Quat::from_rotation_y(-thrown.to_angle()),
            scale: Vec3::new(radius * 1.35 + thrown.length() * 0.55, 0.85, radius * 1.35),
        };
        self.add(&self.shapes.square.clone(), Surface::Mark(Mark::Shadow), transform);
    }

    pub fn bowl(&mut self, flat: bool) {
        let surface = Surface::Bowl { place: self.place, flat };
        self.shadow(Vec3::ZERO, 0.95, 0.35);
        match flat {
            true => self.sheet(surface, Vec3::Y * 0.05, Vec2::ONE),
            false => self.add(&self.shapes.bowl.clone(), surface, Transform::IDENTITY),
        }
    }

    /// See [`turned`].
    pub fn turned(&mut self, stuff: Stuff, at: Vec3, size: f32, section: &[(f32, f32)]) {
        let mesh = self.mesh(turned(section, 28));
        self.add(&mesh, Surface::Prop(stuff), Transform::from_translation(at).with_scale(Vec3::splat(size)));
    }

    pub fn block(&mut self, stuff: Stuff, centre: Vec3, size: Vec3) {
        let mesh = self.mesh(Cuboid::from_size(size));
        self.add(&mesh, Surface::Prop(stuff), Transform::from_translation(centre));
    }

    /// A pebble with these half sizes, sunk a little into the ground.
    pub fn lump(&mut self, stuff: Stuff, at: Vec3, half: Vec3) {
        let mesh = self.shapes.pebbles[self.draws as usize % self.shapes.pebbles.len()].clone();
        let pebble =
            Vec3::new(crate::view::STONE_RADIUS, crate::view::STONE_HEIGHT, crate::view::STONE_RADIUS);
        let rotation = Quat::from_rotation_y(self.random(0.0, TAU));
        let transform =
            Transform { translation: at + Vec3::Y * half.y * 0.7, rotation, scale: half / pebble };
        self.add(&mesh, Surface::Prop(stuff), transform);
        self.shadow(at, half.x, half.y * 1.3);
    }

    /// A leaf of this width and length, leaning from the upright towards a heading.
    pub fn blade(&mut self, stuff: Stuff, at: Vec3, size: Vec2, heading: f32, lean: f32) {
        let mesh = self.blade.get_or_insert_with(|| self.meshes.add(blade())).clone();
        let rotation = Quat::from_rotation_y(heading) * Quat::from_rotation_z(-lean);
        self.add(&mesh, Surface::Prop(stuff), Transform { translation: at, rotation, scale: size.yyx() });
    }

    /// Leaves that spring from one point.
    pub fn tuft(&mut self, stuff: Stuff, at: Vec3, size: Vec2, count: u8, most_lean: f32) {
        for index in 0..count {
            let lean = most_lean * f32::from(index + 1) / f32::from(count);
            let length = self.random(0.7, 1.1);
            self.blade(stuff, at, size * length, f32::from(index) * 2.4 + at.x, lean);
        }
    }
}

/// One long and one wide. It rises, and bends towards +x.
fn blade() -> Mesh {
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
