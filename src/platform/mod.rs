//! The launchers for the desktop and the browser. Each hands the game its store and its services.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::{asset::AssetMetaCheck, prelude::*};

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::*;
#[cfg(target_arch = "wasm32")]
pub use self::web::*;

/// The watcher of the `dev` feature finds the assets from any folder.
const ASSETS: &str =
    if cfg!(feature = "dev") { concat!(env!("CARGO_MANIFEST_DIR"), "/assets") } else { "assets" };
/// Bevy warns of each effect that it cannot load, and the game uses none of them.
const LOG_FILTER: &str = "warn,wgpu=error,winit=error,bevy_core_pipeline=error,fanorona=info";

fn asset_plugin() -> AssetPlugin {
    AssetPlugin { file_path: ASSETS.to_owned(), meta_check: AssetMetaCheck::Never, ..default() }
}

/// Bevy's own plugins, set up for a small scene that is mostly at rest. `web/engine.rs` has the site's shorter list.
#[cfg(not(target_arch = "wasm32"))]
pub fn engine_plugins(window: Window) -> bevy::app::PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(asset_plugin())
        .set(bevy::log::LogPlugin { filter: LOG_FILTER.to_owned(), ..default() })
}
