//! What exercises are made from. The site has to fetch most of it first.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_coach::{DRILLS, Puzzles, lessons, opening_exercise};
use fanorona_engine::Tables;

use super::{Attempt, Source};
use crate::{
    base::{Download, Host, SharedTree},
    storage::Library,
};

/// They are read once, when first wanted.
#[derive(Resource, Default)]
pub(super) struct SharedPuzzles(Option<Puzzles>);

impl SharedPuzzles {
    pub fn get(&mut self, host: &Host) -> Option<&Puzzles> {
        if self.0.is_none() {
            self.0 = String::from_utf8_lossy(&host.downloaded.0(Download::Puzzles)?).parse().ok();
        }
        self.0.as_ref()
    }
}

#[derive(SystemParam)]
pub(super) struct ExerciseData<'w, 's> {
    pub library: ResMut<'w, Library>,
    host: Res<'w, Host>,
    tree: ResMut<'w, SharedTree>,
    puzzles: ResMut<'w, SharedPuzzles>,
    tables: Local<'s, Option<Tables>>,
}

impl Source {
    pub(super) fn needs(&self) -> Option<Download> {
        match self {
            Self::Puzzle { .. } => Some(Download::Puzzles),
            Self::Drill { .. } => Some(Download::Tables),
            Self::Opening { .. } => Some(Download::Openings),
            Self::Lesson { .. } | Self::Moment(_) => None,
        }
    }
}

impl ExerciseData<'_, '_> {
    pub fn has(&mut self, download: Download) -> bool {
        let bytes = || self.host.downloaded.0(download);
        match download {
            Download::Tables => {
                *self.tables = self.tables.take().or_else(|| Tables::from_bytes(bytes()?).ok());
                self.tables.is_some()
            }
            Download::Openings => self.tree.get(&self.host).is_some(),
            _ => self.puzzles.get(&self.host).is_some(),
        }
    }

    pub fn puzzles(&self) -> Option<&Puzzles> {
        self.puzzles.0.as_ref()
    }

    /// `None` if the exercise is gone, with its game or in a new release.
    pub fn attempt_at(&mut self, source: &Source) -> Option<Attempt> {
        let (mut puzzle, mut mistake) = (None, None);
        let exercise = match *source {
            Source::Lesson { lesson, task } => lessons().get(lesson)?.tasks.get(task)?.exercise.clone(),
            Source::Puzzle { id, .. } => puzzle.insert(self.puzzles()?.find(id)?.clone()).exercise(),
            Source::Drill { drill, seed } => DRILLS.get(drill)?.exercise(self.tables.as_ref()?, seed)?,
            Source::Moment(retry) => {
                let kept = self.library.try_review(retry.game).ok()??;
                mistake = kept.game.turns().get(retry.turn).cloned();
                kept.review.retry(&kept.game, retry.turn)?
            }
            Source::Opening { ref from, side, seed } => opening_exercise(
                self.tree.get(&self.host)?,
                from,
                from.position().side_to_move() != side,
                seed,
            )?,
        };
        let mut attempt = Attempt::new(source.clone(), exercise);
        (attempt.puzzle, attempt.mistake) = (puzzle, mistake);
        Some(attempt)
    }
}
