//! Saves progress, settings and games as versioned RON, after every step.

mod library;
mod store;

use bevy::prelude::*;

pub use self::{
    library::{FORMAT_VERSION, Library},
    store::{MemoryStore, Store, Trouble},
};
use crate::{
    Phase,
    notice::Notice,
    rules::{GameKind, Intent, Progress, Session},
    settings::Settings,
};

const SETTINGS: &str = "settings";
const PROGRESS: &str = "progress";

pub(crate) fn plugin(app: &mut App) {
    let mut library = app.world_mut().resource_mut::<Library>();
    let settings = saved_settings(&mut library);
    let progress: Progress = library.read(PROGRESS).unwrap_or_default();
    app.insert_resource(settings).insert_resource(progress);
    app.add_systems(
        Update,
        (
            // Progress first: a kill between the two must not leave a won game whose win never counted.
            save_progress.run_if(resource_changed::<Progress>),
            save_game.run_if(resource_changed::<Session>),
            save_settings.run_if(resource_changed::<Settings>),
            report_trouble,
        )
            .chain()
            .in_set(Phase::React),
    );
}

pub fn saved_settings(library: &mut Library) -> Settings {
    library.read(SETTINGS).unwrap_or_default()
}

/// Merges with what is stored, since another tab may have won a game meanwhile.
fn save_progress(mut progress: ResMut<Progress>, mut library: ResMut<Library>) {
    let stored: Progress = library.read(PROGRESS).unwrap_or_default();
    progress.bypass_change_detection().merge(&stored);
    if *progress != stored {
        library.write(PROGRESS, &*progress);
    }
}

fn save_game(session: Res<Session>, mut library: ResMut<Library>, mut intents: MessageWriter<Intent>) {
    if session.kind != GameKind::Scratch {
        let id = library.save_current_game(&session);
        if id != session.id {
            intents.write(Intent::Renumber(id));
        }
    }
}

fn save_settings(settings: Res<Settings>, mut library: ResMut<Library>) {
    if !settings.is_added() {
        library.write(SETTINGS, &*settings);
    }
}

fn report_trouble(mut library: ResMut<Library>, mut notices: MessageWriter<Notice>) {
    for trouble in library.bypass_change_detection().take_news() {
        warn!("saving: {trouble}");
        notices.write(Notice(trouble.phrase()));
    }
}
