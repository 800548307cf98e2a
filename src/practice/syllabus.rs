//! Which exercise is set, and which follows it.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::Datelike;
use fanorona_coach::{DRILLS, Exercise, lessons, next_puzzle, puzzle_of_the_day};
use fanorona_engine::Tables;

use super::{Attempt, Learning, Practice, PracticeCommand, Source, Standing};
use crate::{
    inbox::Delivery,
    navigation::{Dialog, Navigator, Screen},
    notice::Notice,
    phrase,
    platform::Portal,
    rules::Seeds,
    study::{Study, StudyCommand},
};

/// The player's own date, as a count of days.
pub fn today() -> u32 {
    chrono::Local::now().num_days_from_ce().unsigned_abs()
}

#[derive(SystemParam)]
pub(super) struct Syllabus<'w, 's> {
    practice: ResMut<'w, Practice>,
    learning: Res<'w, Learning>,
    study: Res<'w, Study>,
    seeds: ResMut<'w, Seeds>,
    navigator: Navigator<'w>,
    portal: Portal<'w>,
    study_commands: MessageWriter<'w, StudyCommand>,
    tables: Local<'s, Option<Tables>>,
    /// The drill that was chosen before the tables had arrived, and the dialog it was chosen in.
    waiting: Local<'s, Option<(usize, Option<Dialog>)>>,
}

pub(super) fn obey(
    mut commands: MessageReader<PracticeCommand>,
    mut deliveries: MessageReader<Delivery>,
    mut syllabus: Syllabus,
    mut notices: MessageWriter<Notice>,
) {
    for delivery in deliveries.read() {
        let Delivery::Tables(bytes) = delivery else { continue };
        *syllabus.tables = Tables::from_bytes(bytes.clone()).ok();
        match (syllabus.waiting.take(), syllabus.tables.is_some()) {
            (Some((drill, dialog)), true) if dialog == syllabus.navigator.dialogs.top() => {
                syllabus.obey(PracticeCommand::Drill(drill))
            }
            (_, false) => _ = notices.write(Notice(phrase!("tables-unavailable"))),
            (_, true) => {}
        }
    }
    for &command in commands.read() {
        syllabus.obey(command);
    }
}

impl Syllabus<'_, '_> {
    fn obey(&mut self, command: PracticeCommand) {
        match command {
            PracticeCommand::Lesson(index) => {
                let lesson = &lessons()[index];
                self.set_task(index, self.learning.tasks_done(lesson) % lesson.tasks.len());
            }
            PracticeCommand::Puzzle(theme) => {
                let is_tried = |id| self.learning.puzzles_tried.contains(&id);
                let puzzle = next_puzzle(self.learning.rating.points, theme, &is_tried, self.seeds.take());
                self.set(Source::Puzzle { puzzle, theme, day: None }, Some(puzzle.exercise()));
            }
            PracticeCommand::DailyPuzzle => {
                let puzzle = puzzle_of_the_day(today());
                self.set(Source::Puzzle { puzzle, theme: None, day: Some(today()) }, Some(puzzle.exercise()));
            }
            PracticeCommand::Drill(drill) => match &*self.tables {
                Some(tables) => {
                    let exercise = DRILLS[drill].exercise(tables, self.seeds.take());
                    self.set(Source::Drill(drill), exercise);
                }
                None => {
                    *self.waiting = Some((drill, self.navigator.dialogs.top()));
                    self.portal.fetch_tables();
                }
            },
            PracticeCommand::Retry(index) => {
                let exercise = self
                    .study
                    .finished_review()
                    .and_then(|review| review.retry(&self.study.source.game, index));
                self.set(Source::Retry(index), exercise);
            }
            PracticeCommand::Next => self.next(),
            PracticeCommand::TryAgain => self.set_board(),
        }
    }

    fn set_task(&mut self, lesson: usize, task: usize) {
        self.set(Source::Lesson { lesson, task }, Some(lessons()[lesson].tasks[task].exercise.clone()));
    }

    fn set(&mut self, source: Source, exercise: Option<Exercise>) {
        let Some(exercise) = exercise else { return };
        let before = exercise.start().clone();
        self.practice.0 =
            Some(Attempt { source, exercise, standing: Standing::Trying, rating_change: None, before });
        self.set_board();
    }

    fn set_board(&mut self) {
        if let Some(attempt) = &mut self.practice.0 {
            attempt.standing = Standing::Trying;
            self.navigator.show(Screen::Practice, attempt.board());
        }
    }

    fn next(&mut self) {
        let Some(source) = self.practice.0.as_ref().map(|attempt| attempt.source) else { return };
        match source {
            Source::Lesson { lesson, task } if task + 1 < lessons()[lesson].tasks.len() => {
                self.set_task(lesson, task + 1)
            }
            Source::Lesson { lesson, .. } => match lessons().get(lesson + 1) {
                Some(next) if next.basics == lessons()[lesson].basics => self.set_task(lesson + 1, 0),
                next => {
                    self.navigator.go(Screen::Home);
                    self.navigator.dialogs.open(if next.is_some() {
                        Dialog::BasicsDone
                    } else {
                        Dialog::Learn
                    });
                }
            },
            Source::Puzzle { theme, .. } => self.obey(PracticeCommand::Puzzle(theme)),
            Source::Drill(drill) => self.obey(PracticeCommand::Drill(drill)),
            Source::Retry(index) => match self.study.mistakes().into_iter().find(|&later| later > index) {
                Some(later) => self.obey(PracticeCommand::Retry(later)),
                None => _ = self.study_commands.write(StudyCommand::Return),
            },
        }
    }
}
