//! The board as the player sees it. It is told what happened, and knows no rule.

mod camera;
mod choreography;
mod geometry;
mod grain;
mod lens;
mod markers;
mod materials;
mod meshes;
mod scene;
mod stage;
mod stones;

use bevy::prelude::*;

pub use self::{
    camera::Orbit,
    choreography::{Arrangement, Choreography},
    geometry::{field_half_size, place},
    lens::Lens,
    markers::Annotations,
    scene::BoardPoint,
    stage::{BoardUse, Stage},
    stones::{Home, Stone},
};
use crate::Phase;

pub struct BoardPlugin;

impl Plugin for BoardPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(materials::plugin);
        app.init_resource::<meshes::Meshes>().init_resource::<Stage>().init_resource::<Orbit>();
        app.init_resource::<Lens>().init_resource::<Choreography>().init_resource::<Annotations>();
        app.add_systems(Startup, (camera::spawn_camera, scene::spawn_scene, stones::spawn_stones));
        app.add_systems(
            Update,
            (
                camera::move_lens,
                camera::follow_lens,
                scene::follow_board,
                choreography::plan_beats,
                choreography::perform_beats,
                stones::move_stones,
                stones::dress_stones,
                stones::cast_shadows,
                markers::place_markers,
            )
                .chain()
                .in_set(Phase::Show),
        );
    }
}
