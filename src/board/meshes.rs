//! The carved board, the pebbles and the bowls, built in code.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use fanorona_engine::Variant;

use super::grain::scatter;
use crate::view::{
    BoardLook, Bowls, FRAME_HEIGHT, FRAME_WIDTH, STONE_HEIGHT, STONE_RADIUS, TABLE_HEIGHT, field_half_size,
};

const PEBBLE_SHAPES: u32 = 6;
/// The radius of the field's corners. `board.wgsl` has the same.
const CORNER: f32 = 0.1;

#[derive(Resource)]
pub struct Meshes {
    /// A level square, from -1 to 1.
    pub square: Handle<Mesh>,
    /// The square that a stone is painted on in 2D.
    pub disc: Handle<Mesh>,
    pub pebbles: Vec<Handle<Mesh>>,
    /// Of radius one.
    pub bowl: Handle<Mesh>,
}

impl FromWorld for Meshes {
    fn from_world(world: &mut World) -> Self {
        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        Self {
            square: meshes.add(Plane3d::new(Vec3::Y, Vec2::ONE)),
            disc: meshes.add(Plane3d::new(Vec3::Y, Vec2::splat(STONE_RADIUS * 1.1))),
            pebbles: (0..PEBBLE_SHAPES).map(|seed| meshes.add(pebble(seed))).collect(),
            bowl: meshes.add(bowl()),
        }
    }
}

/// Joins closed rings of equal length into a skin, from the top's centre outwards and down.
pub fn skin(rings: Vec<Vec<Vec3>>) -> Mesh {
    let around = rings[0].len() as u32;
    let quads = (0..rings.len() as u32 - 1).flat_map(|ring| {
        (0..around).flat_map(move |step| {
            let (here, next) = (ring * around + step, ring * around + (step + 1) % around);
            [here, next, here + around, next, next + around, here + around]
        })
    });
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_indices(Indices::U32(quads.collect()))
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_UV_0,
            Vec::from_iter(rings.iter().flatten().map(|at| at.xz())),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, rings.concat())
}

/// Spins a section about the vertical. It gives radius and height, from the top's centre outwards and down.
pub fn turned(section: &[(f32, f32)], sides: u8) -> Mesh {
    let ring = |radius: f32, height: f32| -> Vec<Vec3> {
        let around = (0..sides).map(|side| Vec2::from_angle(f32::from(side) / f32::from(sides) * TAU));
        around.map(|out| (out * radius).extend(height).xzy()).collect()
    };
    let at = |index: usize| Vec2::from(section[index.min(section.len() - 1)]);
    let normals = (0..section.len()).flat_map(|index| {
        let along = (at(index) - at(index.saturating_sub(1))).normalize_or_zero()
            + (at(index + 1) - at(index)).normalize_or_zero();
        ring(-along.y, along.x)
    });
    skin(section.iter().map(|&(radius, height)| ring(radius, height)).collect())
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals.collect::<Vec<_>>())
}

fn bowl() -> Mesh {
    let rim = Bowls::HEIGHT;
    let inside = [(0.0, 0.07), (0.3, 0.08), (0.55, 0.14), (0.74, 0.27), (0.84, rim - 0.04)];
    let platform = [(0.88, rim), (0.96, rim), (1.0, rim - 0.05), (0.95, 0.24), (0.8, 0.07), (0.62, 0.0)];
    turned(&[&inside[..], &platform].concat(), 40)
}

pub fn board(variant: Variant, look: BoardLook) -> Mesh {
    // The frame in section: distance out from the field, height, and the normal's lean outwards.
    let framed = [
        (0.0, 0.0, -0.9),
        (0.04, FRAME_HEIGHT * 0.8, -0.7),
        (0.065, FRAME_HEIGHT, 0.0),
        (FRAME_WIDTH - 0.07, FRAME_HEIGHT, 0.0),
        (FRAME_WIDTH - 0.02, FRAME_HEIGHT - 0.025, 0.8),
        (FRAME_WIDTH, FRAME_HEIGHT - 0.08, 1.45),
        (FRAME_WIDTH, TABLE_HEIGHT + 0.08, FRAC_PI_2),
        (FRAME_WIDTH - 0.06, TABLE_HEIGHT, 2.2),
    ];
    let worn = [
        (0.1, -0.005, 0.1),
        (0.24, -0.05, 0.5),
        (0.36, -0.16, 0.8),
        (0.46, -0.29, 0.7),
        (0.62, TABLE_HEIGHT, 0.1),
    ];
    let section: &[(f32, f32, f32)] = if look == BoardLook::Bedrock { &worn } else { &framed };
    let inner = field_half_size(variant) - CORNER;
    let outline: Vec<(Vec2, Vec2)> = (0..4u8)
        .flat_map(|corner| {
            let towards = move |part: f32| Vec2::from_angle((f32::from(corner) + part) * FRAC_PI_2);
            (0..=8u8).map(move |step| (inner * towards(0.5).signum(), towards(f32::from(step) / 8.0)))
        })
        .collect();
    let mut rings = vec![vec![Vec3::ZERO; outline.len()]];
    let mut normals = vec![Vec3::Y; outline.len()];
    for (out, height, lean) in [(0.0, 0.0, 0.0)].into_iter().chain(section.iter().copied()) {
        let flat = outline.iter().map(|(centre, outwards)| centre + outwards * (CORNER + out));
        rings.push(flat.map(|at| Vec3::new(at.x, height, at.y)).collect());
        let (sin, cos) = f32::sin_cos(lean);
        normals
            .extend(outline.iter().map(|(_, outwards)| Vec3::new(outwards.x * sin, cos, outwards.y * sin)));
    }
    skin(rings).with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
}

/// A squashed ball, pushed a little out of round as a river leaves it.
fn pebble(seed: u32) -> Mesh {
    let random = |salt: u32| scatter(seed, salt);
    let mut mesh = Sphere::new(1.0).mesh().ico(4).expect("four subdivisions are within Bevy's limit");
    let sphere =
        mesh.attribute(Mesh::ATTRIBUTE_POSITION).and_then(|points| points.as_float3()).unwrap_or_default();
    let (positions, patterns): (Vec<Vec3>, Vec<Vec2>) = sphere
        .iter()
        .map(|&unit| {
            let unit = Vec3::from(unit);
            let (angle, rim) = (unit.xz().to_angle(), unit.xz().length_squared());
            let lobes = |count: u32, size: f32| size * (count as f32 * angle + random(count) * TAU).sin();
            let radius = STONE_RADIUS * (1.0 + rim * (lobes(2, 0.02 + 0.025 * random(9)) + lobes(3, 0.017)));
            let height = STONE_HEIGHT * (0.95 + 0.14 * random(5)) * (1.0 + 0.12 * unit.x * (random(6) - 0.3));
            (unit * Vec3::new(radius, height, radius), unit.xz() + Vec2::new(random(7), random(8)) * 40.0)
        })
        .unzip();
    mesh.insert_attribute(Mesh::ATTRIBUTE_POSITION, positions);
    mesh.insert_attribute(Mesh::ATTRIBUTE_UV_0, patterns);
    mesh.with_computed_smooth_normals()
}
