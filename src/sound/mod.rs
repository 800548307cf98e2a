//! Wood, stone and a plucked valiha. With no audio device Bevy plays nothing, and nothing is lost.

mod synth;
mod vibration;

use bevy::{
    audio::{AddAudioSource, AudioPlugin, Volume},
    platform::collections::HashMap,
    prelude::*,
};

pub use self::synth::{Clip, RATE};
use crate::{
    base::{Phase, Settings},
    view::{Cue, Refused},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, sound_refusals.in_set(Phase::Show))
        .add_systems(Update, vibration::vibrate.after(Phase::Show));
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>().add_systems(Update, play_cues.after(Phase::Show));
    }
}

fn sound_refusals(mut refusals: MessageReader<Refused>, mut cues: MessageWriter<Cue>) {
    cues.write_batch(refusals.read().map(|_| Cue::Refusal));
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    settings: Res<Settings>,
    unplayed: Query<Entity, (With<AudioPlayer<Clip>>, Without<AudioSink>)>,
    mut clips: ResMut<Assets<Clip>>,
    mut made: Local<HashMap<Cue, Handle<Clip>>>,
    mut commands: Commands,
) {
    // With no device these never start, and would pile up.
    for entity in &unplayed {
        commands.entity(entity).despawn();
    }
    // Squared, because loudness is heard on a curve.
    let volume = Volume::Linear((f32::from(settings.volume_percent.min(100)) / 100.0).powi(2));
    for &cue in cues.read().filter(|_| !settings.muted) {
        let clip = made.entry(cue).or_insert_with(|| clips.add(Clip::of(cue))).clone();
        commands.spawn((AudioPlayer(clip), PlaybackSettings::DESPAWN.with_volume(volume)));
    }
}
