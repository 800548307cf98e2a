//! Takes a game up for study, or goes back to the last.

use bevy::prelude::*;

use super::{Mode, REPORT, REVIEW_END, SCREEN, Study, bookmark::StudyBookmark};
use crate::{
    ai::Thinker,
    base::{Navigation, Screen},
    requests::StudyRequest,
    rules::{Amendment, GameKind, GameRecord},
    storage::Games,
};

pub(super) fn take_requests(
    mut requests: MessageReader<StudyRequest>,
    mut bookmarks: MessageReader<StudyBookmark>,
    mut last: Option<ResMut<Study>>,
    mut games: Games,
    mut thinker: ResMut<Thinker>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    let (request, bookmark) = (requests.read().last(), bookmarks.read().last());
    let source = match (request, bookmark) {
        (
            Some(StudyRequest::Replay(record) | StudyRequest::Review(record) | StudyRequest::Analyse(record)),
            _,
        ) => Some(*record.clone()),
        (Some(StudyRequest::Return { retried, .. }), _) => {
            let is_retried = |source: &GameRecord| source.id == retried.game;
            games
                .library
                .game(retried.game)
                .or(last.as_ref().map(|study| study.source.clone()).filter(is_retried))
        }
        (None, Some(bookmark)) => games.library.game(bookmark.game),
        (None, None) => return,
    };
    let Some(source) = source else { return navigation.go(Screen::HOME) };
    if let Some(study) = &mut last {
        study.review.cancel(&mut thinker);
    }
    // Even a replay leads on to the engine.
    if source.opponent().is_some() && source.kind != GameKind::Imported && source.is_unfinished() {
        games.amend(&source, Amendment::Helped);
    }
    let kept = games.library.review(&source);
    let mut study = Study::of(source);
    if let Some(kept) = kept {
        study.take_review(kept);
    }
    navigation.go(SCREEN);
    match request {
        Some(StudyRequest::Review(_)) if study.finished_review().is_some() => navigation.open(REPORT),
        Some(StudyRequest::Review(_)) => study.start_review(&mut thinker),
        Some(StudyRequest::Analyse(_)) => {
            study.node = study.played[study.game.turns().len()];
            study.set_mode(Mode::Analysis);
        }
        Some(&StudyRequest::Return { retried, goes_on }) => {
            let place = study.key_moments.iter().position(|&index| index == retried.turn);
            let place = place.filter(|_| retried.is_key_moment);
            study.look_at(retried.turn, place);
            match place {
                None => study.set_mode(Mode::Replay),
                Some(place) if goes_on && !study.go_to_key_moment(place + 1) => navigation.open(REVIEW_END),
                Some(_) => {}
            }
        }
        Some(StudyRequest::Replay(_)) | None => {
            if let Some(bookmark) = bookmark {
                study.return_to(bookmark);
            }
        }
    }
    commands.insert_resource(study);
}
