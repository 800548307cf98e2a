//! One camera for both views. It frames the board in the stage and glides between poses.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{
    camera::{ScalingMode, SubCameraView},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    prelude::*,
    render::view::NoIndirectDrawing,
};
use fanorona_engine::{Side, Variant};

use super::{
    BoardUse, Choreography, Lens, Stage,
    geometry::{FRAME_HEIGHT, STONE_HEIGHT, TABLE_HEIGHT, Trays, grid_half_size, outer_half_size},
    lens::EYE_DISTANCE,
    materials::GROUND,
};
use crate::{
    pacing::Pace,
    rules::Session,
    settings::{Settings, View},
};

const PLAY_TILT: f32 = 0.5;
/// Less tilt keeps the far rank's targets large on a phone.
const PHONE_TILT: f32 = 0.26;
const SCENERY_TILT: f32 = 0.86;
const SCENERY_TURN: f32 = -0.3;
const MOST_TILT: f32 = 0.95;
/// Under an eighth of a circle, so that the arrow keys keep their meaning.
const MOST_TURN: f32 = 0.6;
const GLIDE_RATE: f32 = 9.0;

/// How far the player has turned (x) and tilted (y) the 3D view, in radians.
#[derive(Resource, Debug, Default, Clone, Copy, PartialEq)]
pub struct Orbit(Vec2);

impl Orbit {
    pub fn nudge(&mut self, by: Vec2) {
        self.0 = (self.0 - by)
            .clamp(Vec2::new(-MOST_TURN, -PLAY_TILT), Vec2::new(MOST_TURN, MOST_TILT - PLAY_TILT));
    }
}

pub(super) fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Camera3d::default(),
        Camera { clear_color: GROUND.into(), ..default() },
        // The shaders light the scene themselves, at a fraction of the cost of the general pipeline.
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::Single,
        NoIndirectDrawing,
    ));
}

fn wanted_lens(stage: &Stage, settings: &Settings, orbit: Orbit, variant: Variant, near: Side) -> Lens {
    let scenery = stage.board_use == BoardUse::Scenery;
    let on_end = stage.on_end;
    let facing = if near == Side::Black { PI } else { 0.0 } + if on_end { FRAC_PI_2 } else { 0.0 };
    let tilt = if stage.edge_to_edge || on_end { PHONE_TILT } else { PLAY_TILT };
    let (turn, tilt, depth) = match settings.view {
        View::Flat => (facing, 0.0, 0.0),
        View::Solid if scenery => (facing + SCENERY_TURN, SCENERY_TILT, 1.0),
        View::Solid => (facing + orbit.0.x, (tilt + orbit.0.y).max(0.0), 1.0),
    };
    let framed = |trays: Trays| {
        let mut outline = Vec::new();
        let mut include = |half: Vec2, height: f32| {
            outline.extend(
                [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
                    .map(|(x, z)| Vec3::new(half.x * x, height, half.y * z)),
            );
        };
        let outer = outer_half_size(variant);
        // Edge to edge, the frame may run off the screen's sides, but never under the text above and below.
        let spared =
            if stage.edge_to_edge { (outer - grid_half_size(variant) - 0.44) * Vec2::X } else { Vec2::ZERO };
        include(outer - spared, if spared == Vec2::ZERO { FRAME_HEIGHT } else { 0.0 });
        include(outer - spared + trays.reach(), TABLE_HEIGHT + STONE_HEIGHT / 2.0);
        Lens { variant, turn, tilt, depth, trays, ..default() }.fitted(&outline, stage.area)
    };
    if settings.view == View::Flat {
        return framed(Trays::Hidden);
    }
    let (along, ends) = (framed(Trays::Along), framed(Trays::Ends));
    // Stones beyond an edge that runs off the screen would be out of sight.
    if !stage.edge_to_edge && ends.scale > along.scale { ends } else { along }
}

pub(super) fn move_lens(
    stage: Res<Stage>,
    settings: Res<Settings>,
    orbit: Res<Orbit>,
    session: Res<Session>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut lens: ResMut<Lens>,
    mut pace: ResMut<Pace>,
    choreography: Res<Choreography>,
    mut last_size: Local<(Vec2, u32)>,
    mut near: Local<Option<Side>>,
) {
    if stage.area.is_empty() {
        return;
    }
    // The layout follows a resize by a few frames, and the board must keep up with it, not glide.
    let (size, frames_since_resize) = &mut *last_size;
    *frames_since_resize = if *size == window.size() { frames_since_resize.saturating_add(1) } else { 0 };
    *size = window.size();

    // A board that turns to each player waits until the turn has been seen.
    near.take_if(|_| !session.turns_board || choreography.is_idle());
    let near = *near.get_or_insert(session.near_side());
    let wanted = wanted_lens(&stage, &settings, *orbit, session.game.rules().variant, near);
    if *lens == wanted {
        return;
    }
    pace.keep_drawing();
    let angles = Vec3::new(wanted.turn - lens.turn, wanted.tilt - lens.tilt, wanted.depth - lens.depth);
    let pixels = (wanted.centre - lens.centre).extend((wanted.scale - lens.scale) * 4.0);
    let arrived = angles.length() < 0.003 && pixels.length() < 0.7;
    if arrived || settings.motion_is_reduced() || *frames_since_resize < 4 || wanted.variant != lens.variant {
        *lens = wanted;
        return;
    }
    let part = 1.0 - (-GLIDE_RATE * settings.speed.factor() * pace.step(&time)).exp();
    *lens = Lens {
        turn: lens.turn.lerp(wanted.turn, part),
        tilt: lens.tilt.lerp(wanted.tilt, part),
        depth: lens.depth.lerp(wanted.depth, part),
        centre: lens.centre.lerp(wanted.centre, part),
        scale: lens.scale.lerp(wanted.scale, part),
        ..wanted
    };
}

pub(super) fn follow_lens(
    lens: Res<Lens>,
    window: Single<Ref<Window>>,
    camera: Single<(&mut Camera, &mut Projection, &mut Transform, &mut Msaa)>,
) {
    if !(lens.is_changed() || window.is_changed()) || lens.scale == 0.0 {
        return;
    }
    let (mut camera, mut projection, mut transform, mut msaa) = camera.into_inner();
    let viewport_height = window.height() / lens.scale;
    let distance = EYE_DISTANCE / if lens.is_flat() { 1.0 } else { lens.depth };
    *projection = if lens.is_flat() {
        let scaling_mode = ScalingMode::FixedVertical { viewport_height };
        OrthographicProjection { scaling_mode, far: 2.0 * distance, ..OrthographicProjection::default_3d() }
            .into()
    } else {
        let fov = 2.0 * (viewport_height / 2.0 / distance).atan();
        PerspectiveProjection { fov, near: distance / 5.0, far: distance * 5.0, ..default() }.into()
    };
    *transform =
        Transform::from_translation(lens.rotation() * Vec3::Z * distance).with_rotation(lens.rotation());
    // Shifts the picture rather than the camera, so an off-centre board is still seen square on.
    let size = window.physical_size().max(UVec2::ONE);
    let offset = (window.size() / 2.0 - lens.centre) * window.scale_factor();
    camera.sub_camera_view = Some(SubCameraView { full_size: size, offset, size });
    // In 2D the shaders smooth every edge themselves.
    msaa.set_if_neq(if lens.is_flat() { Msaa::Off } else { Msaa::Sample4 });
}
