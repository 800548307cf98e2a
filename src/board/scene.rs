//! The things that stand still: the board, its points, the bowls and the place around them.

use bevy::prelude::*;
use fanorona_engine::{Point, Side, Variant};

use super::{
    light::half_size_as_seated,
    materials::{Mark, Surface},
    meshes::{self, Meshes},
    props::Props,
};
use crate::view::{BoardLook, Lens, Surroundings, TABLE_HEIGHT, place};

#[derive(Component)]
pub struct BoardPoint(pub Point);

#[derive(Component)]
pub(super) struct BoardRoot;

/// Holds the place, set out as the player sees it.
#[derive(Component)]
pub(super) struct PlaceRoot;

/// Holds the bowl beside this side, and its shadow.
#[derive(Component)]
pub(super) struct BowlOf(Side);

pub(super) fn spawn_scene(mut commands: Commands) {
    let holder = (Transform::default(), Visibility::default());
    commands.spawn((BoardRoot, holder));
    commands.spawn((PlaceRoot, holder));
    commands.spawn_batch(Side::ALL.map(|side| (BowlOf(side), holder)));
}

/// Sets the board out again when its size, material or view changes.
pub(super) fn follow_board(
    lens: Res<Lens>,
    surroundings: Res<Surroundings>,
    shapes: Res<Meshes>,
    root: Single<Entity, With<BoardRoot>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut shown: Local<Option<(Variant, BoardLook, bool)>>,
    mut commands: Commands,
) {
    let (variant, look, flat) = (lens.variant, surroundings.board, lens.is_flat());
    if shown.replace((variant, look, flat)) == Some((variant, look, flat)) {
        return;
    }
    commands.entity(*root).despawn_children().with_children(|scene| {
        scene.spawn((
            Mesh3d(meshes.add(meshes::board(variant, look))),
            Surface::Board { look, variant, flat },
        ));
        for point in variant.points().iter() {
            let radius = if point.is_strong() { 0.135 } else { 0.075 };
            scene.spawn((
                BoardPoint(point),
                Mesh3d(shapes.square.clone()),
                Surface::Mark(Mark::Hollow(look)),
                Transform::from_translation(place(variant, point).with_y(0.004))
                    .with_scale(Vec3::splat(radius)),
            ));
        }
    });
}

pub(super) fn follow_place(
    lens: Res<Lens>,
    surroundings: Res<Surroundings>,
    shapes: Res<Meshes>,
    root: Single<(Entity, &mut Transform), With<PlaceRoot>>,
    mut bowls: Query<(Entity, &BowlOf, &mut Transform), Without<PlaceRoot>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut shown: Local<Option<(Surroundings, Variant, Vec2, bool)>>,
    mut commands: Commands,
) {
    let (root, mut turn) = root.into_inner();
    turn.set_if_neq(
        Transform::from_xyz(0.0, TABLE_HEIGHT, 0.0).with_rotation(Quat::from_rotation_y(lens.facing)),
    );
    for (_, &BowlOf(side), mut transform) in &mut bowls {
        let scale = Vec3::splat(lens.bowls.radius.max(0.001));
        transform.set_if_neq(Transform {
            translation: lens.bowls.centre(side),
            rotation: turn.rotation,
            scale,
        });
    }
    let (half, flat) = (half_size_as_seated(&lens), lens.is_flat());
    let wanted = (*surroundings, lens.variant, half, flat);
    if shown.replace(wanted) == Some(wanted) {
        return;
    }
    let mut fill = |holder: Entity, set_out: &dyn Fn(&mut Props)| {
        let mut props = Props::new(surroundings.place, &shapes, &mut meshes);
        set_out(&mut props);
        commands.entity(holder).despawn_children().insert(Children::spawn(props.entities));
    };
    fill(root, &|props| {
        if !flat {
            props.place(lens.variant, half, surroundings.is_plain);
        }
    });
    for (bowl, ..) in &bowls {
        fill(bowl, &|props| props.bowl(flat));
    }
}
