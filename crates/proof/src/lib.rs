//! Exact values: endgame tables of up to seven stones, a solver that writes proofs, and their checker.

mod error;
mod files;
mod memory;
mod tables;

pub use error::Error;
pub use tables::{Building, Endings, Entry, MAX_STONES, Material, Stage, Totals};
