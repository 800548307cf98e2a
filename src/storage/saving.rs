//! Keeps the library in step with the running game, and tells the player how that is going.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{
    Achievements, Learning, Library,
    bookmarks::{OpenBookmark, drop_bookmark},
    eviction::{self, EvictionWarning},
    mistake_log::{Due, find_due},
    recount::recount,
};
use crate::{
    base::{Locale, Navigation, Notice, Phase, Screen, Settings, on_screen},
    rules::{Amendment, Entrance, GameEvent, InPlay, Intent, Progress},
};

const BETWEEN_RETRIES: Duration = Duration::from_secs(2);

/// The settings as they were last read or stored.
#[derive(Resource)]
struct SavedSettings(Settings);

pub(crate) fn plugin(app: &mut App) {
    let mut library = app.world_mut().resource_mut::<Library>();
    let settings = library.settings().unwrap_or_default();
    let progress: Progress = library.achievements().unwrap_or_default();
    let learning: Learning = library.achievements().unwrap_or_default();
    app.insert_resource(SavedSettings(settings.clone())).insert_resource(settings);
    app.insert_resource(progress).insert_resource(learning).init_resource::<Due>();
    app.add_message::<EvictionWarning>().add_message::<OpenBookmark>();
    app.add_systems(
        Update,
        (
            // Progress first: a kill between the two must not leave a won game whose win never counted.
            save_achievements::<Progress>.run_if(resource_changed::<Progress>),
            save_achievements::<Learning>.run_if(resource_changed::<Learning>),
            save_game.run_if(resource_changed::<InPlay>),
            save_settings.run_if(resource_changed::<Settings>),
            follow_library.run_if(not(on_screen(Screen::PLAY))),
            drop_bookmark,
            recount,
            find_due,
            (|mut library: ResMut<Library>| library.catch_up()).run_if(on_real_timer(BETWEEN_RETRIES)),
            eviction::guard,
            report_notices,
        )
            .chain()
            .in_set(Phase::React),
    );
}

fn save_achievements<T: Achievements>(mut ours: ResMut<T>, mut library: ResMut<Library>) {
    library.add_to(&*ours);
    if let Ok(stored) = library.achievements() {
        ours.bypass_change_detection().merge(&stored);
    }
}

fn save_game(
    mut events: MessageReader<GameEvent>,
    in_play: Res<InPlay>,
    mut library: ResMut<Library>,
    mut intents: MessageWriter<Intent>,
) {
    for event in events.read() {
        if let GameEvent::Left(record) = event {
            library.save_current_game(record);
        }
    }
    let Some(record) = in_play.get() else {
        if library.current.is_some() {
            library.set_current(None);
        }
        return;
    };
    if let Some(copy) = library.save_current_game(record) {
        intents.write(Intent::Renumber(copy.id));
        if copy.helped {
            intents.write(Intent::Amend(Amendment::Helped));
        }
    }
}

/// While it is not on show, the game in play may be deleted, or moved on by an import or another tab.
fn follow_library(
    navigation: Res<Navigation>,
    mut library: ResMut<Library>,
    mut intents: MessageWriter<Intent>,
    mut seen: Local<u64>,
) {
    if (std::mem::replace(&mut *seen, library.revision()) != *seen || navigation.is_changed())
        && let Some(stored) = library.current_if_changed()
    {
        intents
            .write(stored.map_or(Intent::Clear, |record| Intent::Open(Box::new(record), Entrance::Resumed)));
    }
}

fn save_settings(settings: Res<Settings>, mut saved: ResMut<SavedSettings>, mut library: ResMut<Library>) {
    if saved.0 != *settings {
        library.change_settings(std::mem::replace(&mut saved.0, settings.clone()), settings.clone());
    }
}

fn report_notices(mut library: ResMut<Library>, locale: Res<Locale>, mut notices: MessageWriter<Notice>) {
    for notice in library.take_notices() {
        warn!("saving: {}", locale.say(&notice));
        notices.write(Notice(notice));
    }
}
