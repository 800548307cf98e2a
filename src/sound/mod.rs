//! What is heard and felt. With no audio device Bevy plays nothing, and nothing is lost.

mod background;
mod cues;
mod effects;
mod source;
mod vibration;

use bevy::{
    audio::{AddAudioSource, AudioPlugin},
    prelude::*,
};

pub use self::background::{Background, Track};
use self::source::Sound;
use crate::base::{Phase, Settings};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Background>();
    app.add_systems(
        Update,
        (cues::cue_refusals, cues::cue_pick_ups, cues::cue_low_clock).in_set(Phase::Show),
    );
    app.add_systems(Update, (vibration::vibrate, background::choose).after(Phase::Show));
    if app.is_plugin_added::<AudioPlugin>() {
        let systems = (drop_unplayed, effects::play, background::play).chain();
        app.add_audio_source::<Sound>().add_systems(Update, systems.after(background::choose));
    }
}

/// Squared, because loudness is heard on a curve.
fn loudness(settings: &Settings) -> f32 {
    (f32::from(settings.volume_percent.min(100)) / 100.0).powi(2) * f32::from(!settings.muted)
}

/// With no device these never start, and would pile up.
fn drop_unplayed(
    unplayed: Query<Entity, (With<AudioPlayer<Sound>>, Without<AudioSink>)>,
    mut commands: Commands,
) {
    unplayed.iter().for_each(|entity| commands.entity(entity).despawn());
}
