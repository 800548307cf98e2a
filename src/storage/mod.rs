//! Saves progress, settings and games as versioned RON, after every step.

mod games;
mod library;
mod store;

use bevy::{ecs::component::Mutable, prelude::*};

pub use self::{
    games::KeptReview,
    library::{FORMAT_VERSION, Library, Merge, is_newer},
    store::{MemoryStore, Store, Trouble},
};
use crate::{
    Phase,
    notice::Notice,
    practice::Learning,
    rules::{GameKind, Intent, Progress, Session},
    settings::Settings,
};

const SETTINGS: &str = "settings";

/// An entry that only grows, kept as a resource.
pub trait Achievements: Resource<Mutability = Mutable> + Default + PartialEq + Merge {
    const KEY: &str;
}

pub(crate) fn plugin(app: &mut App) {
    let mut library = app.world_mut().resource_mut::<Library>();
    let settings = saved_settings(&mut library);
    let progress: Progress = library.read(Progress::KEY).unwrap_or_default();
    let learning: Learning = library.read(Learning::KEY).unwrap_or_default();
    app.insert_resource(settings).insert_resource(progress).insert_resource(learning);
    app.add_systems(
        Update,
        (
            // Progress first: a kill between the two must not leave a won game whose win never counted.
            save_merged::<Progress>.run_if(resource_changed::<Progress>),
            save_merged::<Learning>.run_if(resource_changed::<Learning>),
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
fn save_merged<T: Achievements>(mut ours: ResMut<T>, mut library: ResMut<Library>) {
    let stored: T = library.read(T::KEY).unwrap_or_default();
    ours.bypass_change_detection().merge(&stored);
    if *ours != stored {
        library.write_shared(T::KEY, &*ours);
    }
}

fn save_game(session: Res<Session>, mut library: ResMut<Library>, mut intents: MessageWriter<Intent>) {
    if session.kind != GameKind::Scratch {
        let saved = library.save_current_game(&session);
        if saved.id != session.id {
            intents.write(Intent::Renumber(saved.id));
            intents.write_batch(saved.helped.then_some(Intent::AcceptHelp));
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
