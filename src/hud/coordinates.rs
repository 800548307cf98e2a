//! Where the files' letters and the ranks' numbers go, clear of the stones from any angle.

use bevy::prelude::*;
use fanorona_engine::Point;

use crate::view::{FIELD_MARGIN, FRAME_HEIGHT, Lens, Orbit, STONE_HEIGHT, STONE_RADIUS, place};

/// From the outer points.
const OFFSET: f32 = 0.52;
/// More, for each radian of tilt past the usual: in perspective the stones lean outwards.
const LEAN: f32 = 0.16;
/// In pixels, of the smallest, with no air round it.
const SMALLEST_LETTER: Vec2 = Vec2::new(6.0, 8.0);
/// In pixels, of the smallest, which on a small and tilted board needs more room than that.
const HALF_A_LETTER: f32 = 6.0;

pub struct Coordinate {
    pub text: String,
    /// In the window's logical pixels.
    pub centre: Vec2,
}

/// Along the bottom and the left as the player sees them. A stone hides what is behind it, so once the camera has
/// swung away from the left edge, the right one is used.
pub fn coordinates(lens: &Lens) -> Vec<Coordinate> {
    let on_plane = |outwards: IVec2| Vec3::new(outwards.x as f32, 0.0, -outwards.y as f32);
    let left = lens.board_direction(IVec2::NEG_X);
    let left_is_far = (lens.rotation() * Vec3::Z).dot(on_plane(left)) < -0.05;
    let mut coordinates = Vec::new();
    let near = lens.board_direction(IVec2::Y);
    for outwards in [near, if left_is_far { -left } else { left }] {
        let reach = |point: &Point| IVec2::new(point.file().into(), point.rank().into()).dot(outwards);
        let edge = lens.variant.points().iter().map(|point| reach(&point)).max();
        for point in lens.variant.points().iter().filter(|point| Some(reach(point)) == edge) {
            let name = point.to_string();
            let (file, rank) = name.split_at(1);
            let Some(centre) = beside(lens, place(lens.variant, point), on_plane(outwards), outwards == near)
            else {
                return Vec::new();
            };
            coordinates
                .push(Coordinate { text: if outwards.x == 0 { file } else { rank }.to_owned(), centre });
        }
    }
    coordinates
}

/// `None` for one on the near edge that would run into the frame, as on a very small board.
fn beside(lens: &Lens, point: Vec3, outwards: Vec3, is_near_edge: bool) -> Option<Vec2> {
    let at = |offset: f32| lens.project(point + outwards * offset);
    let step = at(1.0) - at(0.0);
    let rim = lens.project(point.with_y(STONE_HEIGHT) + outwards * STONE_RADIUS);
    let past_the_rim = ((rim - at(0.0)).dot(step.normalize()) + HALF_A_LETTER) / step.length();
    if !is_near_edge {
        return Some(at(past_the_rim.max(OFFSET + LEAN * (lens.tilt - Orbit::USUAL_TILT).max(0.0))));
    }
    // Seen from low down, the frame hides the last of the field.
    let frame = lens.project(point.with_y(FRAME_HEIGHT) + outwards * FIELD_MARGIN);
    let half_height = (SMALLEST_LETTER.y / 2.0).max(lens.scale * 0.07);
    let furthest = ((frame - at(0.0)).dot(step.normalize()) - half_height) / step.length();
    let half_a_letter = SMALLEST_LETTER.dot(step.normalize().abs()) / 2.0;
    let nearest = past_the_rim - (HALF_A_LETTER - half_a_letter) / step.length();
    (nearest <= furthest).then(|| at(past_the_rim.max(OFFSET).min(furthest)))
}
