//! The format of `assets/places/*.ron`. Lengths are in steps of the board, and angles in radians. The player sits
//! towards +z, with +x on the right and +y up. A colour is sRGB, written `0xRRGGBB`.

use std::{collections::BTreeMap, sync::LazyLock};

use fanorona_sound::Soundscape;
use serde::Deserialize;

use super::BoardLook;
use crate::base::Place;

impl Place {
    pub fn data(self) -> &'static PlaceData {
        static DATA: LazyLock<[PlaceData; Place::ALL.len()]> = LazyLock::new(|| {
            Place::ALL
                .map(|place| ron::from_str(place.ron()).unwrap_or_else(|error| panic!("{place:?}: {error}")))
        });
        &DATA[self as usize]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlaceData {
    pub board: BoardLook,
    #[serde(with = "SoundscapeName")]
    pub sound: Soundscape,
    pub light: Lighting,
    /// What lies round the board in 2D.
    pub background: u32,
    /// Behind its landmark, where it is chosen: the sky, the horizon and the land.
    pub postcard: [u32; 3],
    /// The colour and opacity of the puff where a stone is taken.
    pub dust: (u32, f32),
    pub white: StoneMaterial,
    pub black: StoneMaterial,
    pub materials: BTreeMap<String, PropMaterial>,
    /// Shapes for a lathe: a number of sides, then radii and heights from the top's centre outwards and down.
    pub profiles: BTreeMap<String, (u8, Vec<(f32, f32)>)>,
    pub ground: Ground,
    /// Tall ones go behind and to the sides. The bowls may be at either end, the near left or the far right.
    pub things: Vec<Thing>,
}

#[derive(Deserialize)]
#[serde(remote = "Soundscape")]
enum SoundscapeName {
    Veranda,
    Rock,
    Palace,
}

/// `light.wgsl` says what these do. The three colours are linear, and may pass 1.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lighting {
    pub towards: [f32; 3],
    pub falloff: f32,
    pub sun: [f32; 3],
    pub shade: [f32; 3],
    pub bounce: [f32; 3],
    pub has_shutters: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoneMaterial {
    /// Dark and light.
    pub colours: [u32; 2],
    pub flash: u32,
    pub polish: f32,
    pub veins: f32,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PropMaterial {
    /// Dark and light.
    pub colours: [u32; 2],
    pub speckle: f32,
    pub gloss: f32,
    pub metal: f32,
    pub glow: f32,
    /// It bends in the breeze, more the higher it stands on its own foot.
    pub sways: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Ground {
    /// It ends this far behind the board.
    Floor { behind: f32 },
    /// Its edge is `margin` beyond the board, and grown with the material `grass`. `slope` gives heights at multiples
    /// of the way to the edge.
    Hilltop { margin: [f32; 2], slope: Vec<(f32, f32)>, grass: String },
}

/// It stands at `anchor` plus `offset`, so that it suits every board: the anchor `(1, -1)` is the far right corner.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Thing {
    pub anchor: [f32; 2],
    pub offset: [f32; 2],
    pub parts: Vec<Part>,
    /// The radius and height of what casts it. Lumps and pebbles have their own.
    pub shadow: Option<(f32, f32)>,
    /// The radius and height of each halo.
    pub glows: Vec<(f32, f32)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub material: String,
    #[serde(default)]
    pub at: [f32; 3],
    pub shape: Shape,
}

/// A leaf's `size` is its width and length, and `lean` is from the upright.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[rustfmt::skip]
pub enum Shape {
    Block { size: [f32; 3] },
    Lathe { profile: String, scale: f32, #[serde(default)] tilt: f32 },
    /// Copies of a profile, each out of line by up to `jitter`.
    Row { profile: String, count: u8, step: [f32; 3], #[serde(default)] jitter: f32 },
    Lump { half_size: [f32; 3] },
    /// Strewn about, each at a distance and of a radius within these ranges.
    Pebbles { count: u8, distance: (f32, f32), radius: (f32, f32) },
    Leaf { size: [f32; 2], heading: f32, lean: f32 },
    Tuft { size: [f32; 2], leaves: u8, lean: f32 },
}
