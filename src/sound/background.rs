//! The music and the place's ambience.

use bevy::prelude::*;
use fanorona_sound::{Ambience, Music};

use super::loudness;
use crate::{
    base::{Host, Navigation, Place, Screen, Settings, random},
    view::Surroundings,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Track {
    Music,
    Ambience(Place),
}

impl Track {
    /// They never end, and are different each time.
    pub fn samples(self) -> Box<dyn Iterator<Item = f32> + Send + Sync> {
        match self {
            Self::Music => Box::new(Music::new(random())),
            Self::Ambience(place) => Box::new(Ambience::new(place.data().sound, random())),
        }
    }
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
