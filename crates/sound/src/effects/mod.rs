//! Sounds that answer something in the game.

mod jingles;
mod mix;
mod stones;
mod voices;

use mix::Mix;
pub use voices::{Intonation, Voice};

use crate::{Bowl, Timbre, reverb::Reverb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    PickUp,
    /// A stone is set down.
    Knock,
    /// `link` counts the captures already made in this turn.
    Capture {
        link: usize,
        stones: usize,
    },
    /// One stone lands in a bowl that already holds `held`.
    Bowl {
        held: usize,
    },
    Button,
    Refusal,
    /// One tick.
    LowClock,
    /// An exercise's reward.
    Solved,
    PersonalBest,
    Star,
    Win,
    Loss,
    Draw,
    Unlock,
    /// The last opponent is beaten.
    Ending,
    /// A character makes a remark.
    Voice(Voice, Intonation),
}

/// The samples of an effect. Give each playing a new seed, and no two are alike.
pub fn effect(effect: Effect, timbre: Timbre, seed: u64) -> Vec<f32> {
    let mut mix = Mix::new(seed);
    match effect {
        Effect::PickUp => stones::pick_up(&mut mix, timbre),
        Effect::Knock => stones::knock(&mut mix, timbre),
        Effect::Capture { link, stones } => {
            jingles::capture(&mut mix, link, stones);
            stones::scatter(&mut mix, timbre, stones);
        }
        Effect::Bowl { held } => stones::land(&mut mix, timbre, held),
        Effect::Button => stones::button(&mut mix),
        Effect::Refusal => stones::refusal(&mut mix),
        Effect::LowClock => stones::tick(&mut mix),
        Effect::Solved => jingles::SOLVED.play(&mut mix),
        Effect::PersonalBest => jingles::PERSONAL_BEST.play(&mut mix),
        Effect::Star => {
            jingles::STAR.play(&mut mix);
            stones::stamp(&mut mix);
        }
        Effect::Win => jingles::WIN.play(&mut mix),
        Effect::Loss => jingles::LOSS.play(&mut mix),
        Effect::Draw => jingles::DRAW.play(&mut mix),
        Effect::Unlock => jingles::UNLOCK.play(&mut mix),
        Effect::Ending => jingles::ENDING.play(&mut mix),
        Effect::Voice(voice, intonation) => voices::speak(&mut mix, voice, intonation),
    }
    if timbre.bowl == Bowl::Wooden {
        // A voice stops at once, where everything else dies away, so its echo needs room after it.
        let seconds = if matches!(effect, Effect::Voice(..)) { 1.4 } else { 0.4 };
        Reverb::new(0.5, 0.1).echo(mix.lasting_at_least(seconds));
    }
    mix.finish(peak(effect))
}

/// The most that each may reach. They leave room for a whole chain to sound at once.
fn peak(effect: Effect) -> f32 {
    match effect {
        Effect::Button => 0.05,
        Effect::PickUp => 0.08,
        Effect::Voice(..) => 0.1,
        Effect::Bowl { .. } | Effect::LowClock => 0.14,
        Effect::Solved | Effect::Refusal | Effect::Loss | Effect::Draw => 0.18,
        Effect::PersonalBest | Effect::Star => 0.2,
        Effect::Capture { stones, .. } => 0.17 + 0.02 * stones.min(5) as f32,
        Effect::Win | Effect::Unlock => 0.25,
        Effect::Knock => 0.32,
        Effect::Ending => 0.34,
    }
}
