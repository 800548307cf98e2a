//! The engine's work for a study: the review, and the live lines.

use bevy::prelude::*;
use fanorona_coach::departure;
use fanorona_engine::{Analysis, Game, Rules, Turn, Verdict};
use fanorona_worker::{Job, Reply};

use super::{Mode, REPORT, Study};
use crate::{
    ai::{Answer, Thinker, Ticket},
    base::{Delivery, Download, Errand, Host, Navigation, SharedTree},
    storage::{KeptReview, Learning, Library},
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
    mut learning: ResMut<Learning>,
    mut navigation: ResMut<Navigation>,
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
        self.find = sides.into_iter().find_map(|side| kept.review.best_find(&self.game, side));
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
    mut errands: MessageWriter<Errand>,
) {
    let has_come =
        deliveries.read().filter(|&delivery| *delivery == Delivery::Fetched(Download::Openings)).count() > 0;
    let could_be_in_it = study.game.rules() == Rules::STANDARD && study.source.is_from_the_set_up();
    if could_be_in_it && navigation.is_open(REPORT) && (navigation.is_changed() || has_come) {
        match tree.get(&host) {
            Some(tree) => study.departure = departure(&tree, &study.game),
            None if has_come => {}
            None => _ = errands.write(Errand::Fetch(Download::Openings)),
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
