//! Which exercise is set, and which follows it.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_coach::{FIRST_DRILL_SEED, Theme, lessons};

use super::{
    Attempt, BASICS_DONE, FINISH, SCREEN, Series, SeriesKind, Source, bookmark::PracticeBookmark,
    credit::Credit, exercise_data::ExerciseData,
};
use crate::{
    base::{Delivery, Dialog, Download, Navigation, Notice, PlatformRequest, Screen, Seeds},
    requests::{PracticeRequest, RetryRequest, StudyRequest},
    storage::{Due, MistakeId},
};

/// What is to be set.
enum ExerciseRequest {
    Request(PracticeRequest),
    Bookmark(Box<PracticeBookmark>),
}

/// A request that waits for a download. It is dropped if the player has gone elsewhere by the time that comes.
pub(super) struct Waiting {
    wanted: ExerciseRequest,
    download: Download,
    place: (Screen, Option<Dialog>),
}

#[derive(SystemParam)]
pub(super) struct Sequencer<'w, 's> {
    attempt: Option<ResMut<'w, Attempt>>,
    credit: Credit<'w>,
    data: ExerciseData<'w, 's>,
    seeds: ResMut<'w, Seeds>,
    navigation: ResMut<'w, Navigation>,
    platform: MessageWriter<'w, PlatformRequest>,
    study: MessageWriter<'w, StudyRequest>,
    commands: Commands<'w, 's>,
    waiting: Local<'s, Option<Waiting>>,
}

pub(super) fn take_requests(
    mut requests: MessageReader<PracticeRequest>,
    mut retries: MessageReader<RetryRequest>,
    mut bookmarks: MessageReader<PracticeBookmark>,
    mut deliveries: MessageReader<Delivery>,
    mut sequencer: Sequencer,
    mut notices: MessageWriter<Notice>,
) {
    for delivery in deliveries.read() {
        let &Delivery::Fetched(download) = delivery else { continue };
        match sequencer.waiting.take_if(|waiting| waiting.download == download) {
            Some(_) if !sequencer.data.has(download) => _ = notices.write(Notice(phrase!("download-failed"))),
            Some(waiting) if waiting.place == sequencer.place() => sequencer.start(waiting.wanted),
            _ => {}
        }
    }
    if let Some(bookmark) = bookmarks.read().last() {
        sequencer.start(ExerciseRequest::Bookmark(Box::new(bookmark.clone())));
    }
    for &retry in retries.read() {
        sequencer.set(Source::Moment(retry), None, None);
    }
    // A second would follow the exercise that the first has only just set.
    if let Some(request) = requests.read().last() {
        sequencer.start(ExerciseRequest::Request(request.clone()));
    }
}

impl Sequencer<'_, '_> {
    fn place(&self) -> (Screen, Option<Dialog>) {
        (self.navigation.screen(), self.navigation.dialog())
    }

    fn needs(&mut self, wanted: &ExerciseRequest) -> Option<Download> {
        let has_puzzles =
            |mistakes: &[MistakeId]| mistakes.iter().any(|mistake| matches!(mistake, MistakeId::Puzzle(_)));
        match wanted {
            ExerciseRequest::Bookmark(bookmark) => {
                match bookmark.series.as_ref().map(|series| &series.kind) {
                    Some(SeriesKind::Mistakes(mistakes)) => {
                        has_puzzles(mistakes).then_some(Download::Puzzles)
                    }
                    _ => bookmark.source.needs(),
                }
            }
            // What follows an exercise needs nothing that was not fetched for it.
            ExerciseRequest::Request(
                PracticeRequest::Lesson(_) | PracticeRequest::Next | PracticeRequest::Continue,
            ) => None,
            ExerciseRequest::Request(PracticeRequest::Drill(_)) => Some(Download::Tables),
            ExerciseRequest::Request(PracticeRequest::Opening(..)) => Some(Download::Openings),
            ExerciseRequest::Request(PracticeRequest::Mistakes) => {
                has_puzzles(&self.due()).then_some(Download::Puzzles)
            }
            ExerciseRequest::Request(_) => Some(Download::Puzzles),
        }
    }

    fn due(&mut self) -> Vec<MistakeId> {
        Due::of(&self.credit.learning.notebook, &mut self.data.library, self.credit.calendar.today()).now
    }

    fn start(&mut self, wanted: ExerciseRequest) {
        match (self.needs(&wanted).filter(|&download| !self.data.has(download)), wanted) {
            (Some(download), wanted) => {
                *self.waiting = Some(Waiting { wanted, download, place: self.place() });
                self.platform.write(PlatformRequest::Fetch(download));
            }
            (None, ExerciseRequest::Bookmark(bookmark)) => {
                _ = self.set(bookmark.source.clone(), bookmark.series.clone(), Some(*bookmark))
            }
            (None, ExerciseRequest::Request(request)) => _ = self.begin(request),
        }
    }

    fn begin(&mut self, request: PracticeRequest) -> Option<()> {
        let source = match request {
            PracticeRequest::Lesson(lesson) => Source::Lesson {
                lesson,
                task: self.credit.learning.tasks_left(lessons().get(lesson)?).next().unwrap_or(0),
            },
            PracticeRequest::Puzzle(theme) => self.puzzle(theme)?,
            PracticeRequest::ThisPuzzle(id, theme) => Source::Puzzle { id, theme, day: None },
            PracticeRequest::DailyPuzzle => {
                let day = self.credit.calendar.today();
                Source::Puzzle { id: self.data.puzzles()?.of_the_day(day)?.id(), theme: None, day: Some(day) }
            }
            PracticeRequest::Run(theme) => {
                let rating_before = self.credit.learning.puzzles.rating().points;
                return self.go_on(Series::new(SeriesKind::Run { rating_before }), theme);
            }
            PracticeRequest::Rush => return self.go_on(Series::rush(self.credit.learning.best_rush), None),
            PracticeRequest::Mistakes => {
                let mistakes = self.due();
                return self.go_on(Series::new(SeriesKind::Mistakes(mistakes)), None);
            }
            PracticeRequest::Drill(drill) => Source::Drill { drill, seed: FIRST_DRILL_SEED },
            PracticeRequest::Opening(from, side) => Source::Opening { from, side, seed: self.seeds.take() },
            PracticeRequest::Next => return self.next(),
            PracticeRequest::Continue => {
                let bookmark = self.data.library.unfinished_series()?;
                self.start(ExerciseRequest::Bookmark(Box::new(bookmark)));
                return Some(());
            }
        };
        self.set(source, None, None)
    }

    fn puzzle(&mut self, theme: Option<Theme>) -> Option<Source> {
        let (log, seed) = (&self.credit.learning.puzzles, self.seeds.take());
        let id = self
            .data
            .puzzles()?
            .next(log.rating().points, theme, &|id| log.has_tried(id) || log.was_seen_lately(id), seed)?
            .id();
        Some(Source::Puzzle { id, theme, day: None })
    }

    /// Sets the next exercise of a series.
    fn go_on(&mut self, mut series: Series, theme: Option<Theme>) -> Option<()> {
        let (rating, done) = (series.rush_rating(), series.results.len());
        let source = match &mut series.kind {
            SeriesKind::Run { .. } => self.puzzle(theme)?,
            SeriesKind::Rush { .. } => {
                let is_seen = |id| self.credit.learning.puzzles.was_seen_lately(id);
                let id = self.data.puzzles()?.next(rating, None, &is_seen, self.seeds.take())?.id();
                Source::Puzzle { id, theme: None, day: None }
            }
            SeriesKind::Mistakes(mistakes) => {
                // One whose game has been deleted meanwhile is dropped.
                let gone = mistakes
                    .iter()
                    .skip(done)
                    .take_while(|&&mistake| self.data.attempt_at(&mistake.into()).is_none());
                mistakes.drain(done..done + gone.count());
                let Some(&mistake) = mistakes.get(done) else { return self.finish(series) };
                mistake.into()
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
        // To move on from one that is not solved is a miss, unless it was the clock that ended it.
        if matches!(attempt.source, Source::Puzzle { .. } | Source::Moment(_))
            && !attempt.series.as_ref().is_some_and(Series::is_over)
        {
            self.credit.note_outcome(attempt, false);
        }
        let source = attempt.source.clone();
        let theme = if let Source::Puzzle { theme, .. } = source { theme } else { None };
        match (attempt.series.clone(), source) {
            (Some(series), _) if series.is_over() => self.finish(series),
            (Some(series), _) => self.go_on(series, theme),
            (None, Source::Lesson { lesson, task }) => self.next_task(lesson, task),
            (None, Source::Puzzle { .. }) => self.begin(PracticeRequest::Puzzle(theme)),
            (None, Source::Drill { drill, .. }) => {
                let seed = self.seeds.take();
                self.set(Source::Drill { drill, seed }, None, None)
            }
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
                self.navigation.open(if next.is_some() { BASICS_DONE } else { Dialog::LEARN });
                return None;
            }
        };
        self.set(Source::Lesson { lesson, task }, None, None)
    }

    fn set(
        &mut self,
        source: Source,
        series: Option<Series>,
        bookmark: Option<PracticeBookmark>,
    ) -> Option<()> {
        let mut attempt = self.data.attempt_at(&source)?;
        attempt.series = series;
        if let Source::Puzzle { id, .. } = source {
            self.credit.learning.puzzles.note_seen(id, *self.credit.calendar);
        }
        if let Some(bookmark) = bookmark {
            attempt.return_to(bookmark);
        }
        self.commands.insert_resource(attempt);
        self.navigation.go(SCREEN);
        Some(())
    }
}

impl From<MistakeId> for Source {
    fn from(mistake: MistakeId) -> Self {
        match mistake {
            MistakeId::Moment(game, turn) => Self::Moment(RetryRequest { game, turn, is_key_moment: false }),
            MistakeId::Puzzle(id) => Self::Puzzle { id, theme: None, day: None },
        }
    }
}
