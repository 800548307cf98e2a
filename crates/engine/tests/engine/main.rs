//! The engine's tests, through its public interface.

mod analysis;
mod common;
mod endings;
mod levels;
mod notation;
mod properties;
mod rules;
mod small_boards;
mod vectors;
