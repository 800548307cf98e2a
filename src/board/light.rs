//! Each place's light, as every shader is given it.

use bevy::{prelude::*, render::render_resource::ShaderType};

use super::materials::colour;
use crate::{
    base::Place,
    view::{BoardLook, Lens, Surroundings, outer_half_size},
};

/// `light.wgsl` says what each field holds.
#[derive(ShaderType, Default)]
pub(super) struct Light {
    lamp: Vec4,
    sun: Vec4,
    shade: Vec4,
    bounce: Vec4,
    ground: Vec4,
    frame: Vec4,
}

/// Towards the sun or the lamp, as the player is seated: always from the far left.
pub(super) fn to_lamp(place: Place) -> Vec3 {
    match place {
        Place::Veranda => Vec3::new(-0.56, 0.72, -0.41),
        Place::Rock => Vec3::new(-0.66, 0.5, -0.56),
        Place::Palace => Vec3::new(-0.52, 0.7, -0.49),
    }
    .normalize()
}

/// Half the board's size, across and away from the player.
pub(super) fn half_size_as_seated(lens: &Lens) -> Vec2 {
    let outer = outer_half_size(lens.variant);
    if lens.facing.sin().abs() > 0.7 { outer.yx() } else { outer }
}

impl Light {
    pub fn of(surroundings: Surroundings, lens: &Lens) -> Self {
        let (falloff, sun, shutters, shade, bounce) = match surroundings.place {
            Place::Veranda => (0.003, [1.16, 1.0, 0.76], 1.0, [0.33, 0.31, 0.32], [0.36, 0.23, 0.1]),
            Place::Rock => (0.0006, [1.42, 0.98, 0.66], 0.0, [0.3, 0.34, 0.5], [0.24, 0.18, 0.17]),
            Place::Palace => (0.0105, [1.62, 1.2, 0.72], 0.0, [0.2, 0.16, 0.16], [0.3, 0.1, 0.05]),
        };
        let lamp = Quat::from_rotation_y(lens.facing) * to_lamp(surroundings.place);
        let half = half_size_as_seated(lens);
        Self {
            lamp: lamp.extend(falloff),
            sun: Vec3::from(sun).extend(shutters),
            shade: Vec3::from(shade).extend(0.0),
            bounce: Vec3::from(bounce).extend(0.0),
            ground: Self::ground(surroundings).to_linear().to_vec4(),
            frame: Vec4::new(lens.facing.cos(), lens.facing.sin(), half.x, half.y),
        }
    }

    /// What lies round the board in 2D.
    pub fn ground(surroundings: Surroundings) -> Color {
        colour(match surroundings.place {
            _ if surroundings.board == BoardLook::Contrast => 0x16110e,
            Place::Veranda => 0x47321d,
            Place::Rock => 0x333044,
            Place::Palace => 0x380f12,
        })
    }
}
