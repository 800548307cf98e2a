//! The board's measurements. Neighbouring points are one unit apart, on the plane y = 0.

use bevy::prelude::*;
use fanorona_engine::{Point, Variant};

/// From the outer points to the frame.
pub const FIELD_MARGIN: f32 = 0.64;
/// What is seen past the outer points of a board on end: along it, a little of the frame, and across it the field.
pub const ON_END_MARGIN: Vec2 = Vec2::new(0.76, 0.66);
pub const FRAME_WIDTH: f32 = 0.32;
pub const FRAME_HEIGHT: f32 = 0.09;
pub const TABLE_HEIGHT: f32 = -0.36;
pub const STONE_RADIUS: f32 = 0.345;
/// Half a stone's thickness.
pub const STONE_HEIGHT: f32 = 0.19;

/// From the centre to the outer points.
pub fn grid_half_size(variant: Variant) -> Vec2 {
    (Vec2::new(variant.files().into(), variant.ranks().into()) - 1.0) / 2.0
}

pub fn field_half_size(variant: Variant) -> Vec2 {
    grid_half_size(variant) + FIELD_MARGIN
}

pub fn outer_half_size(variant: Variant) -> Vec2 {
    field_half_size(variant) + FRAME_WIDTH
}

/// White's side is towards +z.
pub fn place(variant: Variant, point: Point) -> Vec3 {
    let half = grid_half_size(variant);
    Vec3::new(f32::from(point.file()) - half.x, 0.0, half.y - f32::from(point.rank()))
}
