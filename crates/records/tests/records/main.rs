//! Records and links, through the crate's public interface.

mod boardspace;
mod common;
mod elsewhere;
mod errors;
mod forms;
mod large;
mod links;
mod round_trip;
mod tree;
