//! The engine's work for a study: the review, and the live lines.

use bevy::prelude::*;
use fanorona_engine::{Analysis, Game, Turn, Verdict};
use fanorona_worker::{Job, Reply};

use super::{Mode, Study};
use crate::{
    ai::{Answer, Thinker, Ticket},
    storage::{KeptReview, Library},
};

const ARROWS: usize = 3;

#[derive(Debug, PartialEq)]
pub enum ReviewState {
    None,
    Running { ticket: Ticket, percent: usize },
    Done(KeptReview),
}

impl ReviewState {
    pub(super) fn cancel(&mut self, thinker: &mut Thinker) {
        if let Self::Running { ticket, .. } = *self {
            thinker.cancel(ticket);
            *self = Self::None;
        }
    }
}

/// What is known so far of the position on the analysis board, for the side to move.
#[derive(Resource, Default)]
pub struct Evaluation {
    pub analysis: Analysis,
    /// In an ending that the tables hold: every turn, best first.
    pub verdicts: Vec<(Turn, Verdict)>,
    search: Option<(Ticket, Game)>,
}

impl Evaluation {
    pub fn best_turns(&self) -> Vec<&Turn> {
        let searched = self.analysis.lines.iter().filter_map(|line| line.turns.first());
        self.verdicts.iter().map(|(turn, _)| turn).chain(searched).take(ARROWS).collect()
    }

    fn cancel(&mut self, thinker: &mut Thinker) {
        if let Some((ticket, _)) = std::mem::take(self).search {
            thinker.cancel(ticket);
        }
    }
}

pub(super) fn keep_analysing(
    study: Res<Study>,
    mut evaluation: ResMut<Evaluation>,
    mut thinker: ResMut<Thinker>,
) {
    let wanted = Some(study.shown()).filter(|game| study.mode == Mode::Analysis && game.outcome().is_none());
    if evaluation.search.as_ref().map(|(_, game)| game) != wanted {
        evaluation.cancel(&mut thinker);
        evaluation.search = wanted.map(|game| (thinker.ask(Job::Analyse(game.clone())), game.clone()));
    }
}

pub(super) fn take_answers(
    mut answers: MessageReader<Answer>,
    mut study: ResMut<Study>,
    mut evaluation: ResMut<Evaluation>,
    mut library: ResMut<Library>,
) {
    for Answer { ticket, reply } in answers.read() {
        let analysing = evaluation.search.as_ref().is_some_and(|(asked, _)| asked == ticket);
        let reviewing =
            matches!(study.review, ReviewState::Running { ticket: asked, .. } if asked == *ticket);
        match reply.clone() {
            Reply::Analysis(analysis) if analysing => evaluation.analysis = analysis,
            Reply::Verdicts(verdicts) if analysing => evaluation.verdicts = verdicts,
            Reply::Reviewing { done, total } if reviewing => {
                study.review = ReviewState::Running { ticket: *ticket, percent: 100 * done / total.max(1) };
            }
            Reply::Review(review) if reviewing => {
                let kept = KeptReview { game: study.game.clone(), review };
                library.save_review(study.source.id, &kept);
                study.review = ReviewState::Done(kept);
            }
            _ => {}
        }
    }
}

pub(super) fn cancel_all(
    mut study: ResMut<Study>,
    mut evaluation: ResMut<Evaluation>,
    mut thinker: ResMut<Thinker>,
) {
    study.review.cancel(&mut thinker);
    evaluation.cancel(&mut thinker);
}
