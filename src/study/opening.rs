//! Takes a game up for study, or goes back to the last.

use bevy::prelude::*;

use super::{Mode, ReviewState, SCREEN, Study, bookmark::Bookmark};
use crate::{
    ai::Thinker,
    base::{Navigation, Screen},
    requests::{PickUp, StudyRequest},
    rules::{Amendment, GameKind},
    storage::Games,
};

pub(super) fn take_requests(
    mut requests: MessageReader<StudyRequest>,
    mut pick_ups: MessageReader<PickUp>,
    mut last: Option<ResMut<Study>>,
    mut games: Games,
    mut thinker: ResMut<Thinker>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    let bookmark: Option<Bookmark> = pick_ups.read().last().and_then(|_| games.library.bookmark(SCREEN));
    let resumed = bookmark.as_ref().map(|bookmark| StudyRequest::Return(bookmark.game));
    let Some(request) = requests.read().last().or(resumed.as_ref()) else { return };
    let source = match (request, &mut last) {
        (StudyRequest::Return(id), Some(study)) if study.source.id == *id => {
            let node = study.node;
            study.go_to(node);
            return navigation.go(SCREEN);
        }
        (StudyRequest::Return(id), _) => games.library.game(*id),
        (StudyRequest::Replay(record) | StudyRequest::Review(record) | StudyRequest::Analyse(record), _) => {
            Some(*record.clone())
        }
    };
    let Some(source) = source else { return navigation.go(Screen::HOME) };
    last.iter_mut().for_each(|study| study.review.cancel(&mut thinker));
    // Even a replay leads on to the engine.
    if source.kind == GameKind::Ladder && source.is_unfinished() {
        games.amend(&source, Amendment::Helped);
    }
    let review = games.library.review(&source).map_or(ReviewState::None, ReviewState::Done);
    let mut study = Study { review, ..Study::of(source) };
    match request {
        StudyRequest::Review(_) => study.start_review(&mut thinker),
        StudyRequest::Analyse(_) => {
            study.node = study.played[study.game.turns().len()];
            study.set_mode(Mode::Analysis);
        }
        StudyRequest::Replay(_) | StudyRequest::Return(_) => {
            bookmark.iter().for_each(|place| study.return_to(place))
        }
    }
    commands.insert_resource(study);
    navigation.go(SCREEN);
}
