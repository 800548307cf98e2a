//! The tables, the solver and the checker, against the engine's tables and against brute force.

mod checker;
mod common;
mod solver;
mod tables;
