//! The two bowls, and where each stone lies in one.

use std::f32::consts::TAU;

use bevy::prelude::*;
use fanorona_engine::{BySide, Side, Variant};

use super::geometry::{TABLE_HEIGHT, grid_half_size, outer_half_size};

const GAP: f32 = 0.14;
/// Rings of stones, from the first to be filled: how many, how far out, and how high.
const HEAP: [(usize, f32, f32); 5] =
    [(3, 0.23, 0.08), (8, 0.56, 0.19), (5, 0.34, 0.28), (5, 0.52, 0.4), (1, 0.0, 0.44)];

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Bowls {
    /// By the side that sits beside each.
    centres: BySide<Vec2>,
    pub radius: f32,
}

impl Bowls {
    /// Of the rim, and of a stone beside one on the board, for a radius of one.
    pub const HEIGHT: f32 = 0.46;
    const STONE_SCALE: f32 = 0.57;

    /// In front of each player, on their left.
    pub fn in_front(variant: Variant, radius: f32) -> Self {
        // No further out than a narrow screen shows.
        let (grid, outer) = (grid_half_size(variant), outer_half_size(variant));
        let centre = Vec2::new(radius - (grid.x + 0.2).max(0.85 * outer.x), outer.y + GAP + radius);
        Self { centres: BySide::new(centre, -centre), radius }
    }

    /// Both at the end of the board that is on White's left.
    pub fn at_the_end(variant: Variant, radius: f32) -> Self {
        let centre = Vec2::new(-outer_half_size(variant).x - GAP - radius, radius + GAP);
        Self { centres: BySide::new(centre, centre * Vec2::new(1.0, -1.0)), radius }
    }

    pub fn centre(self, side: Side) -> Vec3 {
        self.centres[side].extend(TABLE_HEIGHT).xzy()
    }

    pub fn stone_scale(self) -> f32 {
        Self::STONE_SCALE * self.radius
    }

    /// Points round both rims.
    pub fn outline(self) -> impl Iterator<Item = Vec3> {
        Side::ALL.into_iter().flat_map(move |side| {
            let rim = [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z];
            rim.map(|out| self.centre(side) + (out + Vec3::Y * Self::HEIGHT) * self.radius)
        })
    }

    /// The underside of the `index`th stone in this side's bowl.
    pub fn slot(self, side: Side, mut index: usize) -> Vec3 {
        for (count, out, height) in HEAP {
            if index < count {
                // Stepping by more than one keeps a part-filled ring from looking laid out.
                let part = (index * (count / 2).saturating_sub(1).max(1) % count) as f32 / count as f32;
                let across = Vec2::from_angle(part * TAU + height * 9.0) * out;
                return self.centre(side) + across.extend(height).xzy() * self.radius;
            }
            index -= count;
        }
        self.centre(side)
    }

    pub fn lerp(self, to: Self, part: f32) -> Self {
        let centres = BySide::from_fn(|side| self.centres[side].lerp(to.centres[side], part));
        Self { centres, radius: self.radius.lerp(to.radius, part) }
    }

    pub fn distance(self, to: Self) -> f32 {
        self.centres[Side::White].distance(to.centres[Side::White]) + (self.radius - to.radius).abs()
    }
}
