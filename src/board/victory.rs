//! A win, shown on the board: light runs along its lines from the last step, and the winner's stones leap as it passes.

use bevy::prelude::*;
use fanorona_engine::{Point, Side, Step, Variant};

use super::{
    choreography::Moment,
    stones::{Flight, Home, Stone},
};
use crate::view::place;

/// Of the light, in steps a second, and how many steps of line it lights at once.
const SPEED: f32 = 7.5;
const WIDTH: f32 = 2.2;
const LEAP_SECONDS: f32 = 0.6;

#[derive(Debug, Clone, Copy)]
pub(super) struct Victory {
    pub winner: Side,
    variant: Variant,
    origin: Vec3,
    pub seconds: f32,
}

impl Victory {
    pub const SECONDS: f32 = 1.7;
    /// With reduced motion, the winner's stones only glow.
    pub const STILL_SECONDS: f32 = 0.8;

    pub fn new(winner: Side, variant: Variant, last_step: Option<Point>) -> Self {
        Self {
            winner,
            variant,
            origin: last_step.map_or(Vec3::ZERO, |point| place(variant, point)),
            seconds: 0.0,
        }
    }

    /// With the light past the whole board.
    pub fn still(self) -> Self {
        Self { seconds: Self::SECONDS, ..self }
    }

    fn reaches(self, at: Vec3) -> f32 {
        at.distance(self.origin) / SPEED
    }

    pub fn has_reached(self, point: Point) -> bool {
        self.reaches(place(self.variant, point)) <= self.seconds
    }

    /// Each with how brightly, from 0 to 1.
    pub fn lit_lines(self) -> impl Iterator<Item = (Step, f32)> {
        let points = self.variant.points();
        let lines =
            points.iter().flat_map(move |from| points.iter().map(move |to| Step { from, to, capture: None }));
        lines.filter(move |step| step.from < step.to && self.variant.joins(step.from, step.to)).filter_map(
            move |step| {
                let middle = place(self.variant, step.from).midpoint(place(self.variant, step.to));
                let passed = (self.seconds - self.reaches(middle)) * SPEED / WIDTH;
                (0.0..1.0).contains(&passed).then_some((step, 1.0 - passed))
            },
        )
    }

    /// Sends the winner's stones up, and adds the sparks that they throw if there are to be any.
    pub fn leap(self, stones: &mut [Mut<Stone>], mut sparks: Option<&mut Vec<(f32, Moment)>>) {
        for stone in stones.iter_mut().filter(|stone| stone.side == self.winner) {
            let home @ Home::Board(point) = stone.home else { continue };
            let at = place(self.variant, point);
            let delay = self.reaches(at);
            stone.send(home, Flight { delay, seconds: LEAP_SECONDS, height: 1.0, ..default() });
            if let Some(moments) = &mut sparks {
                moments.push((delay, Moment::Sparks(at)));
            }
        }
    }
}
