//! The game's tests, in one program because each links Bevy again.
//! All but `window` run the real plugins with no window and no renderer.

mod activities;
mod chains;
mod characters;
mod damaged_backups;
mod drawing;
mod exchange;
mod failures;
mod fit;
mod gamepad;
mod keyboard;
mod ladder;
mod languages;
mod layers;
mod library;
mod links;
mod modes;
mod monkey;
mod openings;
mod phones;
mod places;
mod pointer;
mod puzzles;
mod review;
mod rig;
mod samples;
mod saves;
mod screens;
mod senses;
mod sparring;
mod teaching;
mod teaching_screens;
mod touch;
mod window;
mod words;
mod you;
