//! Filters that shape noise.

use std::f32::consts::PI;

use crate::SECOND;

/// A state-variable filter, which stays smooth and stable while it is retuned.
#[derive(Default)]
pub struct Filter {
    turn: f32,
    width: f32,
    scale: f32,
    memory: [f32; 2],
}

impl Filter {
    /// `width` is that of the band, as a share of `hertz`. At 1.4 the low side is flat.
    pub fn new(hertz: f32, width: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(hertz, width);
        filter
    }

    pub fn tune(&mut self, hertz: f32, width: f32) {
        let angle = PI * hertz / SECOND;
        // Near enough to the tangent for noise, and much cheaper.
        self.turn = angle + angle * angle * angle / 3.0;
        self.width = width;
        self.scale = 1.0 / (1.0 + self.turn * (self.turn + width));
    }

    pub fn band(&mut self, input: f32) -> f32 {
        self.step(input).0 * self.width
    }

    pub fn low(&mut self, input: f32) -> f32 {
        self.step(input).1
    }

    fn step(&mut self, input: f32) -> (f32, f32) {
        let band = self.scale * (self.memory[0] + self.turn * (input - self.memory[1]));
        let low = self.memory[1] + self.turn * band;
        self.memory = [2.0 * band - self.memory[0], 2.0 * low - self.memory[1]];
        (band, low)
    }
}
