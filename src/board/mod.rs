//! The board as the player sees it. It reads the view, and knows no rule.

mod arranging;
mod camera;
mod choreography;
mod grain;
mod markers;
mod materials;
mod meshes;
mod pipeline;
mod renderer;
mod scene;
mod shaders;
mod stones;

use bevy::prelude::*;

pub use self::{
    choreography::Choreography,
    markers::Marker,
    materials::{Mark, Surface},
    scene::BoardPoint,
    stones::{Home, Stone},
};
use crate::base::Phase;

pub struct BoardPlugin;

impl Plugin for BoardPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((shaders::plugin, grain::plugin, renderer::plugin));
        app.init_resource::<meshes::Meshes>().init_resource::<Choreography>();
        app.add_systems(Startup, (camera::spawn_camera, scene::spawn_scene, stones::spawn_stones));
        app.add_systems(
            Update,
            (
                choreography::plan_beats,
                camera::move_lens,
                camera::follow_lens,
                scene::follow_board,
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
