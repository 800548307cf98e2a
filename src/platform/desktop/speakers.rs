//! Sound through Bevy's mixer, which has a thread of its own. With no audio device it plays nothing, and nothing is lost.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source},
    prelude::*,
};
use fanorona_sound::RATE;

use crate::{
    base::Phase,
    sound::{Background, Effects, Track},
};

/// The part of the way to its loudness that a track goes with each sample.
const FADE: f32 = 3.0 / RATE as f32;
const INAUDIBLE: f32 = 0.002;

pub(super) fn plugin(app: &mut App) {
    let play = (drop_unplayed, play_effects, play_background).chain();
    app.add_audio_source::<Sound>().add_systems(Update, play.after(Phase::Show));
}

/// With no device these never start, and would pile up.
fn drop_unplayed(
    unplayed: Query<Entity, (With<AudioPlayer<Sound>>, Without<AudioSink>)>,
    mut commands: Commands,
) {
    for entity in unplayed {
        commands.entity(entity).despawn();
    }
}

fn play_effects(mut effects: Effects, mut sounds: ResMut<Assets<Sound>>, mut commands: Commands) {
    for (samples, gains) in effects.take() {
        Sound::play(samples.into_iter(), gains, &mut sounds, &mut commands);
    }
}

fn play_background(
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
            Sound::play(fader.apply(track.samples()), [1.0; 2], &mut sounds, &mut commands);
        }
    }
}

/// The loudness that a playing track heads for, as the bits of a number. At zero it ends.
#[derive(Clone, Default)]
struct Fader(Arc<AtomicU32>);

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

/// It is played once.
#[derive(Asset, TypePath)]
struct Sound(Mutex<Samples>);

/// Left and right by turns.
#[derive(Default)]
struct Samples(Option<Box<dyn Iterator<Item = f32> + Send + Sync>>);

impl Sound {
    fn play(
        samples: impl Iterator<Item = f32> + Send + Sync + 'static,
        gains: [f32; 2],
        sounds: &mut Assets<Self>,
        commands: &mut Commands,
    ) {
        let stereo = samples.flat_map(move |sample| gains.map(|gain| sample * gain));
        let sound = sounds.add(Self(Mutex::new(Samples(Some(Box::new(stereo))))));
        commands.spawn((AudioPlayer(sound), PlaybackSettings::DESPAWN));
    }
}

impl Decodable for Sound {
    type Decoder = Samples;

    fn decoder(&self) -> Samples {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.as_mut()?.next()
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
