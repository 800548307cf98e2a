//! Each place's light, as every shader is given it.

use bevy::{prelude::*, render::render_resource::ShaderType};

use super::materials::colour;
use crate::{
    base::Place,
    view::{BoardLook, Lens, Surroundings, outer_half_size, place_data::Lighting},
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

/// Towards the sun or the lamp, as the player is seated.
pub(super) fn to_lamp(place: Place) -> Vec3 {
    Vec3::from(place.data().light.towards).normalize()
}

/// Half the board's size, across and away from the player.
pub(super) fn half_size_as_seated(lens: &Lens) -> Vec2 {
    let outer = outer_half_size(lens.variant);
    if lens.facing.sin().abs() > 0.7 { outer.yx() } else { outer }
}

impl Light {
    pub fn of(surroundings: Surroundings, lens: &Lens) -> Self {
        let Lighting { falloff, sun, shade, bounce, has_shutters, .. } = surroundings.place.data().light;
        let lamp = Quat::from_rotation_y(lens.facing) * to_lamp(surroundings.place);
        let half = half_size_as_seated(lens);
        Self {
            lamp: lamp.extend(falloff),
            sun: Vec3::from(sun).extend(has_shutters.into()),
            shade: Vec3::from(shade).extend(0.0),
            bounce: Vec3::from(bounce).extend(0.0),
            ground: Self::ground(surroundings).to_linear().to_vec4(),
            frame: Vec4::new(lens.facing.cos(), lens.facing.sin(), half.x, half.y),
        }
    }

    /// What lies round the board in 2D.
    pub fn ground(surroundings: Surroundings) -> Color {
        let is_contrast = surroundings.board == BoardLook::Contrast;
        colour(if is_contrast { 0x16110e } else { surroundings.place.data().background })
    }
}
