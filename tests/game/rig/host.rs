//! A platform for tests: a clipboard, a folder of downloads, and ears.

use bevy::prelude::*;
use fanorona::{
    ai::Thinker,
    base::{Announcement, Delivery, Errand, Host, Inbox, Keeping, Waker},
    platform::TaskRunner,
    view::Cue,
};

#[derive(Resource, Default)]
pub struct Outside {
    pub clipboard: String,
    /// Names and texts, the latest last.
    pub files: Vec<(String, String)>,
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
            Errand::FetchTables => {
                inbox.post(Delivery::Tables(include_bytes!("../../../assets/endings.bin").into()))
            }
            Errand::KeepSaves => {
                outside.times_asked_to_keep += 1;
                host.keeping = Keeping::Refused;
            }
            Errand::OpenFile => {}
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
