//! Each place's light, as every shader is given it.

use bevy::{prelude::*, render::render_resource::ShaderType};

use super::materials::colour;
use crate::{
    base::{Host, Pace, Place, Settings},
    view::{
        BoardLook, Lens, Surroundings, TABLE_HEIGHT, outer_half_size,
        place_data::{Ground, Lighting},
    },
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
    vista: Vec4,
}

/// Seconds of wind, for leaves, clouds and flames. It blows only in frames that are drawn anyway, so it stops at rest.
#[derive(Resource, Default, Clone, Copy)]
pub(super) struct Breeze(f32);

pub(super) fn blow(
    mut breeze: ResMut<Breeze>,
    pace: Res<Pace>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    host: Res<Host>,
) {
    if !settings.motion_is_reduced(&host) {
        breeze.0 += pace.step(&time);
    }
}

/// Where the horizon is painted, in the window's logical pixels, and how far that is above the ground's far edge.
fn horizon(place: Place, lens: &Lens) -> (Vec2, f32) {
    let behind = match place.data().ground {
        Ground::Floor { behind } | Ground::Hilltop { margin: [_, behind], .. } => behind,
    };
    let edge = Quat::from_rotation_y(lens.facing)
        * Vec3::new(0.0, TABLE_HEIGHT, -half_size_as_seated(lens).y - behind);
    // From lower down there is more of the land to see.
    let rise = lens.scale * (1.05 + 3.6 * (lens.tilt - 0.8).max(0.0) + 1.6 * (0.8 - lens.tilt).max(0.0));
    (lens.project(edge) - Vec2::Y * rise, rise.max(1.0))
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
    /// `pixels` is how many the screen has to a logical one.
    pub fn of(surroundings: Surroundings, lens: &Lens, breeze: Breeze, pixels: f32) -> Self {
        let (horizon, rise) = horizon(surroundings.place, lens);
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
            vista: (horizon * pixels).extend(1.0 / (rise * pixels)).extend(breeze.0),
        }
    }

    /// What lies round the board in 2D.
    pub fn ground(surroundings: Surroundings) -> Color {
        let is_contrast = surroundings.board == BoardLook::Contrast;
        colour(if is_contrast { 0x16110e } else { surroundings.place.data().background })
    }
}
