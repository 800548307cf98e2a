//! Works out results, the best chain, days and mistakes from games that were saved before those were kept.

use bevy::prelude::*;

use super::{
    Learning, Library, MistakeLog,
    keys::{LEARNING, PROGRESS, RECOUNTED},
};
use crate::{
    base::{Budget, Pace},
    rules::{GameId, Progress},
};

#[derive(Default)]
pub(super) struct Recount {
    unseen: Vec<GameId>,
    /// Kept apart until it is whole, so that it is saved once.
    found: Progress,
    notebook: MistakeLog,
    /// A game could not be read, so the next start tries again.
    is_partial: bool,
}

impl Library {
    /// For when such games have arrived in a backup.
    pub fn ask_for_recount(&mut self) {
        self.remove(RECOUNTED);
        self.may_need_recount = true;
    }
}

pub(super) fn recount(
    mut library: ResMut<Library>,
    mut progress: ResMut<Progress>,
    mut learning: ResMut<Learning>,
    mut pace: ResMut<Pace>,
    mut recount: Local<Recount>,
) {
    if std::mem::take(&mut library.may_need_recount) && library.try_read::<bool>(RECOUNTED) == Ok(None) {
        *recount = Recount { unseen: library.game_ids(), found: progress.clone(), ..default() };
    }
    if recount.unseen.is_empty() {
        return;
    }
    pace.keep_time();
    let mut budget = Budget::default();
    while budget.spend()
        && let Some(id) = recount.unseen.pop()
    {
        let record = library.try_game(id);
        recount.is_partial |= record.is_err();
        let Ok(Some(record)) = record else { continue };
        recount.found.note_saved(&record);
        if let Some(kept) = library.review(&record) {
            recount.notebook.note_review(&record, &kept);
        }
    }
    if recount.unseen.is_empty() {
        progress.add(&std::mem::take(&mut recount.found));
        library.add_to(&*progress);
        learning.notebook.merge(&std::mem::take(&mut recount.notebook));
        library.add_to(&*learning);
        if !recount.is_partial {
            library.write_after(RECOUNTED, &true, &[PROGRESS, LEARNING]);
        }
        pace.keep_drawing();
    }
}
