//! All that differs between the desktop and the browser, behind one set of names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::{app::PluginGroupBuilder, asset::AssetMetaCheck, log::LogPlugin, pbr::PbrPlugin, prelude::*};

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::*;
#[cfg(target_arch = "wasm32")]
pub use self::web::*;

/// Bevy warns of each effect that it cannot load, and the game uses none of them.
const LOG_FILTER: &str = "warn,wgpu=error,winit=error,bevy_pbr=error,bevy_core_pipeline=error,fanorona=info";

/// Bevy's own plugins, set up for a small scene that is mostly at rest.
pub fn engine_plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { filter: LOG_FILTER.to_owned(), ..default() })
        .set(PbrPlugin {
            prepass_enabled: false,
            add_default_deferred_lighting_plugin: false,
            use_gpu_instance_buffer_builder: false,
            ..default()
        })
}
