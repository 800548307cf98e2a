//! Starts the game.

#![cfg_attr(not(feature = "dev"), windows_subsystem = "windows")]

fn main() -> bevy::app::AppExit {
    fanorona::run()
}
