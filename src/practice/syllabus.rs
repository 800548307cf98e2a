//! Which exercise is set, and which follows it.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::Datelike;
use fanorona_coach::{DRILLS, Puzzles, Theme, lessons};
use fanorona_engine::Tables;

use super::{
    Attempt, BASICS_DONE, LEARN, PracticeRequest, SCREEN, Source,
    attempt::{Bookmark, Mistake},
};
use crate::{
    base::{Delivery, Dialog, Download, Errand, Host, Navigation, Notice, Screen, Seeds},
    phrase,
    requests::{PickUp, RetryRequest, StudyRequest},
    storage::{KeptReview, Learning, Library},
};

/// The player's own date, as a count of days.
pub fn today() -> u32 {
    chrono::Local::now().num_days_from_ce().unsigned_abs()
}

/// What is to be set.
enum Wish {
    Request(PracticeRequest),
    Bookmark(Box<Bookmark>),
}

impl Wish {
    /// What follows an exercise needs only what that one did.
    fn needs(&self) -> Option<Download> {
        match self {
            Self::Request(PracticeRequest::Puzzle(_) | PracticeRequest::DailyPuzzle) => {
                Some(Download::Puzzles)
            }
            Self::Request(PracticeRequest::Drill(_)) => Some(Download::Tables),
            Self::Request(_) => None,
            Self::Bookmark(bookmark) => match bookmark.source {
                Source::Puzzle { .. } => Some(Download::Puzzles),
                Source::Drill { .. } => Some(Download::Tables),
                Source::Lesson { .. } | Source::Retry { .. } => None,
            },
        }
    }
}

/// A wish that waits for a download. It is dropped if the player has gone elsewhere by the time that comes.
pub(super) struct Waiting {
    wish: Wish,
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
    host: Res<'w, Host>,
    puzzles: Local<'s, Option<Puzzles>>,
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
        let &Delivery::Fetched(download) = delivery else { continue };
        match syllabus.waiting.take_if(|waiting| waiting.wish.needs() == Some(download)) {
            Some(_) if !syllabus.has(download) => _ = notices.write(Notice(phrase!("download-failed"))),
            Some(waiting) if waiting.place == syllabus.place() => syllabus.grant(waiting.wish),
            _ => {}
        }
    }
    if let Some(bookmark) = pick_ups.read().last().and_then(|_| syllabus.library.bookmark(SCREEN)) {
        syllabus.grant(Wish::Bookmark(bookmark));
    }
    for &RetryRequest { game, turn, own } in retries.read() {
        syllabus.set(Source::Retry { game, turn, own }, None);
    }
    for &request in requests.read() {
        syllabus.grant(Wish::Request(request));
    }
}

impl Syllabus<'_, '_> {
    fn place(&self) -> (Screen, Option<Dialog>) {
        (self.navigation.screen(), self.navigation.dialog())
    }

    fn has(&mut self, download: Download) -> bool {
        let bytes = || self.host.at_hand.0(download);
        if download == Download::Tables {
            *self.tables = self.tables.take().or_else(|| Tables::from_bytes(bytes()?).ok());
            return self.tables.is_some();
        }
        *self.puzzles = self.puzzles.take().or_else(|| String::from_utf8_lossy(&bytes()?).parse().ok());
        self.puzzles.is_some()
    }

    fn grant(&mut self, wish: Wish) {
        match (wish.needs().filter(|&download| !self.has(download)), wish) {
            (Some(download), wish) => {
                *self.waiting = Some(Waiting { wish, place: self.place() });
                self.errands.write(Errand::Fetch(download));
            }
            (None, Wish::Bookmark(bookmark)) => self.set(bookmark.source, Some(*bookmark)),
            (None, Wish::Request(request)) => {
                self.choose(request).into_iter().for_each(|source| self.set(source, None))
            }
        }
    }

    fn choose(&mut self, request: PracticeRequest) -> Option<Source> {
        Some(match request {
            PracticeRequest::Lesson(lesson) => Source::Lesson {
                lesson,
                task: self.learning.tasks_left(&lessons()[lesson]).next().unwrap_or(0),
            },
            PracticeRequest::Puzzle(theme) => self.puzzle(theme)?,
            PracticeRequest::DailyPuzzle => Source::Puzzle {
                id: self.puzzles.as_ref()?.of_the_day(today())?.id(),
                theme: None,
                day: Some(today()),
            },
            PracticeRequest::Drill(drill) => Source::Drill { drill, seed: self.seeds.take() },
            PracticeRequest::Next => return self.next(),
        })
    }

    fn puzzle(&mut self, theme: Option<Theme>) -> Option<Source> {
        let is_tried = |id| self.learning.puzzles_tried.contains(&id);
        let id = self
            .puzzles
            .as_ref()?
            .next(self.learning.rating.points, theme, &is_tried, self.seeds.take())?
            .id();
        Some(Source::Puzzle { id, theme, day: None })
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
            Source::Puzzle { theme, .. } => self.puzzle(theme),
            Source::Drill { drill, .. } => self.choose(PracticeRequest::Drill(drill)),
            Source::Retry { game, own, .. } => {
                let next = attempt.mistake.as_ref()?.next;
                self.study.write_batch(next.is_none().then_some(StudyRequest::Return(game)));
                next.map(|turn| Source::Retry { game, turn, own })
            }
        }
    }

    fn set(&mut self, source: Source, bookmark: Option<Bookmark>) {
        if let Some(mut attempt) = self.attempt_at(source) {
            bookmark.into_iter().for_each(|bookmark| attempt.return_to(bookmark));
            self.commands.insert_resource(attempt);
            self.navigation.go(SCREEN);
        }
    }

    /// `None` if a bookmark names an exercise that is gone.
    fn attempt_at(&mut self, source: Source) -> Option<Attempt> {
        let attempt = |exercise| Attempt::new(source, exercise);
        Some(match source {
            Source::Lesson { lesson, task } => {
                attempt(lessons().get(lesson)?.tasks.get(task)?.exercise.clone())
            }
            Source::Puzzle { id, .. } => {
                let puzzle = self.puzzles.as_ref()?.find(id)?;
                attempt(puzzle.exercise()).with_puzzle(puzzle)
            }
            Source::Drill { drill, seed } => {
                attempt(DRILLS.get(drill)?.exercise(self.tables.as_ref()?, seed)?)
            }
            Source::Retry { game, turn, own } => {
                let kept: KeptReview = self.library.try_review(game).ok()??;
                let next = kept.mistakes(own).into_iter().find(|&later| later > turn);
                let played = kept.game.turns().get(turn)?.clone();
                attempt(kept.review.retry(&kept.game, turn)?).with_mistake(Mistake { played, next })
            }
        })
    }
}
