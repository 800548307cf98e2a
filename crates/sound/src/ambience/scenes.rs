//! What is heard on each soundscape.

use super::{air::Wind, singer::Song};

pub struct Scene {
    /// About how many seconds a gust takes to rise or fall.
    pub gust: f32,
    pub draughts: [Wind; 2],
    pub songs: &'static [Song],
}

pub const VERANDA: Scene = Scene {
    gust: 4.5,
    draughts: [
        // The breeze.
        Wind { hertz: [280.0, 460.0], level: [0.032, 0.07], width: 1.3, flutter: (0.2, 0.9) },
        // Leaves.
        Wind { hertz: [2200.0, 3200.0], level: [0.003, 0.02], width: 1.2, flutter: (0.65, 0.06) },
    ],
    songs: &[
        // A dove.
        Song {
            call: &[
                ([470.0, 530.0, 500.0], 0.22, 0.06),
                ([480.0, 560.0, 450.0], 0.6, 0.18),
                ([460.0, 490.0, 430.0], 0.34, 0.9),
            ],
            calls: 3,
            rest: (12.0, 34.0),
            level: 0.01,
            freedom: 0.05,
        },
        // Something small, in the eaves.
        Song {
            call: &[([3300.0, 4500.0, 3900.0], 0.08, 0.16)],
            calls: 5,
            rest: (5.0, 19.0),
            level: 0.006,
            freedom: 0.14,
        },
        // A warbler.
        Song {
            call: &[
                ([2300.0, 2900.0, 2800.0], 0.13, 0.04),
                ([3300.0, 2700.0, 2500.0], 0.11, 0.05),
                ([2100.0, 2400.0, 3100.0], 0.16, 0.07),
                ([2900.0, 3000.0, 2300.0], 0.2, 0.5),
            ],
            calls: 2,
            rest: (11.0, 31.0),
            level: 0.006,
            freedom: 0.12,
        },
    ],
};

pub const ROCK: Scene = Scene {
    gust: 5.5,
    draughts: [
        // The wind.
        Wind { hertz: [190.0, 430.0], level: [0.05, 0.11], width: 1.4, flutter: (0.3, 0.7) },
        // Its whistle over the stone.
        Wind { hertz: [620.0, 1050.0], level: [0.008, 0.11], width: 0.12, flutter: (0.6, 1.3) },
    ],
    songs: &[
        // A kite, far out over the valley.
        Song {
            call: &[([1900.0, 2350.0, 1750.0], 0.75, 0.9)],
            calls: 2,
            rest: (22.0, 55.0),
            level: 0.006,
            freedom: 0.07,
        },
        // A lark.
        Song {
            call: &[
                ([3500.0, 4000.0, 4300.0], 0.07, 0.03),
                ([4200.0, 3500.0, 3300.0], 0.06, 0.03),
                ([3000.0, 3700.0, 3200.0], 0.1, 0.07),
            ],
            calls: 5,
            rest: (10.0, 28.0),
            level: 0.0045,
            freedom: 0.2,
        },
        // Two whistles, the second lower.
        Song {
            call: &[([2500.0, 2750.0, 2700.0], 0.26, 0.1), ([2250.0, 2200.0, 2100.0], 0.36, 1.1)],
            calls: 3,
            rest: (14.0, 36.0),
            level: 0.0045,
            freedom: 0.06,
        },
    ],
};

pub const PALACE: Scene = Scene {
    gust: 3.0,
    draughts: [
        // The room.
        Wind { hertz: [105.0, 115.0], level: [0.07, 0.08], width: 1.0, flutter: (0.1, 2.0) },
        // The lamp's flame.
        Wind { hertz: [260.0, 380.0], level: [0.016, 0.07], width: 1.0, flutter: (0.8, 0.07) },
    ],
    // Three crickets, each at its own pitch and pace.
    songs: &[
        Song {
            call: &[
                ([4300.0, 4250.0, 4150.0], 0.024, 0.01),
                ([4300.0, 4250.0, 4150.0], 0.026, 0.01),
                ([4300.0, 4250.0, 4100.0], 0.028, 0.52),
            ],
            calls: 24,
            rest: (3.0, 11.0),
            level: 0.006,
            freedom: 0.015,
        },
        Song {
            call: &[([3750.0, 3700.0, 3620.0], 0.028, 0.014), ([3750.0, 3700.0, 3600.0], 0.03, 0.78)],
            calls: 18,
            rest: (2.0, 9.0),
            level: 0.0045,
            freedom: 0.015,
        },
        Song {
            call: &[([2750.0, 2720.0, 2680.0], 0.02, 0.006)],
            calls: 110,
            rest: (2.0, 8.0),
            level: 0.002,
            freedom: 0.01,
        },
    ],
};
