//! Hands any stream of samples to Bevy's mixer.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};
use fanorona_sound::RATE;

/// It is played once.
#[derive(Asset, TypePath)]
pub(super) struct Sound(Mutex<Samples>);

#[derive(Default)]
pub(super) struct Samples(Option<Box<dyn Iterator<Item = f32> + Send + Sync>>);

impl Sound {
    pub fn play(
        samples: impl Iterator<Item = f32> + Send + Sync + 'static,
        sounds: &mut Assets<Self>,
        commands: &mut Commands,
    ) {
        let sound = sounds.add(Self(Mutex::new(Samples(Some(Box::new(samples))))));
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
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
