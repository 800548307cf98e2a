//! The engine's work for a study: the review, and the live lines.

use bevy::prelude::*;
use fanorona_coach::departure;
use fanorona_engine::{Analysis, Game, Rules, Score, Turn};
use fanorona_worker::{Job, JobReply};

use super::{Mode, REPORT, Study};
use crate::{
    ai::{Answer, JobId, Thinker},
    base::{Delivery, Download, Host, Navigation, PlatformRequest, SharedTree},
    storage::{KeptReview, Learning, Library},
};

const ARROWS: usize = 3;

#[derive(Debug, PartialEq)]
pub enum ReviewState {
    None,
    Running { id: JobId, percent: usize },
    Done(KeptReview),
}

impl ReviewState {
    pub(super) fn cancel(&mut self, thinker: &mut Thinker) {
        if let Self::Running { id, .. } = *self {
            thinker.cancel(id);
            *self = Self::None;
        }
    }
}

/// What is known so far of the position on the analysis board, for the side to move.
#[derive(Resource, Default)]
pub struct Evaluation {
    pub analysis: Analysis,
    /// In an ending that the tables hold: every turn, best first.
    pub exact_scores: Vec<(Turn, Score)>,
    search: Option<(JobId, Game)>,
}

impl Evaluation {
    pub fn best_turns(&self) -> Vec<&Turn> {
        let searched = self.analysis.lines.iter().filter_map(|line| line.turns.first());
        self.exact_scores.iter().map(|(turn, _)| turn).chain(searched).take(ARROWS).collect()
    }

    fn cancel(&mut self, thinker: &mut Thinker) {
        if let Some((id, _)) = std::mem::take(self).search {
            thinker.cancel(id);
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
    mut learning: ResMut<Learning>,
    mut navigation: ResMut<Navigation>,
) {
    for Answer { id, reply } in answers.read() {
        let analysing = evaluation.search.as_ref().is_some_and(|(asked, _)| asked == id);
        let reviewing = matches!(study.review, ReviewState::Running { id: asked, .. } if asked == *id);
        match reply.clone() {
            JobReply::Analysis(analysis) if analysing => evaluation.analysis = analysis,
            JobReply::ExactScores(exact_scores) if analysing => evaluation.exact_scores = exact_scores,
            JobReply::Reviewing { done, total } if reviewing => {
                study.review = ReviewState::Running { id: *id, percent: 100 * done / total.max(1) };
            }
            JobReply::Review(review) if reviewing => {
                let kept = KeptReview { game: study.game.clone(), review };
                library.save_review(study.source.id, &kept);
                learning.notebook.note_review(&study.source, &kept);
                study.take_review(kept);
                if study.mode == Mode::Replay && navigation.dialog().is_none() {
                    navigation.open(REPORT);
                }
            }
            _ => {}
        }
    }
}

impl Study {
    pub(super) fn take_review(&mut self, kept: KeptReview) {
        let own = self.source.lone_person();
        let sides = own.map_or(vec![self.near, self.near.other()], |own| vec![own]);
        self.highlight = sides.into_iter().find_map(|side| kept.review.highlight(&self.game, side));
        self.key_moments = kept.review.key_moments(&self.game, own);
        (self.costs, self.review) = (kept.costs(own), ReviewState::Done(kept));
        self.set_node(self.node);
    }
}

/// The report does without it until the tree is here.
pub(super) fn find_departure(
    mut deliveries: MessageReader<Delivery>,
    navigation: Res<Navigation>,
    host: Res<Host>,
    mut tree: ResMut<SharedTree>,
    mut study: ResMut<Study>,
    mut platform: MessageWriter<PlatformRequest>,
) {
    let has_come =
        deliveries.read().filter(|&delivery| *delivery == Delivery::Fetched(Download::Openings)).count() > 0;
    let could_be_in_it = study.game.rules() == Rules::STANDARD && study.source.is_from_the_set_up();
    if could_be_in_it && navigation.is_open(REPORT) && (navigation.is_changed() || has_come) {
        match tree.get(&host) {
            Some(tree) => study.departure = departure(&tree, &study.game),
            None if has_come => {}
            None => _ = platform.write(PlatformRequest::Fetch(Download::Openings)),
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
