//! Those of Bevy's plugins that the game uses. A plugin that is only disabled is still downloaded.

use std::path::{Path, PathBuf};

use bevy::{
    a11y::AccessibilityPlugin,
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        Core3d, Core3dSystems, FullscreenShader,
        blit::BlitPlugin,
        core_3d::prepare_core_3d_depth_textures,
        schedule::camera_driver,
        upscaling::{UpscalingPlugin, upscaling},
    },
    diagnostic::FrameCountPlugin,
    gilrs::GilrsPlugin,
    input::InputPlugin,
    log::tracing_subscriber::{self, filter::Targets, prelude::*},
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        camera::CameraRenderGraph,
        extract_component::ExtractComponentPlugin,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
    time::TimePlugin,
    winit::WinitPlugin,
};
use tracing_wasm::{WASMLayer, WASMLayerConfig};

use crate::platform::{LOG_FILTER, asset_plugin};

/// Where [`FullscreenShader`] looks for its source, which only Bevy's whole pipeline would provide.
const FULLSCREEN_SHADER: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

/// In the order of `DefaultPlugins`.
pub(super) fn add_engine(app: &mut App, window: Window) {
    let filter: Targets = LOG_FILTER.parse().expect("the filter is well formed");
    tracing_subscriber::registry().with(filter).with(WASMLayer::new(WASMLayerConfig::default())).init();
    app.add_plugins((TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin, TransformPlugin, InputPlugin));
    app.add_plugins((WindowPlugin { primary_window: Some(window), ..default() }, AccessibilityPlugin));
    app.add_plugins((asset_plugin(), WinitPlugin::default(), RenderPlugin::default()));
    app.add_plugins((ImagePlugin::default(), scene, pipeline, GilrsPlugin));
}

/// Of Bevy's meshes and cameras, with no skinning and no culling.
fn scene(app: &mut App) {
    app.init_asset::<Mesh>()
        .init_resource::<ClearColor>()
        .register_required_components::<Mesh3d, Visibility>();
}

/// Of Bevy's 3D pipeline: a depth buffer, a schedule for the board's pass and egui's, and the copy to the canvas.
fn pipeline(app: &mut App) {
    app.world().resource::<EmbeddedAssetRegistry>().insert_asset(
        PathBuf::new(),
        Path::new(FULLSCREEN_SHADER),
        include_bytes!("../../../assets/shaders/fullscreen.wgsl"),
    );
    app.register_required_components_with::<Camera3d, _>(|| CameraRenderGraph::new(Core3d));
    app.add_plugins((ExtractComponentPlugin::<Camera3d>::default(), BlitPlugin, UpscalingPlugin));
    let render_app = app.sub_app_mut(RenderApp);
    render_app.init_resource::<FullscreenShader>().add_schedule(Core3d::base_schedule());
    render_app.add_systems(Render, prepare_core_3d_depth_textures.in_set(RenderSystems::PrepareResources));
    render_app.add_systems(Core3d, upscaling.after(Core3dSystems::PostProcess));
    render_app.add_systems(
        RenderGraph,
        (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit)),
    );
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    let buffers = pending.take();
    if !buffers.is_empty() {
        queue.submit(buffers);
    }
}
