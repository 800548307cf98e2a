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
use wgpu::{
    Adapter, Backend, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, Limits,
    RequestDeviceError,
};

use super::window;
use crate::base::Phrase;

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
        // A short wait is better than a few frames with no board, when the place or the view changes.
        app.add_plugins(RenderPlugin {
            render_creation,
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

/// Takes the first that works. A real card comes before a software driver, and then OpenGL comes last.
fn open(display: &DisplayHandleWrapper) -> Result<RenderCreation, Phrase> {
    let instance =
        Instance::new(InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone())));
    let mut adapters = block_on(instance.enumerate_adapters(Backends::all()));
    adapters.sort_by_key(|adapter| {
        let card = adapter.get_info();
        (
            card.device_type == DeviceType::Cpu,
            card.backend == Backend::Gl,
            card.device_type != DeviceType::DiscreteGpu,
        )
    });
    let mut problem = phrase!("graphics-missing");
    for adapter in adapters {
        match start(&instance, adapter) {
            Ok(started) => return Ok(started),
            Err(error) => problem = phrase!("graphics-failed", cause = error.to_string()),
        }
    }
    Err(problem)
}

fn start(instance: &Instance, adapter: Adapter) -> Result<RenderCreation, RequestDeviceError> {
    // With WebGL2's limits the desktop and the web draw by the same path, and old cards can too.
    let required_limits =
        Limits { max_texture_dimension_2d: window::LARGEST, ..Limits::downlevel_webgl2_defaults() };
    let (device, queue) =
        block_on(adapter.request_device(&DeviceDescriptor { required_limits, ..default() }))?;
    let card = adapter.get_info();
    info!("graphics {} by {}", card.name, card.backend);
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(card)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
    ))
}
