mod cases;
mod common;
mod properties;
