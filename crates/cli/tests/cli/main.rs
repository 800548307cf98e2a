//! The command line's tests, which run the real program.

mod commands;
mod program;
mod proofs;
mod records;
mod tools;
mod ugi;
