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

/// Bevy's own plugins, set up for a small scene that is mostly at rest.
pub fn engine_plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { filter: "warn,wgpu=error,fanorona=info".to_owned(), ..default() })
        .set(PbrPlugin {
            prepass_enabled: false,
            add_default_deferred_lighting_plugin: false,
            use_gpu_instance_buffer_builder: false,
            ..default()
        })
}
