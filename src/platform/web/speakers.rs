//! Sound through the page. All of it is handed over ahead of time, so the browser plays on through a slow frame.

use bevy::prelude::*;
use fanorona_sound::RATE;

use super::page;
use crate::{
    base::Pace,
    sound::{Background, Effects, Track},
};

/// More than the loop sleeps while it plays, with room for a frame of two seconds on top.
const SECONDS_AHEAD: f64 = 3.5;
const PIECE: usize = RATE as usize;

pub(super) struct Stream {
    id: u32,
    track: Track,
    loudness: f32,
    samples: Box<dyn Iterator<Item = f32> + Send + Sync>,
}

pub(super) fn play_effects(mut effects: Effects) {
    for (samples, [left, right]) in effects.take() {
        page::play_effect(&samples, left, right);
    }
}

pub(super) fn play_background(
    background: Res<Background>,
    mut playing: Local<Vec<Stream>>,
    mut begun: Local<u32>,
    mut pace: ResMut<Pace>,
) {
    for &(track, _) in background.iter() {
        if playing.iter().all(|stream| stream.track != track) {
            *begun += 1;
            playing.push(Stream { id: *begun, track, loudness: 0.0, samples: track.samples() });
        }
    }
    for stream in playing.iter_mut() {
        let wanted = background
            .iter()
            .find(|(track, _)| *track == stream.track)
            .map_or(0.0, |&(_, loudness)| loudness);
        if std::mem::replace(&mut stream.loudness, wanted) != wanted {
            page::fade_stream(stream.id, wanted);
        }
        while wanted > 0.0 && page::seconds_queued(stream.id) < SECONDS_AHEAD {
            page::queue_sound(stream.id, &stream.samples.by_ref().take(PIECE).collect::<Vec<_>>());
        }
    }
    playing.retain(|stream| stream.loudness > 0.0);
    if !playing.is_empty() {
        pace.count_seconds();
    }
}
