//! The place in an exercise, kept so that it outlives a reload.

use bevy::prelude::*;
use fanorona_engine::{Game, Turn};
use serde::{Deserialize, Serialize};

use super::{Attempt, AttemptState, SCREEN, Series, Source};
use crate::{
    base::{Navigation, Notice},
    storage::Library,
    view::WorkBoard,
};

#[derive(Message, Clone, Serialize, Deserialize)]
pub(super) struct PracticeBookmark {
    pub source: Source,
    game: Game,
    tried_from: usize,
    is_solved: bool,
    hint: Option<Turn>,
    rating_change: Option<i32>,
    #[serde(default)]
    has_outcome: bool,
    #[serde(default)]
    pub series: Option<Series>,
}

impl Attempt {
    pub(super) fn keep_place(&self, library: &mut Library) {
        let bookmark = self.bookmark();
        library.set_bookmark(SCREEN, &bookmark);
        match &self.series {
            Some(series) if series.is_over() => library.end_series(),
            Some(_) => library.keep_series(&bookmark),
            None => {}
        }
    }

    /// A wrong try is left out.
    fn bookmark(&self) -> PracticeBookmark {
        let Self { tried_from, rating_change, has_outcome, .. } = *self;
        let mut game = self.board.game().clone();
        if matches!(self.state, AttemptState::Wrong(_)) {
            game.truncate(tried_from);
        }
        PracticeBookmark {
            source: self.source.clone(),
            game,
            tried_from,
            is_solved: self.state == AttemptState::Solved,
            hint: self.hint.clone(),
            rating_change,
            has_outcome,
            series: self.series.clone(),
        }
    }

    /// Unless a new release has changed the exercise.
    pub(super) fn return_to(&mut self, bookmark: PracticeBookmark) {
        let (start, PracticeBookmark { game, tried_from, hint, rating_change, .. }) =
            (self.exercise.start(), &bookmark);
        self.has_outcome = bookmark.has_outcome;
        if (game.rules(), game.start()) == (start.rules(), start.start())
            && game.turns().starts_with(start.turns())
        {
            self.board = WorkBoard::new(game.clone());
            (self.tried_from, self.hint, self.rating_change) = (*tried_from, hint.clone(), *rating_change);
            self.look_up_proof();
            if bookmark.is_solved {
                self.show_solved();
            }
        }
    }
}

/// Says where to find a series that has been left part of the way through.
pub(super) fn tell_of_series(
    navigation: Res<Navigation>,
    attempt: Option<Res<Attempt>>,
    mut notices: MessageWriter<Notice>,
    mut was_on_show: Local<bool>,
) {
    let is_on_show = navigation.screen() == SCREEN;
    let is_left = std::mem::replace(&mut *was_on_show, is_on_show) && !is_on_show;
    let series = attempt.as_ref().and_then(|attempt| attempt.series.as_ref());
    if is_left && series.is_some_and(|series| !series.results.is_empty() && !series.is_over()) {
        notices.write(Notice(phrase!("series-kept")));
    }
}
