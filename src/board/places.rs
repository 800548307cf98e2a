//! What stands round the board in each place. The player sits towards +z, so tall things go behind and to the sides.
//! The bowls may be at either end of the board, at its near left or at its far right.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use fanorona_engine::Variant;

use super::{
    materials::{Mark, Stuff, Surface},
    meshes::{skin, turned},
    props::{Props, on_ground},
};
use crate::{base::Place, view::Surroundings};

/// The camera is always inside this, and the ground runs out to it.
const WORLD_RADIUS: f32 = 62.0;

/// `half` is half the board's size.
pub(super) fn set_out(props: &mut Props, surroundings: Surroundings, variant: Variant, half: Vec2) {
    let Surroundings { place, is_plain, .. } = surroundings;
    let ground = Surface::Ground { place, variant, plain: is_plain };
    match place {
        Place::Veranda => veranda(props, ground, half),
        Place::Rock => rock(props, ground, half),
        Place::Palace => palace(props, ground, half),
    }
    // From the bottom up, so that it faces inwards.
    let section = [(0.0, -1.0), (0.7, -0.7), (1.0, 0.0), (0.7, 0.7), (0.0, 1.0)];
    let sky = props.mesh(turned(&section, 12));
    props.add(&sky, Surface::Distance(place), Transform::from_scale(Vec3::splat(WORLD_RADIUS)));
}

/// From `far` to beyond the player.
fn floor(props: &mut Props, ground: Surface, far: f32) {
    props.sheet(ground, Vec3::Z * (far + WORLD_RADIUS), Vec2::splat(WORLD_RADIUS));
}

fn veranda(props: &mut Props, ground: Surface, half: Vec2) {
    let far = -half.y - 5.4;
    floor(props, ground, far - 0.5);
    let section = [(0.1, 3.3), (0.17, 2.9), (0.09, 2.6), (0.12, 1.9), (0.25, 0.95), (0.1, 0.5), (0.19, 0.25)];
    let baluster = props.mesh(turned(&section, 10));
    for index in -34..=34 {
        props.add(
            &baluster,
            Surface::Prop(Stuff::PaleWood),
            Transform::from_xyz(index as f32 * 1.25, 0.0, far),
        );
    }
    for (height, size) in [(0.14, Vec2::new(0.28, 0.5)), (3.4, Vec2::new(0.3, 0.7))] {
        props.block(
            Stuff::PaleWood,
            Vec3::new(0.0, height, far),
            Vec3::new(2.0 * WORLD_RADIUS, size.x, size.y),
        );
    }

    let cup = on_ground(Vec2::new(-half.x * 0.3, -half.y - 2.9));
    props.turned(Stuff::Enamel, cup, 0.62, &[(0.85, 0.8), (0.92, 1.2), (1.0, 1.2), (0.92, 0.2), (0.7, 0.0)]);
    props.turned(Stuff::BlueEnamel, cup, 0.62, &[(0.9, 1.17), (0.96, 1.25), (1.04, 1.2), (1.0, 1.13)]);
    props.turned(Stuff::Coffee, cup, 0.62, &[(0.0, 0.92), (0.9, 0.92)]);
    let handle =
        props.mesh(turned(&[(0.17, 0.0), (0.22, 0.06), (0.27, 0.0), (0.22, -0.06), (0.17, 0.0)], 14));
    let upright = Transform::from_translation(cup + Vec3::new(-0.7, 0.42, 0.0));
    props.add(
        &handle,
        Surface::Prop(Stuff::BlueEnamel),
        upright.with_rotation(Quat::from_rotation_x(FRAC_PI_2)),
    );
    props.shadow(cup, 0.58, 0.75);

    let fruit = on_ground(Vec2::new(half.x * 0.3, half.y + 2.45));
    for (x, z) in [(0.0, 0.0), (0.52, -0.16), (0.36, 0.42), (-0.2, 0.52), (1.25, 0.3)] {
        props.lump(Stuff::Lychee, fruit + Vec3::new(x, 0.0, z), Vec3::new(0.27, 0.28, 0.25));
    }
    for heading in [2.7, 3.5, -1.0] {
        props.blade(Stuff::Leaf, fruit + Vec3::new(0.0, 0.12, 0.2), Vec2::new(0.42, 1.3), heading, 1.3);
    }

    let pot = on_ground(Vec2::new(half.x + 2.6, -half.y - 3.2));
    let section =
        [(0.0, 1.25), (0.88, 1.25), (0.9, 1.5), (1.05, 1.5), (1.05, 1.25), (0.95, 1.2), (0.68, 0.0)];
    props.turned(Stuff::Clay, pot, 1.0, &section);
    props.tuft(Stuff::Leaf, pot + Vec3::Y * 1.2, Vec2::new(0.6, 3.0), 17, 1.0);
    props.shadow(pot, 1.1, 2.6);

    let hat = on_ground(Vec2::new(-half.x - 3.1, -half.y - 2.3));
    let crown = [
        (0.0, 1.0),
        (0.55, 0.95),
        (0.82, 0.7),
        (0.92, 0.2),
        (1.1, 0.1),
        (1.75, 0.14),
        (1.8, 0.08),
        (1.5, 0.0),
    ];
    props.turned(Stuff::Straw, hat, 1.0, &crown);
    props.turned(Stuff::Lychee, hat, 1.0, &[(0.87, 0.46), (0.9, 0.44), (0.96, 0.17)]);
    props.shadow(hat, 1.5, 0.5);
}

fn rock(props: &mut Props, ground: Surface, half: Vec2) {
    // Level round the board and towards the player, and falling away on the other sides.
    let reach = |out: Vec2| {
        let ripple = 1.0 + 0.05 * (out.to_angle() * 5.0).sin() + 0.03 * (out.to_angle() * 11.0 + 1.0).sin();
        out * ripple * Vec2::new(half.x + 7.5, half.y + if out.y > 0.0 { 4.2 + 11.0 * out.y } else { 4.2 })
    };
    let ring = |(part, height): (f32, f32)| {
        let around = (0..64u8).map(|step| reach(Vec2::from_angle(f32::from(step) / 64.0 * TAU)));
        around.map(|at| (at * part).extend(height).xzy()).collect()
    };
    let section = [
        (0.001, 0.0),
        (0.8, 0.0),
        (0.9, 0.0),
        (1.0, -0.2),
        (1.08, -0.7),
        (1.16, -1.8),
        (1.25, -5.0),
        (1.3, -14.0),
    ];
    let top = props.mesh(skin(section.map(ring).into()).with_computed_smooth_normals());
    props.add(&top, ground, Transform::IDENTITY);

    let (x, z) = (half.x, half.y);
    for (at, size) in [
        (Vec2::new(-x - 2.9, -z - 0.9), Vec3::new(1.35, 0.95, 1.1)),
        (Vec2::new(-x - 1.3, -z - 1.9), Vec3::new(0.6, 0.42, 0.5)),
        (Vec2::new(x + 2.4, -z - 1.6), Vec3::new(0.95, 1.25, 0.8)),
        (Vec2::new(x + 3.9, -z + 0.2), Vec3::new(0.95, 0.6, 0.8)),
        (Vec2::new(x + 1.3, z + 1.7), Vec3::new(0.55, 0.3, 0.45)),
        (Vec2::new(-x - 2.6, z + 3.2), Vec3::new(0.9, 0.4, 0.7)),
    ] {
        props.lump(Stuff::Granite, on_ground(at), size);
        props.tuft(
            Stuff::DryGrass,
            on_ground(at + Vec2::new(0.8, 0.75) * size.x),
            Vec2::new(0.06, 1.15),
            16,
            0.75,
        );
        for _ in 0..3 {
            let beside = at + Vec2::from_angle(props.random(0.0, TAU)) * (size.x + props.random(0.2, 0.5));
            let radius = props.random(0.06, 0.15);
            props.lump(Stuff::Granite, on_ground(beside), Vec3::new(radius, radius * 0.6, radius * 0.8));
        }
    }
    for at in [Vec2::new(-x + 1.9, -z - 2.3), Vec2::new(x - 1.0, z + 2.2)] {
        props.tuft(Stuff::Aloe, on_ground(at), Vec2::new(0.26, 0.95), 15, 1.15);
        props.shadow(on_ground(at), 0.55, 0.6);
    }
    for index in 0..9 {
        let at = reach(Vec2::from_angle(-0.4 - index as f32 * 0.3)) * props.random(0.84, 0.93);
        let height = props.random(0.8, 1.5);
        props.tuft(Stuff::DryGrass, on_ground(at), Vec2::new(0.06, height), 12, 0.6);
    }
}

fn palace(props: &mut Props, ground: Surface, half: Vec2) {
    let far = -half.y - 5.0;
    floor(props, ground, far);
    props.block(Stuff::DarkWood, Vec3::new(0.0, 0.3, far), Vec3::new(2.0 * WORLD_RADIUS, 0.6, 0.5));

    let lamp = on_ground(Vec2::new(-half.x * 0.3, -half.y - 3.3));
    let dish = [(0.0, 1.42), (0.4, 1.45), (0.55, 1.6), (0.62, 1.58), (0.45, 1.3), (0.12, 1.15)];
    let stand = [(0.09, 0.9), (0.2, 0.72), (0.09, 0.55), (0.16, 0.24), (0.6, 0.1), (0.68, 0.0)];
    props.turned(Stuff::Brass, lamp, 1.0, &[dish, stand].concat());
    props.turned(
        Stuff::Flame,
        lamp + Vec3::Y * 1.45,
        1.0,
        &[(0.0, 0.72), (0.06, 0.48), (0.13, 0.24), (0.1, 0.08), (0.0, 0.0)],
    );
    for radius in [0.5, 1.0, 2.1] {
        props.sheet(Surface::Mark(Mark::Glow), lamp + Vec3::Y * 1.75, Vec2::splat(radius));
    }
    props.shadow(lamp, 0.6, 0.0);

    let coins = on_ground(Vec2::new(half.x * 0.3, half.y + 2.4));
    let coin = props
        .mesh(turned(&[(0.0, 0.06), (0.2, 0.04), (0.25, 0.04), (0.26, 0.06), (0.3, 0.06), (0.3, 0.0)], 20));
    for (x, z, count) in [(0.0, 0.0, 4), (0.66, 0.2, 2), (0.2, 0.7, 1), (1.3, -0.1, 1)] {
        for level in 0..count {
            let slip = Vec3::new(props.random(-0.04, 0.04), level as f32 * 0.062, props.random(-0.04, 0.04));
            let at = coins + Vec3::new(x, 0.0, z) + slip;
            props.add(&coin, Surface::Prop(Stuff::Silver), Transform::from_translation(at));
        }
        props.shadow(coins + Vec3::new(x, 0.0, z), 0.27, count as f32 * 0.07);
    }

    let jar = [
        (0.0, 1.5),
        (0.36, 1.75),
        (0.48, 2.0),
        (0.56, 1.98),
        (0.44, 1.7),
        (0.75, 1.5),
        (1.0, 1.1),
        (1.0, 0.7),
        (0.8, 0.25),
        (0.5, 0.0),
    ];
    for (at, size, stuff) in
        [(Vec2::new(2.3, 2.9), 1.3, Stuff::BlackClay), (Vec2::new(4.3, 1.7), 0.85, Stuff::Clay)]
    {
        let at = on_ground((half + at) * Vec2::new(1.0, -1.0));
        props.turned(stuff, at, size, &jar);
        props.shadow(at, size * 0.9, size * 1.6);
    }
    let pillar = on_ground(Vec2::new(-half.x - 3.6, -half.y - 3.2));
    let section = [(0.85, 30.0), (0.85, 1.5), (1.0, 1.4), (0.85, 1.2), (0.9, 0.6), (1.15, 0.45), (1.15, 0.0)];
    props.turned(Stuff::DarkWood, pillar, 1.0, &section);
    props.shadow(pillar, 1.1, 0.0);
}
