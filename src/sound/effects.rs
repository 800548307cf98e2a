//! Each cue, as the board, the bowls and the stones in use would sound, and from where.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::{Side, Variant};
use fanorona_portraits::Expression;
use fanorona_sound::{BoardTimbre, Effect, Intonation, Timbre, Voice, effect};

use super::loudness;
use crate::{
    base::Settings,
    view::{BoardLook, Cue, Lens, Surroundings, outer_half_size, place},
};

/// Even the furthest stone is heard in both ears.
const MOST_LOWERED: f32 = 0.8;

fn effect_of(cue: Cue) -> Effect {
    match cue {
        Cue::PickUp(..) => Effect::PickUp,
        Cue::Step(..) => Effect::Knock,
        Cue::Capture { link, stones, .. } => Effect::Capture { link, stones },
        Cue::Bowl { held, .. } => Effect::Bowl { held },
        Cue::Button => Effect::Button,
        Cue::Refusal => Effect::Refusal,
        Cue::LowClock => Effect::LowClock,
        Cue::Solved => Effect::Solved,
        Cue::PersonalBest => Effect::PersonalBest,
        Cue::Star => Effect::Star,
        Cue::Win => Effect::Win,
        Cue::Loss => Effect::Loss,
        Cue::Draw => Effect::Draw,
        Cue::Unlock => Effect::Unlock,
        Cue::Ending => Effect::Ending,
        Cue::Voice(level, mood) => {
            let intonation = match mood {
                Expression::Pleased => Intonation::Rising,
                Expression::Dismayed => Intonation::Falling,
                Expression::Calm | Expression::Blink | Expression::Thinking => Intonation::Level,
            };
            Effect::Voice(Voice::ALL[level as usize], intonation)
        }
    }
}

fn timbre_of(cue: Cue, surroundings: Surroundings) -> Timbre {
    let is_dark = matches!(
        cue,
        Cue::PickUp(Side::Black, _) | Cue::Step(Side::Black, _) | Cue::Bowl { side: Side::Black, .. }
    );
    let board = match surroundings.board {
        BoardLook::Pale | BoardLook::Contrast => BoardTimbre::LightWood,
        BoardLook::Inlaid | BoardLook::Rosewood => BoardTimbre::Rosewood,
        BoardLook::Bedrock | BoardLook::Granite => BoardTimbre::Granite,
    };
    Timbre { board, ..surroundings.place.data().sound.timbre(is_dark) }
}

/// How loud it is on the left and on the right, by where the player sees its cause.
pub fn balance(cue: Cue, lens: &Lens) -> [f32; 2] {
    let at = match cue {
        Cue::PickUp(_, at) | Cue::Step(_, at) | Cue::Capture { at, .. } => place(lens.variant, at),
        Cue::Bowl { side, .. } => lens.bowls.centre(side.other()),
        _ => return [1.0; 2],
    };
    let across = (lens.rotation().inverse() * at).x / outer_half_size(Variant::Tsivy).x;
    // Neither side is raised, since the levels leave no room for it.
    [across, -across].map(|away| 1.0 - away.clamp(0.0, 1.0) * MOST_LOWERED)
}

#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    cues: MessageReader<'w, 's, Cue>,
    settings: Res<'w, Settings>,
    surroundings: Res<'w, Surroundings>,
    lens: Res<'w, Lens>,
    played: Local<'s, u64>,
}

impl Effects<'_, '_> {
    /// The samples of each that is to begin now, with its [`balance`].
    pub fn take(&mut self) -> Vec<(Vec<f32>, [f32; 2])> {
        let loudness = loudness(&self.settings);
        let audible = self.cues.read().filter(|_| loudness > 0.0);
        let make = |&cue: &Cue| {
            *self.played += 1;
            let samples = effect(effect_of(cue), timbre_of(cue, *self.surroundings), *self.played);
            (samples.into_iter().map(|sample| sample * loudness).collect(), balance(cue, &self.lens))
        };
        audible.map(make).collect()
    }
}
