//! The board as the player sees it. It reads the view, and knows no rule.

mod arranging;
mod camera;
mod choreography;
mod dust;
mod frame_rate;
mod grain;
mod light;
mod markers;
mod materials;
mod meshes;
mod pipeline;
mod props;
mod renderer;
mod scene;
mod shaders;
mod stones;
mod tally;
mod victory;

use bevy::prelude::*;

pub use self::{
    choreography::Choreography,
    dust::DustParticle,
    frame_rate::FrameRate,
    markers::Marker,
    materials::{Mark, Surface, palette},
    scene::BoardPoint,
    stones::{Home, Stone},
    tally::Tally,
};
use crate::base::Phase;

pub struct BoardPlugin;

impl Plugin for BoardPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((shaders::plugin, grain::plugin, renderer::plugin));
        app.init_resource::<meshes::Meshes>().init_resource::<Choreography>().init_resource::<FrameRate>();
        app.add_message::<dust::Impact>().init_resource::<light::Breeze>();
        app.add_systems(Startup, (camera::spawn_camera, scene::spawn_scene, stones::spawn_stones));
        app.add_systems(
            Update,
            (
                choreography::plan_beats,
                camera::move_lens,
                camera::follow_lens,
                scene::follow_board,
                scene::follow_place,
                choreography::perform_beats,
                stones::move_stones,
                stones::update_surfaces,
                stones::cast_shadows,
                markers::place_markers,
                dust::raise_dust,
                dust::settle_dust,
                light::blow,
                frame_rate::judge_frames,
            )
                .chain()
                .in_set(Phase::Show),
        );
    }
}
