//! A platform for tests: a clipboard, a folder of downloads, and ears.

use bevy::prelude::*;
use fanorona::{
    ai::Thinker,
    base::{Announcement, Delivery, Download, Errand, Host, Inbox, Keeping, Waker},
    platform::TaskRunner,
    view::Cue,
};

#[derive(Resource, Default)]
pub struct Outside {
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
    app.init_resource::<Host>().init_resource::<Outside>().add_systems(Last, (run_errands, listen));
}

fn run_errands(
    mut errands: MessageReader<Errand>,
    inbox: Res<Inbox>,
    mut host: ResMut<Host>,
    mut outside: ResMut<Outside>,
) {
    for errand in errands.read().cloned() {
        match errand {
            Errand::Copy(text) => outside.clipboard = text,
            Errand::Paste => inbox.post(Delivery::Text(outside.clipboard.clone())),
            Errand::SaveFile { name, text } => outside.files.push((name, text)),
            Errand::Share(text) => outside.shared.push(text),
            Errand::Fetch(download) => outside.fetches.push(download),
            Errand::Vibrate(time) => outside.vibrations.push(time),
            Errand::Rumble(_, strength) => outside.rumbles.push(strength),
            Errand::Install => host.installing = None,
            Errand::KeepSaves => {
                outside.times_asked_to_keep += 1;
                host.keeping = Keeping::Refused;
            }
            Errand::OpenFile | Errand::FindServer => {}
        }
    }
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    mut cues: MessageReader<Cue>,
    mut outside: ResMut<Outside>,
) {
    outside.speech.extend(announcements.read().map(|announcement| announcement.0.clone()));
    let excess = outside.speech.len().saturating_sub(200);
    outside.speech.drain(..excess);
    outside.cues.extend(cues.read());
}
