//! The puff of dust where a stone is taken, and the sparks of a win.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    grain::scatter,
    materials::{Mark, Surface},
    meshes::Meshes,
};
use crate::{
    base::{Host, Pace, Settings},
    view::Surroundings,
};

#[derive(Message, Debug, Clone, Copy)]
pub(super) enum Impact {
    /// A stone was struck here, and is going this way.
    Blow {
        at: Vec3,
        shove: Vec3,
    },
    Sparks(Vec3),
}

#[derive(Component)]
pub struct DustParticle {
    from: Vec3,
    throw: Vec3,
    /// Its radius at first and at last: a cloud spreads, and grit does not.
    radii: Vec2,
    strength: f32,
    seconds: f32,
    age: f32,
}

pub(super) fn raise_dust(
    mut impacts: MessageReader<Impact>,
    surroundings: Res<Surroundings>,
    settings: Res<Settings>,
    host: Res<Host>,
    meshes: Res<Meshes>,
    mut raised: Local<u32>,
    mut commands: Commands,
) {
    let count = if surroundings.is_plain { 6 } else { 14 };
    if settings.motion_is_reduced(&host) {
        return impacts.clear();
    }
    for &impact in impacts.read() {
        for index in 0..count {
            *raised = raised.wrapping_add(1);
            let random = |salt| scatter(*raised, salt);
            let is_cloud = index % 3 == 0;
            let out =
                Vec2::from_angle(random(1) * TAU) * (0.25 + random(2) * if is_cloud { 0.3 } else { 0.65 });
            let (mark, particle) = match impact {
                Impact::Blow { at, shove } => (
                    Mark::Dust(surroundings.place),
                    DustParticle {
                        from: at + Vec3::Y * 0.06,
                        throw: out.extend(0.15 + random(3) * 0.45).xzy() + shove * 0.9,
                        radii: if is_cloud { Vec2::new(0.22, 0.55) } else { Vec2::new(0.06, 0.03) },
                        strength: if is_cloud { 0.42 } else { 1.2 },
                        seconds: 0.45 + random(4) * 0.35,
                        age: 0.0,
                    },
                ),
                Impact::Sparks(at) => (
                    Mark::Spark,
                    DustParticle {
                        from: at + Vec3::Y * 0.2,
                        throw: (out * 1.5).extend(0.8 + random(3) * 1.6).xzy(),
                        radii: Vec2::new(0.16, 0.06),
                        strength: 2.5,
                        seconds: 0.7 + random(4) * 0.4,
                        age: 0.0,
                    },
                ),
            };
            commands.spawn((particle, Mesh3d(meshes.square.clone()), Surface::Mark(mark)));
        }
    }
}

pub(super) fn settle_dust(
    mut particles: Query<(Entity, &mut DustParticle, &mut Transform)>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let seconds = pace.step(&time) * settings.speed.factor();
    for (entity, mut particle, mut transform) in &mut particles {
        pace.keep_drawing();
        particle.age += seconds;
        let part = particle.age / particle.seconds;
        if part >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let spread = EaseFunction::CubicOut.sample_clamped(part);
        let radius = particle.radii.x.lerp(particle.radii.y, spread);
        transform.translation = particle.from + particle.throw * spread;
        transform.scale = Vec3::new(radius, (particle.strength * (1.0 - part)).max(0.001), radius);
    }
}
