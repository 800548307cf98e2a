//! The things that stand still: table, board and points.

use bevy::prelude::*;
use fanorona_engine::{Point, Variant};

use super::{
    materials::{Mark, Surface},
    meshes::{self, Meshes},
};
use crate::{
    base::{BoardMaterial, Settings},
    view::{Lens, TABLE_HEIGHT, place},
};

/// The light on the table has faded out within this distance.
const TABLE_HALF_SIZE: Vec3 = Vec3::new(9.3, 1.0, 6.7);

#[derive(Component)]
pub struct BoardPoint(pub Point);

#[derive(Component)]
pub(super) struct Furniture;

pub(super) fn spawn_scene(mut commands: Commands) {
    commands.spawn((Furniture, Transform::default(), Visibility::default()));
}

/// Sets the scene out again when the board's size, material or view changes.
pub(super) fn follow_board(
    lens: Res<Lens>,
    settings: Res<Settings>,
    shapes: Res<Meshes>,
    furniture: Single<Entity, With<Furniture>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut shown: Local<Option<(Variant, BoardMaterial, bool)>>,
    mut commands: Commands,
) {
    let (variant, material, flat) = (lens.variant, settings.material, lens.is_flat());
    if shown.replace((variant, material, flat)) == Some((variant, material, flat)) {
        return;
    }
    commands.entity(*furniture).despawn_children().with_children(|scene| {
        scene.spawn((Mesh3d(meshes.add(meshes::board(variant))), Surface::Board { material, variant, flat }));
        if !flat {
            scene.spawn((
                Mesh3d(shapes.square.clone()),
                Surface::Table(variant),
                Transform::from_xyz(0.0, TABLE_HEIGHT, 0.0).with_scale(TABLE_HALF_SIZE),
            ));
        }
        for point in variant.points().iter() {
            let radius = if point.is_strong() { 0.135 } else { 0.075 };
            scene.spawn((
                BoardPoint(point),
                Mesh3d(shapes.square.clone()),
                Surface::Mark(Mark::Hollow(material)),
                Transform::from_translation(place(variant, point).with_y(0.004))
                    .with_scale(Vec3::splat(radius)),
            ));
        }
    });
}
