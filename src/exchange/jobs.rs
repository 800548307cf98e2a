//! Work on the whole library, a little in each frame, behind a dialog that shows how far it has got.

use std::collections::VecDeque;

use bevy::prelude::*;
use fanorona_protocol::{Key, ServerAddress};

use crate::{
    base::{Alert, Budget, Dialog, Navigation, Notice, Pace, Phrase, PlatformRequest, Screen, Settings},
    requests::{ContinueHere, PlayRequest, ShowLibrary, StudyRequest},
    rules::{GameRecord, Progress},
    storage::{Learning, Library},
};

/// Closing it cancels the job.
pub const WORKING: Dialog = Dialog::new("Working");

/// What a job works on.
pub struct JobContext<'a> {
    pub library: &'a mut Library,
    pub settings: &'a mut Settings,
}

/// What a job has to show at its end.
#[derive(Debug, Default)]
pub struct JobReport {
    pub notices: Vec<Phrase>,
    /// A name, and the text to save under it.
    pub file: Option<(String, String)>,
    /// Hands over a link.
    pub link: Option<PlatformRequest>,
    pub game_to_open: Option<GameRecord>,
    pub shows_library: bool,
    /// Those of a backup, on which the player may have live games.
    pub servers: Vec<(ServerAddress, Vec<Key>)>,
}

impl JobReport {
    pub(super) fn saying(notice: Phrase) -> Self {
        Self { notices: vec![notice], ..default() }
    }
}

pub trait LibraryJob: Send + Sync {
    /// Does as much as the budget allows, and reports once there is no more.
    fn advance(&mut self, context: &mut JobContext, budget: &mut Budget) -> Option<JobReport>;
    /// What it is doing, and how much of that is done, from 0 to 1.
    fn progress(&self) -> (Phrase, f32);
    /// What to say if it is cancelled now.
    fn cancellation(&self) -> Option<Phrase>;

    fn finish(&mut self, context: &mut JobContext) -> JobReport {
        loop {
            if let Some(report) = self.advance(context, &mut Budget::default()) {
                return report;
            }
        }
    }
}

#[derive(Resource, Default)]
pub struct LibraryJobs {
    queue: VecDeque<Box<dyn LibraryJob>>,
    is_shown: bool,
}

impl LibraryJobs {
    pub(super) fn add(&mut self, job: impl LibraryJob + 'static) {
        self.queue.push_back(Box::new(job));
    }

    pub fn progress(&self) -> Option<(Phrase, f32)> {
        self.queue.front().map(|job| job.progress())
    }
}

pub(super) fn work(
    mut jobs: ResMut<LibraryJobs>,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut progress: ResMut<Progress>,
    mut learning: ResMut<Learning>,
    mut navigation: ResMut<Navigation>,
    mut pace: ResMut<Pace>,
    mut notices: MessageWriter<Notice>,
    mut platform: MessageWriter<PlatformRequest>,
    mut play: MessageWriter<PlayRequest>,
    mut study: MessageWriter<StudyRequest>,
    mut library_requests: MessageWriter<ShowLibrary>,
    mut alerts: MessageWriter<Alert>,
    mut continuing: MessageWriter<ContinueHere>,
) {
    let LibraryJobs { queue, is_shown } = &mut *jobs;
    let Some(job) = queue.front_mut() else { return };
    pace.keep_drawing();
    let report = if *is_shown && !navigation.is_open(WORKING) {
        Some(JobReport { notices: Vec::from_iter(job.cancellation()), ..default() })
    } else {
        job.advance(
            &mut JobContext { library: &mut library, settings: &mut settings },
            &mut Budget::default(),
        )
    };
    // Saving them also takes in what a backup has added.
    progress.set_changed();
    learning.set_changed();
    let Some(report) = report else {
        if !std::mem::replace(is_shown, true) {
            navigation.open(WORKING);
        }
        return;
    };
    queue.pop_front();
    *is_shown = false;
    navigation.dismiss(WORKING);
    if let Some((name, text)) = report.file {
        // What a file lacks must outlast the notice that it was saved.
        alerts.write_batch(report.notices.into_iter().map(Alert));
        platform.write(PlatformRequest::SaveFile { name, bytes: text.into_bytes() });
    } else {
        notices.write_batch(report.notices.into_iter().map(Notice));
    }
    if let Some(link) = report.link {
        platform.write(link);
    }
    if !report.servers.is_empty() {
        continuing.write(ContinueHere { name: None, servers: report.servers });
    }
    match report.game_to_open.map(Box::new) {
        Some(record) if record.is_unfinished() => _ = play.write(PlayRequest::Resume(record)),
        Some(record) => _ = study.write(StudyRequest::Replay(record)),
        None if report.shows_library => {
            navigation.go(Screen::HOME);
            library_requests.write(ShowLibrary);
        }
        None => {}
    }
}
