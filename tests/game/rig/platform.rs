//! A platform for tests: a clipboard, a folder of downloads, and ears.

use bevy::prelude::*;
use fanorona::{
    ai::Thinker,
    base::{Announcement, Delivery, Download, Host, Inbox, Persistence, PlatformRequest, Waker},
    platform::TaskRunner,
    view::Cue,
};

#[derive(Resource, Default)]
pub struct FakePlatform {
    pub clipboard: String,
    /// Names and texts, the latest last.
    pub files: Vec<(String, String)>,
    pub shared: Vec<String>,
    pub fetches: Vec<Download>,
    pub vibrations: Vec<std::time::Duration>,
    pub rumbles: Vec<f32>,
    pub times_asked_to_keep: usize,
    pub speech: Vec<String>,
    pub cues: Vec<Cue>,
}

pub fn services(app: &mut App) {
    let waker = Waker::from_world(app.world_mut());
    app.insert_resource(Thinker::new(TaskRunner::default(), waker));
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
            PlatformRequest::SaveFile { name, text } => platform.files.push((name, text)),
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
