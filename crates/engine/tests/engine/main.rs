//! The engine's tests, through its public interface.

mod analysis;
mod common;
mod endings;
mod forcing;
mod levels;
mod network;
mod notation;
mod opening_tree;
mod properties;
mod ratings;
mod rules;
mod small_boards;
mod styles;
mod vectors;
