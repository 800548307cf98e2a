//! Records and links, through the crate's public interface.

mod common;
mod errors;
mod forms;
mod links;
mod round_trip;
mod tree;
