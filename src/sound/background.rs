//! The music and the place's ambience, which fade in and out and never end by themselves.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::prelude::*;
use fanorona_sound::{Ambience, Music, RATE};

use super::{loudness, source::Sound};
use crate::{
    base::{Host, Navigation, Place, Screen, Settings, random},
    view::Surroundings,
};

/// The part of the way to its loudness that a track goes with each sample.
const FADE: f32 = 3.0 / RATE as f32;
const INAUDIBLE: f32 = 0.002;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Track {
    Music,
    Ambience(Place),
}

/// What should be heard, and how loud. In silence it is empty, so that nothing is computed.
#[derive(Resource, Debug, Default, PartialEq, Deref)]
pub struct Background(Vec<(Track, f32)>);

pub(super) fn choose(
    settings: Res<Settings>,
    surroundings: Res<Surroundings>,
    navigation: Res<Navigation>,
    host: Res<Host>,
    window: Single<&Window>,
    mut background: ResMut<Background>,
) {
    // On a phone the page itself falls silent when it is hidden.
    let loudness = loudness(&settings) * f32::from(window.focused || host.touch_first);
    let has_music = settings.music_in_games || navigation.screen() == Screen::HOME;
    let tracks = [
        (Track::Music, settings.music_percent * u16::from(has_music)),
        (Track::Ambience(surroundings.place), settings.ambience_percent),
    ];
    let tracks = tracks.map(|(track, percent)| (track, loudness * f32::from(percent.min(100)) / 100.0));
    background.set_if_neq(Background(tracks.into_iter().filter(|&(_, loudness)| loudness > 0.0).collect()));
}

/// The loudness that a playing track heads for, as the bits of a number. At zero it ends.
#[derive(Clone, Default)]
pub(super) struct Fader(Arc<AtomicU32>);

impl Fader {
    fn set(&self, loudness: f32) {
        self.0.store(loudness.to_bits(), Ordering::Relaxed);
    }

    fn apply(self, samples: impl Iterator<Item = f32>) -> impl Iterator<Item = f32> {
        samples.scan(0.0, move |loudness: &mut f32, sample| {
            let wanted = f32::from_bits(self.0.load(Ordering::Relaxed));
            *loudness += (wanted - *loudness) * FADE;
            (wanted > 0.0 || *loudness > INAUDIBLE).then_some(sample * *loudness)
        })
    }
}

pub(super) fn play(
    background: Res<Background>,
    mut sounds: ResMut<Assets<Sound>>,
    mut playing: Local<Vec<(Track, Fader)>>,
    mut commands: Commands,
) {
    playing.retain(|(track, fader)| {
        let wanted = background.iter().find(|(wanted, _)| wanted == track);
        fader.set(wanted.map_or(0.0, |&(_, loudness)| loudness));
        wanted.is_some()
    });
    for &(track, loudness) in background.iter() {
        if playing.iter().all(|(other, _)| *other != track) {
            let fader = Fader::default();
            fader.set(loudness);
            playing.push((track, fader.clone()));
            match track {
                Track::Music => Sound::play(fader.apply(Music::new(random())), &mut sounds, &mut commands),
                Track::Ambience(place) => {
                    Sound::play(
                        fader.apply(Ambience::new(place.data().sound, random())),
                        &mut sounds,
                        &mut commands,
                    );
                }
            }
        }
    }
}
