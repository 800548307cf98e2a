//! The client against a script with a clock of its own, and against the real server through a failing network.

mod clubs;
mod fixture;
mod proxy;
mod scripted;
mod served;
