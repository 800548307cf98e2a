//! The game's tests, in one program because each links Bevy again.
//! All but `window` run the real plugins with no window and no renderer.

mod damaged_backups;
mod exchange;
mod gamepad;
mod keyboard;
mod languages;
mod modes;
mod monkey;
mod pointer;
mod rig;
mod saves;
mod screens;
mod senses;
mod teaching;
mod touch;
mod window;
