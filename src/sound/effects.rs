//! Plays each cue, as the board, the bowls and the stones in use would sound.

use bevy::prelude::*;
use fanorona_engine::Side;
use fanorona_sound::{BoardTimbre, Effect, Timbre, effect};

use super::{loudness, source::Sound};
use crate::{
    base::Settings,
    view::{BoardLook, Cue, Surroundings},
};

fn effect_of(cue: Cue) -> Effect {
    match cue {
        Cue::PickUp(_) => Effect::PickUp,
        Cue::Step(_) => Effect::Knock,
        Cue::Capture { link, stones } => Effect::Capture { link, stones },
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
    }
}

fn timbre_of(cue: Cue, surroundings: Surroundings) -> Timbre {
    let is_dark = matches!(
        cue,
        Cue::PickUp(Side::Black) | Cue::Step(Side::Black) | Cue::Bowl { side: Side::Black, .. }
    );
    let board = match surroundings.board {
        BoardLook::Pale | BoardLook::Contrast => BoardTimbre::LightWood,
        BoardLook::Inlaid | BoardLook::Rosewood => BoardTimbre::Rosewood,
        BoardLook::Bedrock | BoardLook::Granite => BoardTimbre::Granite,
    };
    Timbre { board, ..surroundings.place.data().sound.timbre(is_dark) }
}

pub(super) fn play(
    mut cues: MessageReader<Cue>,
    settings: Res<Settings>,
    surroundings: Res<Surroundings>,
    mut sounds: ResMut<Assets<Sound>>,
    mut played: Local<u64>,
    mut commands: Commands,
) {
    let loudness = loudness(&settings);
    if loudness == 0.0 {
        return cues.clear();
    }
    for &cue in cues.read() {
        *played += 1;
        let samples = effect(effect_of(cue), timbre_of(cue, *surroundings), *played);
        Sound::play(samples.into_iter().map(move |sample| sample * loudness), &mut sounds, &mut commands);
    }
}
