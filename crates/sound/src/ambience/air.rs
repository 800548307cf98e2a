//! Moving air: a band of noise that swells and flutters.

use crate::{
    BLOCK,
    chance::{Chance, Drift},
    filter::Filter,
};

/// Pairs are for a lull and for the height of a gust.
pub struct Draught {
    pub hertz: [f32; 2],
    pub level: [f32; 2],
    /// Of the band, as a share of its pitch.
    pub width: f32,
    /// The share of the level that a flutter takes away, and about how many seconds one lasts.
    pub flutter: (f32, f32),
}

pub struct Air {
    draught: &'static Draught,
    flutter: Drift,
    band: Filter,
    /// Takes off the hiss that the band lets through.
    top: Filter,
    level: f32,
}

impl Air {
    pub fn new(draught: &'static Draught) -> Self {
        let flutter = Drift::new(draught.flutter.1);
        Self { draught, flutter, band: Filter::default(), top: Filter::default(), level: 0.0 }
    }

    pub fn add_to(&mut self, block: &mut [f32; BLOCK], gust: f32, chance: &mut Chance) {
        let in_gust = |[lull, height]: [f32; 2]| lull + (height - lull) * gust * gust;
        let Draught { hertz, level, width, flutter: (depth, _) } = *self.draught;
        self.band.tune(in_gust(hertz), width);
        self.top.tune(1.8 * in_gust(hertz), 1.4);
        let aim = in_gust(level) * (1.0 - depth * self.flutter.next_block(chance));
        let step = (aim - self.level) / BLOCK as f32;
        for sample in block {
            self.level += step;
            *sample += self.level * self.top.low(self.band.band(chance.noise()));
        }
    }
}
