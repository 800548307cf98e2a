//! The mapping between the board and the screen. Picking uses it, and the camera copies it.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use fanorona_engine::{Point, Variant};

use super::{
    Bowls,
    geometry::{STONE_HEIGHT, place},
};

/// The camera's distance in the 3D view. Going to 2D it retreats to infinity.
pub const EYE_DISTANCE: f32 = 17.0;
/// Further than this from every point, a press is off the board.
const REACH: f32 = 0.8;

/// How far the player has turned (x) and tilted (y) the 3D view, in radians.
#[derive(Resource, Debug, Default, Clone, Copy, PartialEq)]
pub struct Orbit(Vec2);

impl Orbit {
    pub const USUAL_TILT: f32 = 0.5;
    const MOST_TILT: f32 = 1.05;
    /// Under an eighth of a circle, so that the arrow keys keep their meaning.
    const MOST_TURN: f32 = 0.6;

    pub fn nudge(&mut self, by: Vec2) {
        let least = Vec2::new(-Self::MOST_TURN, -Self::USUAL_TILT);
        self.0 = (self.0 - by).clamp(least, Vec2::new(Self::MOST_TURN, Self::MOST_TILT - Self::USUAL_TILT));
    }

    pub fn turn(self) -> f32 {
        self.0.x
    }

    pub fn tilt(self) -> f32 {
        self.0.y
    }

    /// The whole tilt of a view that rests at `resting`, with the same range as the usual one.
    pub fn tilt_from(self, resting: f32) -> f32 {
        let share = if self.0.y > 0.0 {
            (Self::MOST_TILT - resting) / (Self::MOST_TILT - Self::USUAL_TILT)
        } else {
            resting / Self::USUAL_TILT
        };
        resting + self.0.y * share
    }
}

#[derive(Resource, Debug, Clone, Copy, PartialEq, Default)]
pub struct Lens {
    pub variant: Variant,
    /// Radians about the vertical: 0 has White's side at the bottom.
    pub turn: f32,
    /// The part of that which is the board's own turn. The surroundings turn with it, and so stay where they are seen.
    pub facing: f32,
    /// Radians from straight down.
    pub tilt: f32,
    /// 1 in the 3D view, 0 in the 2D one.
    pub depth: f32,
    /// Where the board's centre is on screen, in logical pixels.
    pub centre: Vec2,
    /// Logical pixels between neighbouring points at the centre.
    pub scale: f32,
    pub bowls: Bowls,
}

impl Lens {
    pub fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.turn) * Quat::from_rotation_x(self.tilt - FRAC_PI_2)
    }

    pub fn is_flat(&self) -> bool {
        self.depth < 0.02
    }

    fn convergence(&self) -> f32 {
        self.depth / EYE_DISTANCE
    }

    pub fn project(&self, position: Vec3) -> Vec2 {
        let seen = self.rotation().inverse() * position;
        self.centre + Vec2::new(seen.x, -seen.y) * self.scale / (1.0 - seen.z * self.convergence())
    }

    pub fn project_point(&self, point: Point) -> Vec2 {
        self.project(place(self.variant, point))
    }

    /// What lies under a screen position, half-way up a stone so that tops and targets are both fair to hit.
    pub fn on_plane(&self, screen: Vec2) -> Vec3 {
        let seen = (screen - self.centre) / self.scale * Vec2::new(1.0, -1.0);
        let through = self.rotation() * seen.extend(0.0);
        let along = self.rotation() * (seen * self.convergence()).extend(-1.0);
        // Above the horizon the ray never lands; the clamp sends it far off the board.
        (through + along * (STONE_HEIGHT / 2.0 - through.y) / along.y.min(-0.01)).with_y(0.0)
    }

    pub fn nearest_point(&self, screen: Vec2) -> Option<Point> {
        let position = self.on_plane(screen);
        let distance = |point: &Point| place(self.variant, *point).distance(position);
        let nearest = self.variant.points().iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|point| distance(point) < REACH)
    }

    /// A direction on screen, as files and ranks.
    pub fn board_direction(&self, screen: IVec2) -> IVec2 {
        let quarters = (self.turn / FRAC_PI_2).round() as i32;
        (0..quarters.rem_euclid(4)).fold(IVec2::new(screen.x, -screen.y), |direction, _| direction.perp())
    }

    /// This lens, moved and scaled so that the given positions just fill an area.
    pub fn fitted(self, positions: &[Vec3], area: Rect) -> Self {
        let unit = Self { centre: Vec2::ZERO, scale: 1.0, ..self };
        let bounds = positions
            .iter()
            .fold(Rect::EMPTY, |bounds, &position| bounds.union_point(unit.project(position)));
        let scale = (area.size() / bounds.size()).min_element().max(1.0);
        Self { centre: area.center() - bounds.center() * scale, scale, ..self }
    }
}
