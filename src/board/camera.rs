//! One camera for both views. It frames the board in its viewport and glides between poses.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{
    camera::{ScalingMode, SubCameraView},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::view::NoIndirectDrawing,
};
use fanorona_engine::Side;

use super::{Choreography, light::Light};
use crate::{
    base::{Host, Pace, Settings, View},
    view::{
        BoardUse, BoardView, Bowls, EYE_DISTANCE, FRAME_HEIGHT, Lens, ON_END_MARGIN, Orbit, Surroundings,
        Viewport, grid_half_size, outer_half_size,
    },
};

/// Less tilt keeps the far rank's targets large on a phone.
const PHONE_TILT: f32 = 0.26;
/// Low enough to see the place beyond the board.
const VISTA_TILT: f32 = 0.8;
const SCENERY_TILT: f32 = 1.06;
const SCENERY_TURN: f32 = -0.3;
/// From the outer points to the screen's edges, where the frame is given up. The left has the ranks' numbers, and
/// the right may have them once the board is turned.
const LEFT_MARGIN: f32 = 0.66;
const RIGHT_MARGIN: f32 = 0.42;
/// Seen from lower down, the numbers stand further out.
const MARGIN_BY_TILT: f32 = 0.35;
/// The bowls' possible sizes. A larger one is worth a slightly smaller board.
const BOWL_RADII: [f32; 5] = [0.95, 0.82, 0.7, 0.58, 0.46];
const WORTH_OF_A_BOWL: f32 = 0.26;
/// How much nearer the longest chain brings the board. More would push points off a phone's screen.
const PUSH: f32 = 0.045;
const GLIDE_RATE: f32 = 9.0;

pub(super) fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Camera3d::default(),
        // The shaders light the scene themselves, at a fraction of the cost of the general pipeline.
        Tonemapping::None,
        DebandDither::Disabled,
        NoIndirectDrawing,
    ));
}

fn wanted_lens(viewport: &Viewport, settings: &Settings, orbit: Orbit, view: &BoardView, near: Side) -> Lens {
    let (variant, scenery) = (view.variant, view.usage == BoardUse::Scenery);
    let on_end = viewport.on_end;
    let facing = if near == Side::Black { PI } else { 0.0 } + if on_end { FRAC_PI_2 } else { 0.0 };
    let tilt = match (on_end, viewport.edge_to_edge) {
        // Any tilt would bring the far points closer together.
        (true, _) => 0.0,
        (_, true) => PHONE_TILT,
        _ => Orbit::USUAL_TILT,
    };
    let (turn, tilt, depth) = match settings.view {
        View::Flat => (facing, 0.0, 0.0),
        View::Solid if scenery => (facing + SCENERY_TURN, SCENERY_TILT, 1.0),
        View::Solid if viewport.has_vista => (facing + orbit.turn(), orbit.tilt_from(VISTA_TILT), 1.0),
        View::Solid => (facing + orbit.turn(), (tilt + orbit.tilt()).max(0.0), 1.0),
    };
    let posed = Lens { variant, turn, facing, tilt, depth, ..default() };
    if on_end {
        // The bowls take no room from the board, so on a narrow screen they are off its sides.
        let half = grid_half_size(variant) + ON_END_MARGIN;
        let corners = [-half.x, half.x].map(|x| [-half.y, half.y].map(|z| Vec3::new(x, 0.0, z))).concat();
        return Lens {
            bowls: Bowls::in_front(variant, BOWL_RADII[2]),
            ..posed.fitted(&corners, viewport.area)
        };
    }
    let right_margin = if orbit.turn() == 0.0 { RIGHT_MARGIN } else { LEFT_MARGIN };
    let outer = outer_half_size(variant);
    let grid = grid_half_size(variant).x + MARGIN_BY_TILT * orbit.tilt().max(0.0) * depth;
    // Edge to edge, the frame may run off the screen's sides, but never under the text above and below.
    let (left, right, rim) = if viewport.edge_to_edge {
        (grid + LEFT_MARGIN, grid + right_margin, 0.0)
    } else {
        (outer.x, outer.x, FRAME_HEIGHT)
    };
    let rightwards = if near == Side::Black { -1.0 } else { 1.0 };
    let corners =
        [-left, right].map(|x| [-outer.y, outer.y].map(|z| Vec3::new(x * rightwards, rim, z))).concat();
    let alone = posed.fitted(&corners, viewport.area);
    let with_bowls = |(bowls, room): (Bowls, f32)| {
        let outline: Vec<Vec3> = corners.iter().copied().chain(bowls.outline()).collect();
        let area =
            Rect::from_center_size(viewport.area.center(), viewport.area.size() + Vec2::Y * 2.0 * room);
        let fitted = posed.fitted(&outline, area);
        let scale = fitted.scale.min(alone.scale);
        Lens {
            bowls,
            scale,
            centre: area.center() + (fitted.centre - area.center()) * scale / fitted.scale,
            ..posed
        }
    };
    // The small boards have few stones to hold.
    let radii = BOWL_RADII.into_iter().filter(|&radius| (0.17 * outer.y..0.34 * outer.y).contains(&radius));
    let choices = radii.flat_map(|radius| {
        [(Bowls::at_the_end(variant, radius), 0.0), (Bowls::in_front(variant, radius), viewport.bowl_room)]
    });
    let worth = |lens: &Lens| lens.scale * (1.0 + WORTH_OF_A_BOWL * lens.bowls.radius);
    choices.map(with_bowls).max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(alone)
}

pub(super) fn move_lens(
    viewport: Res<Viewport>,
    settings: Res<Settings>,
    orbit: Res<Orbit>,
    view: Res<BoardView>,
    host: Res<Host>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut lens: ResMut<Lens>,
    mut pace: ResMut<Pace>,
    choreography: Res<Choreography>,
    mut last_size: Local<(Vec2, u32)>,
    mut near: Local<Option<Side>>,
) {
    if viewport.area.is_empty() {
        return;
    }
    // The layout follows a resize by a few frames, and the board must keep up with it, not glide.
    let (size, frames_since_resize) = &mut *last_size;
    *frames_since_resize = if *size == window.size() { frames_since_resize.saturating_add(1) } else { 0 };
    *size = window.size();

    // A board that turns to each player waits until the turn has been seen.
    if !choreography.is_acting() {
        *near = None;
    }
    let near = *near.get_or_insert(view.near);
    let mut wanted = wanted_lens(&viewport, &settings, *orbit, &view, near);
    if !settings.motion_is_reduced(&host) {
        wanted.scale *= 1.0 + PUSH * choreography.tally().map_or(0.0, |tally| tally.excitement());
    }
    if *lens == wanted {
        return;
    }
    pace.keep_drawing();
    let angles = Vec3::new(wanted.turn - lens.turn, wanted.tilt - lens.tilt, wanted.depth - lens.depth);
    let pixels = (wanted.centre - lens.centre).extend((wanted.scale - lens.scale) * 4.0);
    let arrived =
        angles.length() < 0.003 && lens.bowls.distance(wanted.bowls) < 0.02 && pixels.length() < 0.7;
    if arrived
        || settings.motion_is_reduced(&host)
        || *frames_since_resize < 4
        || wanted.variant != lens.variant
    {
        *lens = wanted;
        return;
    }
    let part = 1.0 - (-GLIDE_RATE * settings.speed.factor() * pace.step(&time)).exp();
    *lens = Lens {
        turn: lens.turn.lerp(wanted.turn, part),
        facing: lens.facing.lerp(wanted.facing, part),
        bowls: lens.bowls.lerp(wanted.bowls, part),
        tilt: lens.tilt.lerp(wanted.tilt, part),
        depth: lens.depth.lerp(wanted.depth, part),
        centre: lens.centre.lerp(wanted.centre, part),
        scale: lens.scale.lerp(wanted.scale, part),
        ..wanted
    };
}

pub(super) fn follow_lens(
    lens: Res<Lens>,
    surroundings: Res<Surroundings>,
    window: Single<Ref<Window>>,
    camera: Single<(&mut Camera, &mut Projection, &mut Transform, &mut Msaa)>,
) {
    if !(lens.is_changed() || surroundings.is_changed() || window.is_changed()) || lens.scale == 0.0 {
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
    camera.clear_color = Light::ground(*surroundings).into();
    // In 2D the shaders smooth every edge themselves.
    msaa.set_if_neq(if lens.is_flat() || surroundings.is_plain { Msaa::Off } else { Msaa::Sample4 });
}
