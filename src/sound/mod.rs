//! What is to be heard and felt. Each platform has its own speakers, which read [`Effects`] and the [`Background`].

mod background;
mod cues;
mod effects;
mod vibration;

use bevy::prelude::*;

pub use self::{
    background::{Background, Track},
    effects::{Effects, balance},
};
use crate::base::{Phase, Settings};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Background>();
    app.add_systems(
        Update,
        (cues::cue_refusals, cues::cue_pick_ups, cues::cue_low_clock).in_set(Phase::Show),
    );
    app.add_systems(Update, (vibration::vibrate, background::choose).after(Phase::Show));
}

/// Squared, because loudness is heard on a curve.
fn loudness(settings: &Settings) -> f32 {
    (f32::from(settings.volume_percent.min(100)) / 100.0).powi(2) * f32::from(!settings.muted)
}
