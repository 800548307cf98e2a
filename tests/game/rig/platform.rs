//! A platform for tests: a clipboard, a folder of downloads, and ears.

use bevy::prelude::*;
use fanorona::{
    ai::{JobId, JobOutbox, Runner, Thinker},
    base::{
        Announcement, Delivery, Download, Fetch, FetchState, Host, Inbox, Persistence, PlatformRequest, Waker,
    },
    platform::TaskRunner,
    view::Cue,
};
use fanorona_worker::{Job, JobReply};

use crate::{run_length::is_long, samples::review};

#[derive(Resource, Default)]
pub struct FakePlatform {
    pub clipboard: String,
    /// Names and texts, the latest last.
    pub files: Vec<(String, String)>,
    pub pictures: Vec<(String, Vec<u8>)>,
    pub shared: Vec<String>,
    /// In the usual browser.
    pub opened: Vec<String>,
    pub fetches: Vec<Download>,
    pub vibrations: Vec<std::time::Duration>,
    pub rumbles: Vec<f32>,
    pub times_asked_to_keep: usize,
    pub speech: Vec<String>,
    pub cues: Vec<Cue>,
}

/// The desktop's runner, except that the short run's reviews look less far ahead.
#[derive(Default)]
struct QuickReviews(TaskRunner);

impl Runner for QuickReviews {
    fn start(&mut self, id: JobId, job: Job, outbox: &JobOutbox) {
        match job {
            Job::Review(game) if !is_long() => {
                outbox.post((id, Some(JobReply::Review(review(&game, 10_000)))));
                outbox.post((id, None));
            }
            job => self.0.start(id, job, outbox),
        }
    }

    fn stop(&mut self) {
        self.0.stop();
    }
}

pub fn services(app: &mut App) {
    let waker = Waker::from_world(app.world_mut());
    app.insert_resource(Thinker::new(QuickReviews::default(), waker));
    app.init_resource::<Host>().init_resource::<FakePlatform>().add_systems(Last, (run_requests, listen));
}

fn run_requests(
    mut requests: MessageReader<PlatformRequest>,
    inbox: Res<Inbox>,
    mut host: ResMut<Host>,
    mut platform: ResMut<FakePlatform>,
) {
    for request in requests.read().cloned() {
        match request {
            PlatformRequest::Copy(text) => platform.clipboard = text,
            PlatformRequest::Paste => inbox.post(Delivery::Text(platform.clipboard.clone())),
            PlatformRequest::SaveFile { name, bytes } => match String::from_utf8(bytes) {
                Ok(text) => platform.files.push((name, text)),
                Err(error) => platform.pictures.push((name, error.into_bytes())),
            },
            PlatformRequest::SaveFiles(files) => platform.files.extend(files),
            PlatformRequest::ShareFile { name, bytes } => {
                platform.shared.push(name.clone());
                platform.pictures.push((name, bytes));
            }
            PlatformRequest::OpenInBrowser(address) => platform.opened.push(address),
            PlatformRequest::KeepOffline => start(&mut host.offline_copy),
            PlatformRequest::AcceptUpdate => start(&mut host.update),
            PlatformRequest::Share(text) => platform.shared.push(text),
            PlatformRequest::Fetch(download) => platform.fetches.push(download),
            PlatformRequest::Vibrate(time) => platform.vibrations.push(time),
            PlatformRequest::Rumble(_, strength) => platform.rumbles.push(strength),
            PlatformRequest::Install => host.install_method = None,
            PlatformRequest::KeepSaves => {
                platform.times_asked_to_keep += 1;
                host.persistence = Persistence::Refused;
            }
            PlatformRequest::OpenFile | PlatformRequest::FindServer => {}
        }
    }
}

fn start(fetch: &mut Option<Fetch>) {
    fetch.as_mut().expect("there is something to fetch").state = FetchState::Running;
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    mut cues: MessageReader<Cue>,
    mut platform: ResMut<FakePlatform>,
) {
    platform.speech.extend(announcements.read().map(|announcement| announcement.0.clone()));
    let excess = platform.speech.len().saturating_sub(200);
    platform.speech.drain(..excess);
    platform.cues.extend(cues.read());
}
