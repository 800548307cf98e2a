//! Moving air: a band of noise that swells and flutters.

use crate::{
    BLOCK,
    filter::Filter,
    random::{Drift, Random},
};

/// Pairs are for a lull and for the height of a gust.
pub struct Wind {
    pub hertz: [f32; 2],
    pub level: [f32; 2],
    /// Of the band, as a share of its pitch.
    pub width: f32,
    /// The share of the level that a flutter takes away, and about how many seconds one lasts.
    pub flutter: (f32, f32),
}

pub struct Air {
    wind: &'static Wind,
    flutter: Drift,
    band: Filter,
    /// Takes off the hiss that the band lets through.
    top: Filter,
    level: f32,
}

impl Air {
    pub fn new(wind: &'static Wind) -> Self {
        let flutter = Drift::new(wind.flutter.1);
        Self { wind, flutter, band: Filter::default(), top: Filter::default(), level: 0.0 }
    }

    pub fn add_to(&mut self, block: &mut [f32; BLOCK], gust: f32, random: &mut Random) {
        let in_gust = |[lull, height]: [f32; 2]| lull + (height - lull) * gust * gust;
        let Wind { hertz, level, width, flutter: (depth, _) } = *self.wind;
        self.band.tune(in_gust(hertz), width);
        self.top.tune(1.8 * in_gust(hertz), 1.4);
        let aim = in_gust(level) * (1.0 - depth * self.flutter.next_block(random));
        let step = (aim - self.level) / BLOCK as f32;
        for sample in block {
            self.level += step;
            *sample += self.level * self.top.low(self.band.band(random.noise()));
        }
    }
}
