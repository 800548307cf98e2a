//! Opens the graphics card. Bevy would too, but without telling OpenGL of the display, which then can show nothing.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{DeviceDescriptor, Instance, InstanceDescriptor, Limits, RequestAdapterOptions};

use super::window;
use crate::{base::Phrase, phrase};

/// Stands in for [`RenderPlugin`], after the event loop has been made.
pub(super) struct GraphicsPlugin;

/// Why nothing can be drawn.
#[derive(Resource)]
pub(super) struct NoGraphics(pub Phrase);

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let render_creation = open(app.world().resource()).unwrap_or_else(|cause| {
            app.insert_resource(NoGraphics(cause));
            WgpuSettings { backends: None, ..default() }.into()
        });
        app.add_plugins(RenderPlugin { render_creation, ..default() });
    }
}

/// A real card comes before a software driver, and then Vulkan, Metal or DirectX before OpenGL.
fn open(display: &DisplayHandleWrapper) -> Result<RenderCreation, Phrase> {
    let instance =
        Instance::new(InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone())));
    let wish =
        RequestAdapterOptions { power_preference: WgpuSettings::default().power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wish)).map_err(|_| phrase!("graphics-missing"))?;
    // With WebGL2's limits the desktop and the web draw by the same path, and old cards can too.
    let required_limits =
        Limits { max_texture_dimension_2d: window::LARGEST, ..Limits::downlevel_webgl2_defaults() };
    let (device, queue) =
        block_on(adapter.request_device(&DeviceDescriptor { required_limits, ..default() }))
            .map_err(|error| phrase!("graphics-failed", cause = error.to_string()))?;
    let card = adapter.get_info();
    info!("graphics {} by {}", card.name, card.backend);
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(card)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
