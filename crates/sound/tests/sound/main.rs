//! The sounds, checked by measurement.

mod effects;
mod measure;
mod spectrum;
mod streams;
