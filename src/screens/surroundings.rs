//! Chooses the place that is shown.

use bevy::prelude::*;
use fanorona_engine::Side;

use crate::{
    base::{Pace, Place, Quality, Settings},
    board::FrameRate,
    rules::Progress,
    view::{BoardLook, BoardView, Surroundings},
};

/// The player's own choice, or else where the opponent plays, but never a place that has yet to be won.
pub(super) fn choose(
    settings: Res<Settings>,
    progress: Res<Progress>,
    view: Res<BoardView>,
    frame_rate: Res<FrameRate>,
    mut surroundings: ResMut<Surroundings>,
    mut pace: ResMut<Pace>,
) {
    let levels = Side::ALL.into_iter().filter_map(|side| view.players[side].computer?.level());
    let furthest = progress.furthest_place();
    let place = settings.place.or(levels.max().map(Place::of)).unwrap_or(furthest).min(furthest);
    let is_plain =
        settings.quality == Quality::Low || settings.quality == Quality::Automatic && frame_rate.is_slow();
    if surroundings.set_if_neq(Surroundings {
        place,
        board: BoardLook::of(settings.material, place),
        stones: settings.stones.filter(|&set| progress.has_stones(set)),
        is_plain,
    }) {
        pace.keep_drawing();
    }
}
