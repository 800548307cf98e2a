//! The board's measurements. Neighbouring points are one unit apart, on the plane y = 0.

use bevy::prelude::*;
use fanorona_engine::{Point, Variant};

/// From the outer points to the frame.
pub const FIELD_MARGIN: f32 = 0.64;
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

/// Where captured stones lie on the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Trays {
    #[default]
    Hidden,
    /// In front of each player.
    Along,
    /// At the board's two ends.
    Ends,
}

pub const CAPTURED_SCALE: f32 = 0.58;
const TRAY_GAP: f32 = 0.36;
const TRAY_PITCH: f32 = 0.43;

impl Trays {
    /// The room they take beyond the frame.
    pub fn reach(self) -> Vec2 {
        match self {
            Self::Hidden => Vec2::ZERO,
            Self::Along => Vec2::new(0.0, TRAY_GAP + TRAY_PITCH / 2.0),
            Self::Ends => Vec2::new(TRAY_GAP + TRAY_PITCH * 1.5, 0.0),
        }
    }

    /// The place of the `index`th stone that White has taken. Black's are opposite.
    pub fn slot(self, variant: Variant, index: usize) -> Vec3 {
        let outer = outer_half_size(variant);
        let stagger = 0.05 * ((index * 7 % 5) as f32 / 2.0 - 1.0);
        let (x, z) = match self {
            Self::Hidden | Self::Along => {
                // No wider than the points, which are all that a narrow screen is sure to show.
                let reach = grid_half_size(variant).x - 0.15;
                let pitch = TRAY_PITCH.min(2.0 * reach / (variant.stones_per_side() - 1) as f32);
                (-reach + index as f32 * pitch, outer.y + TRAY_GAP + stagger)
            }
            Self::Ends => {
                let (row, column) = (index as f32 / 2.0, (index % 2) as f32);
                (
                    outer.x + TRAY_GAP + column * TRAY_PITCH * 0.9 + stagger / 2.0,
                    outer.y - 0.5 - row * TRAY_PITCH,
                )
            }
        };
        Vec3::new(x, TABLE_HEIGHT, z)
    }
}
