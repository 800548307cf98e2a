//! Which exercise is set, and which follows it.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::Datelike;
use fanorona_coach::{DRILLS, Theme, lessons, next_puzzle, puzzle_of_the_day};
use fanorona_engine::Tables;

use super::{
    Attempt, BASICS_DONE, LEARN, PracticeRequest, SCREEN, Source,
    attempt::{Bookmark, Mistake},
};
use crate::{
    base::{Delivery, Dialog, Errand, Navigation, Notice, Screen, Seeds},
    phrase,
    requests::{PickUp, RetryRequest, StudyRequest},
    storage::{KeptReview, Learning, Library},
};

/// The player's own date, as a count of days.
pub(super) fn today() -> u32 {
    chrono::Local::now().num_days_from_ce().unsigned_abs()
}

/// A drill that waits for the tables. It is dropped if the player has gone elsewhere by the time they come.
pub(super) struct Waiting {
    source: Source,
    bookmark: Option<Bookmark>,
    place: (Screen, Option<Dialog>),
}

#[derive(SystemParam)]
pub(super) struct Syllabus<'w, 's> {
    attempt: Option<Res<'w, Attempt>>,
    learning: Res<'w, Learning>,
    library: ResMut<'w, Library>,
    seeds: ResMut<'w, Seeds>,
    navigation: ResMut<'w, Navigation>,
    errands: MessageWriter<'w, Errand>,
    study: MessageWriter<'w, StudyRequest>,
    commands: Commands<'w, 's>,
    tables: Local<'s, Option<Tables>>,
    waiting: Local<'s, Option<Waiting>>,
}

pub(super) fn take_requests(
    mut requests: MessageReader<PracticeRequest>,
    mut retries: MessageReader<RetryRequest>,
    mut pick_ups: MessageReader<PickUp>,
    mut deliveries: MessageReader<Delivery>,
    mut syllabus: Syllabus,
    mut notices: MessageWriter<Notice>,
) {
    for delivery in deliveries.read() {
        let Delivery::Tables(bytes) = delivery else { continue };
        *syllabus.tables = Tables::from_bytes(bytes.clone()).ok();
        match syllabus.waiting.take() {
            _ if syllabus.tables.is_none() => _ = notices.write(Notice(phrase!("tables-unavailable"))),
            Some(waiting) if waiting.place == syllabus.place() => {
                syllabus.set(waiting.source, waiting.bookmark)
            }
            _ => {}
        }
    }
    if let Some(bookmark) = pick_ups.read().last().and_then(|_| syllabus.library.bookmark::<Bookmark>(SCREEN))
    {
        syllabus.set(bookmark.source, Some(bookmark));
    }
    for &RetryRequest { game, turn, own } in retries.read() {
        syllabus.set(Source::Retry { game, turn, own }, None);
    }
    for &request in requests.read() {
        if let Some(source) = syllabus.choose(request) {
            syllabus.set(source, None);
        }
    }
}

impl Syllabus<'_, '_> {
    fn place(&self) -> (Screen, Option<Dialog>) {
        (self.navigation.screen(), self.navigation.dialog())
    }

    fn choose(&mut self, request: PracticeRequest) -> Option<Source> {
        Some(match request {
            PracticeRequest::Lesson(lesson) => Source::Lesson {
                lesson,
                task: self.learning.tasks_left(&lessons()[lesson]).next().unwrap_or(0),
            },
            PracticeRequest::Puzzle(theme) => self.puzzle(theme),
            PracticeRequest::DailyPuzzle => {
                Source::Puzzle { id: puzzle_of_the_day(today()).id(), theme: None, day: Some(today()) }
            }
            PracticeRequest::Drill(drill) => Source::Drill { drill, seed: self.seeds.take() },
            PracticeRequest::Next => return self.next(),
        })
    }

    fn puzzle(&mut self, theme: Option<Theme>) -> Source {
        let is_tried = |id| self.learning.puzzles_tried.contains(&id);
        let id = next_puzzle(self.learning.rating.points, theme, &is_tried, self.seeds.take()).id();
        Source::Puzzle { id, theme, day: None }
    }

    /// At the end of a course or of a game's mistakes, this leaves the screen instead.
    fn next(&mut self) -> Option<Source> {
        let attempt = self.attempt.as_ref()?;
        match attempt.source {
            Source::Lesson { lesson, task } if task + 1 < lessons()[lesson].tasks.len() => {
                Some(Source::Lesson { lesson, task: task + 1 })
            }
            Source::Lesson { lesson, .. } => match lessons().get(lesson + 1) {
                Some(next) if next.basics == lessons()[lesson].basics => {
                    Some(Source::Lesson { lesson: lesson + 1, task: 0 })
                }
                next => {
                    self.navigation.go(Screen::HOME);
                    self.navigation.open(if next.is_some() { BASICS_DONE } else { LEARN });
                    None
                }
            },
            Source::Puzzle { theme, .. } => Some(self.puzzle(theme)),
            Source::Drill { drill, .. } => self.choose(PracticeRequest::Drill(drill)),
            Source::Retry { game, own, .. } => {
                let next = attempt.mistake.as_ref()?.next;
                self.study.write_batch(next.is_none().then_some(StudyRequest::Return(game)));
                next.map(|turn| Source::Retry { game, turn, own })
            }
        }
    }

    fn set(&mut self, source: Source, bookmark: Option<Bookmark>) {
        if matches!(source, Source::Drill { .. }) && self.tables.is_none() {
            *self.waiting = Some(Waiting { source, bookmark, place: self.place() });
            self.errands.write(Errand::FetchTables);
        } else if let Some(mut attempt) = self.attempt_at(source) {
            bookmark.into_iter().for_each(|bookmark| attempt.return_to(bookmark));
            self.commands.insert_resource(attempt);
            self.navigation.go(SCREEN);
        }
    }

    /// `None` if a bookmark names an exercise that is gone.
    fn attempt_at(&mut self, source: Source) -> Option<Attempt> {
        let (exercise, mistake) = match source {
            Source::Lesson { lesson, task } => {
                (lessons().get(lesson)?.tasks.get(task)?.exercise.clone(), None)
            }
            Source::Puzzle { .. } => (source.puzzle()?.exercise(), None),
            Source::Drill { drill, seed } => {
                (DRILLS.get(drill)?.exercise(self.tables.as_ref()?, seed)?, None)
            }
            Source::Retry { game, turn, own } => {
                let kept: KeptReview = self.library.try_review(game).ok()??;
                let next = kept.mistakes(own).into_iter().find(|&later| later > turn);
                (
                    kept.review.retry(&kept.game, turn)?,
                    Some(Mistake { played: kept.game.turns().get(turn)?.clone(), next }),
                )
            }
        };
        Some(Attempt::new(source, exercise, mistake))
    }
}
