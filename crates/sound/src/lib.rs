//! The game's effects, music and ambience, all made in code. `docs/sound.md` describes them.
//!
//! Everything is mono at [`RATE`], follows from its seed, and is already at its level in the mix.
//!
//! ```
//! use fanorona_sound::{Ambience, Effect, Music, RATE, Soundscape, effect};
//!
//! let knock = effect(Effect::Knock, Soundscape::Rock.timbre(true), 7);
//! assert!(knock.len() < RATE as usize);
//! let mut behind = Music::new(7).zip(Ambience::new(Soundscape::Rock, 7)).take(RATE as usize);
//! assert!(behind.all(|(music, ambience)| (music + ambience).abs() < 0.25));
//! ```

mod ambience;
mod effects;
mod filter;
mod music;
mod random;
mod reverb;
mod valiha;

pub use ambience::Ambience;
pub use effects::{Effect, Intonation, Voice, effect};
pub use music::Music;

/// Samples a second.
pub const RATE: u32 = 44_100;
const SECOND: f32 = RATE as f32;
/// Sound is made this many samples at a time, and whatever changes slowly changes only between blocks.
const BLOCK: usize = 128;
const BLOCK_SECONDS: f32 = BLOCK as f32 / SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Soundscape {
    /// A raffia mat on a veranda, in the afternoon.
    Veranda,
    /// A hilltop at dawn.
    Rock,
    /// A royal room by lamplight.
    Palace,
}

impl Soundscape {
    pub const ALL: [Self; 3] = [Self::Veranda, Self::Rock, Self::Palace];

    /// With the soundscape's own board and bowls.
    pub fn timbre(self, dark_stone: bool) -> Timbre {
        let (board, bowl) = match self {
            Self::Veranda => (BoardTimbre::LightWood, Bowl::Woven),
            Self::Rock => (BoardTimbre::Granite, Bowl::Stone),
            Self::Palace => (BoardTimbre::Rosewood, Bowl::Wooden),
        };
        Timbre { board, bowl, dark_stone }
    }
}

/// What the things on the table are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Timbre {
    pub board: BoardTimbre,
    pub bowl: Bowl,
    /// A dark stone sounds lower and duller than a light one.
    pub dark_stone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardTimbre {
    LightWood,
    Rosewood,
    Granite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bowl {
    Woven,
    Stone,
    /// These stand in the palace, so with them every effect has the room's reverberation.
    Wooden,
}

fn samples(seconds: f32) -> usize {
    (seconds * SECOND) as usize
}
