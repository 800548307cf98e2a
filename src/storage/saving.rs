//! Keeps the library in step with the running game, and tells the player how that is going.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{
    Achievements, Learning, Library,
    bookmarks::{OpenBookmark, drop_bookmark},
    eviction::{self, EvictionWarning, SeatTaken},
    mistake_log::{Due, find_due},
    recount::recount,
    tabs::{Returned, follow_store, take_in_profile},
};
use crate::{
    base::{Alert, AlertsRead, Locale, Notice, Phase, Settings, in_active_tab},
    rules::{GameEvent, InPlay, Progress},
};

const BETWEEN_RETRIES: Duration = Duration::from_secs(2);

/// The settings as they were last read or stored.
#[derive(Resource)]
pub(super) struct SavedSettings(pub Settings);

pub(crate) fn plugin(app: &mut App) {
    let mut library = app.world_mut().resource_mut::<Library>();
    let settings = library.settings().unwrap_or_default();
    let progress: Progress = library.achievements().unwrap_or_default();
    let learning: Learning = library.achievements().unwrap_or_default();
    app.insert_resource(SavedSettings(settings.clone())).insert_resource(settings);
    app.insert_resource(progress).insert_resource(learning).init_resource::<Due>();
    app.add_message::<SeatTaken>()
        .add_message::<EvictionWarning>()
        .add_message::<OpenBookmark>()
        .add_message::<Returned>();
    let following = (follow_store, take_in_profile.run_if(on_message::<Returned>));
    app.add_systems(Update, following.chain().before(Phase::Intend));
    app.add_systems(
        Update,
        (
            // Progress first: a kill between the two must not leave a won game whose win never counted.
            save_achievements::<Progress>.run_if(resource_changed::<Progress>),
            save_achievements::<Learning>.run_if(resource_changed::<Learning>),
            save_game.run_if(resource_changed::<InPlay>).run_if(in_active_tab),
            save_settings.run_if(resource_changed::<Settings>),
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

fn save_game(mut events: MessageReader<GameEvent>, in_play: Res<InPlay>, mut library: ResMut<Library>) {
    for event in events.read() {
        if let GameEvent::Left(record) = event {
            library.save_current_game(record);
        }
    }
    match in_play.get() {
        Some(record) => library.save_current_game(record),
        None if library.current.is_some() => library.set_current(None),
        None => {}
    }
}

fn save_settings(settings: Res<Settings>, mut saved: ResMut<SavedSettings>, mut library: ResMut<Library>) {
    if saved.0 != *settings {
        library.change_settings(std::mem::replace(&mut saved.0, settings.clone()), settings.clone());
    }
}

fn report_notices(
    mut read: MessageReader<AlertsRead>,
    mut library: ResMut<Library>,
    locale: Res<Locale>,
    mut notices: MessageWriter<Notice>,
    mut alerts: MessageWriter<Alert>,
) {
    if read.read().count() > 0 {
        library.losses_were_shown();
    }
    let (troubles, losses) = (library.take_notices(), library.take_losses());
    for notice in troubles.iter().chain(&losses) {
        warn!("saving: {}", locale.say(notice));
    }
    notices.write_batch(troubles.into_iter().map(Notice));
    alerts.write_batch(losses.into_iter().map(Alert));
}
