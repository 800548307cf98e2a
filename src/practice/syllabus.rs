//! Which exercise is set, and which follows it.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_coach::{Theme, lessons};

use super::{
    Attempt, BASICS_DONE, FINISH, LEARN, SCREEN, Series, SeriesKind, Source, bookmark::Bookmark, shelf::Shelf,
};
use crate::{
    base::{Calendar, Delivery, Dialog, Download, Errand, Navigation, Notice, Screen, Seeds},
    phrase,
    requests::{PracticeRequest, RetryRequest, StudyRequest},
    storage::{Due, Learning, Slip},
};

/// What is to be set.
enum Wish {
    Request(PracticeRequest),
    Bookmark(Box<Bookmark>),
}

/// A wish that waits for a download. It is dropped if the player has gone elsewhere by the time that comes.
pub(super) struct Waiting {
    wish: Wish,
    download: Download,
    place: (Screen, Option<Dialog>),
}

#[derive(SystemParam)]
pub(super) struct Syllabus<'w, 's> {
    attempt: Option<ResMut<'w, Attempt>>,
    learning: Res<'w, Learning>,
    calendar: Res<'w, Calendar>,
    shelf: Shelf<'w, 's>,
    seeds: ResMut<'w, Seeds>,
    navigation: ResMut<'w, Navigation>,
    errands: MessageWriter<'w, Errand>,
    study: MessageWriter<'w, StudyRequest>,
    commands: Commands<'w, 's>,
    waiting: Local<'s, Option<Waiting>>,
}

pub(super) fn take_requests(
    mut requests: MessageReader<PracticeRequest>,
    mut retries: MessageReader<RetryRequest>,
    mut bookmarks: MessageReader<Bookmark>,
    mut deliveries: MessageReader<Delivery>,
    mut syllabus: Syllabus,
    mut notices: MessageWriter<Notice>,
) {
    for delivery in deliveries.read() {
        let &Delivery::Fetched(download) = delivery else { continue };
        match syllabus.waiting.take_if(|waiting| waiting.download == download) {
            Some(_) if !syllabus.shelf.has(download) => _ = notices.write(Notice(phrase!("download-failed"))),
            Some(waiting) if waiting.place == syllabus.place() => syllabus.grant(waiting.wish),
            _ => {}
        }
    }
    if let Some(bookmark) = bookmarks.read().last() {
        syllabus.grant(Wish::Bookmark(Box::new(bookmark.clone())));
    }
    for &retry in retries.read() {
        syllabus.set(Source::Moment(retry), None, None);
    }
    // A second would follow the exercise that the first has only just set.
    if let Some(request) = requests.read().last() {
        syllabus.grant(Wish::Request(request.clone()));
    }
}

impl Syllabus<'_, '_> {
    fn place(&self) -> (Screen, Option<Dialog>) {
        (self.navigation.screen(), self.navigation.dialog())
    }

    fn needs(&mut self, wish: &Wish) -> Option<Download> {
        let has_puzzles = |slips: &[Slip]| slips.iter().any(|slip| matches!(slip, Slip::Puzzle(_)));
        match wish {
            Wish::Bookmark(bookmark) => match bookmark.series.as_ref().map(|series| &series.kind) {
                Some(SeriesKind::Mistakes(slips)) => has_puzzles(slips).then_some(Download::Puzzles),
                _ => bookmark.source.needs(),
            },
            // What follows an exercise needs nothing that was not fetched for it.
            Wish::Request(PracticeRequest::Lesson(_) | PracticeRequest::Next) => None,
            Wish::Request(PracticeRequest::Drill(_)) => Some(Download::Tables),
            Wish::Request(PracticeRequest::Opening(..)) => Some(Download::Openings),
            Wish::Request(PracticeRequest::Mistakes) => has_puzzles(&self.due()).then_some(Download::Puzzles),
            Wish::Request(_) => Some(Download::Puzzles),
        }
    }

    fn due(&mut self) -> Vec<Slip> {
        Due::of(&self.learning.notebook, &mut self.shelf.library, self.calendar.today()).now
    }

    fn grant(&mut self, wish: Wish) {
        match (self.needs(&wish).filter(|&download| !self.shelf.has(download)), wish) {
            (Some(download), wish) => {
                *self.waiting = Some(Waiting { wish, download, place: self.place() });
                self.errands.write(Errand::Fetch(download));
            }
            (None, Wish::Bookmark(bookmark)) => {
                _ = self.set(bookmark.source.clone(), bookmark.series.clone(), Some(*bookmark))
            }
            (None, Wish::Request(request)) => _ = self.begin(request),
        }
    }

    fn begin(&mut self, request: PracticeRequest) -> Option<()> {
        let source = match request {
            PracticeRequest::Lesson(lesson) => Source::Lesson {
                lesson,
                task: self.learning.tasks_left(lessons().get(lesson)?).next().unwrap_or(0),
            },
            PracticeRequest::Puzzle(theme) => self.puzzle(theme)?,
            PracticeRequest::DailyPuzzle => {
                let day = self.calendar.today();
                Source::Puzzle {
                    id: self.shelf.puzzles()?.of_the_day(day)?.id(),
                    theme: None,
                    day: Some(day),
                }
            }
            PracticeRequest::Run(theme) => {
                let rating_before = self.learning.puzzles.rating().points;
                return self.go_on(Series::new(SeriesKind::Run { rating_before }), theme);
            }
            PracticeRequest::Rush => return self.go_on(Series::rush(self.learning.best_rush), None),
            PracticeRequest::Mistakes => {
                let slips = self.due();
                return self.go_on(Series::new(SeriesKind::Mistakes(slips)), None);
            }
            PracticeRequest::Drill(drill) => Source::Drill { drill, seed: self.seeds.take() },
            PracticeRequest::Opening(from, side) => Source::Opening { from, side, seed: self.seeds.take() },
            PracticeRequest::Next => return self.next(),
        };
        self.set(source, None, None)
    }

    fn puzzle(&mut self, theme: Option<Theme>) -> Option<Source> {
        let (log, seed) = (&self.learning.puzzles, self.seeds.take());
        let id = self.shelf.puzzles()?.next(log.rating().points, theme, &|id| log.has_tried(id), seed)?.id();
        Some(Source::Puzzle { id, theme, day: None })
    }

    /// Sets the next exercise of a series.
    fn go_on(&mut self, mut series: Series, theme: Option<Theme>) -> Option<()> {
        let (rating, done) = (series.rush_rating(), series.results.len());
        let source = match &mut series.kind {
            SeriesKind::Run { .. } => self.puzzle(theme)?,
            SeriesKind::Rush { seen, .. } => {
                let id = self
                    .shelf
                    .puzzles()?
                    .next(rating, None, &|id| seen.contains(&id), self.seeds.take())?
                    .id();
                seen.push(id);
                Source::Puzzle { id, theme: None, day: None }
            }
            SeriesKind::Mistakes(slips) => {
                // One whose game has been deleted meanwhile is dropped.
                let gone = slips
                    .iter()
                    .skip(done)
                    .take_while(|&&slip| self.shelf.attempt_at(&slip.into()).is_none());
                slips.drain(done..done + gone.count());
                let Some(&slip) = slips.get(done) else { return self.finish(series) };
                slip.into()
            }
        };
        self.set(source, Some(series), None)
    }

    fn finish(&mut self, series: Series) -> Option<()> {
        let attempt = self.attempt.as_mut().filter(|_| !series.results.is_empty())?;
        (attempt.series, attempt.has_shown_finish) = (Some(series), true);
        self.navigation.open(FINISH);
        Some(())
    }

    /// At the end of a course, a series or a retry, this leaves the exercise instead.
    fn next(&mut self) -> Option<()> {
        let attempt = self.attempt.as_mut().filter(|_| self.navigation.screen() == SCREEN)?;
        attempt.settle(false);
        let source = attempt.source.clone();
        let theme = if let Source::Puzzle { theme, .. } = source { theme } else { None };
        match (attempt.series.clone(), source) {
            (Some(series), _) if series.is_over() => self.finish(series),
            (Some(series), _) => self.go_on(series, theme),
            (None, Source::Lesson { lesson, task }) => self.next_task(lesson, task),
            (None, Source::Puzzle { .. }) => self.begin(PracticeRequest::Puzzle(theme)),
            (None, Source::Drill { drill, .. }) => self.begin(PracticeRequest::Drill(drill)),
            (None, Source::Opening { from, side, .. }) => self.begin(PracticeRequest::Opening(from, side)),
            (None, Source::Moment(retried)) => {
                self.study.write(StudyRequest::Return { retried, goes_on: true });
                Some(())
            }
        }
    }

    fn next_task(&mut self, lesson: usize, task: usize) -> Option<()> {
        let (lesson, task) = match lessons().get(lesson + 1) {
            _ if task + 1 < lessons()[lesson].tasks.len() => (lesson, task + 1),
            Some(next) if next.basics == lessons()[lesson].basics => (lesson + 1, 0),
            next => {
                self.navigation.go(Screen::HOME);
                self.navigation.open(if next.is_some() { BASICS_DONE } else { LEARN });
                return None;
            }
        };
        self.set(Source::Lesson { lesson, task }, None, None)
    }

    fn set(&mut self, source: Source, series: Option<Series>, bookmark: Option<Bookmark>) -> Option<()> {
        let mut attempt = self.shelf.attempt_at(&source)?;
        attempt.series = series;
        if let Some(bookmark) = bookmark {
            attempt.return_to(bookmark);
        }
        self.commands.insert_resource(attempt);
        self.navigation.go(SCREEN);
        Some(())
    }
}

impl From<Slip> for Source {
    fn from(slip: Slip) -> Self {
        match slip {
            Slip::Moment(game, turn) => Self::Moment(RetryRequest { game, turn, is_key_moment: false }),
            Slip::Puzzle(id) => Self::Puzzle { id, theme: None, day: None },
        }
    }
}
