//! What every other folder stands on: a frame's order, pacing, settings, words, and the platform's services.

#[macro_use]
mod macros;

mod bindings;
mod calendar;
mod controls;
mod downloads;
mod host;
mod inbox;
mod language;
mod locale;
mod mailbox;
mod navigation;
mod notice;
mod pacing;
mod phase;
mod place;
mod seeds;
mod sentences;
mod settings;
mod stone_set;
mod tab;
mod tree;

use bevy::prelude::*;

pub use self::{
    bindings::{BINDINGS, Binding, Browse, Reading, Shortcut},
    calendar::Calendar,
    controls::{Device, MenuCommand, MenuInput, NodeAction, RecentTap},
    downloads::{Download, Downloaded},
    host::{Fetch, FetchState, HasServer, Host, Hosting, InstallMethod, Now, Persistence, PlatformRequest},
    inbox::{Delivery, Inbox},
    language::Language,
    locale::{Locale, Phrase, refusal},
    mailbox::Mailbox,
    navigation::{Dialog, Navigation, OpenLink, Screen, on_screen},
    notice::{Alert, AlertsRead, Announcement, Notice},
    pacing::{Budget, Pace, Waker},
    phase::{Phase, Publishing, Switching},
    place::Place,
    seeds::{Seeds, random, stable_hash},
    sentences::join_sentences,
    settings::{BoardMaterial, Quality, Settings, Speed, View},
    stone_set::StoneSet,
    tab::{Tab, in_active_tab},
    tree::SharedTree,
};

/// [`Settings`] and a [`Host`] must be there first.
pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Navigation>().init_resource::<Device>().init_resource::<MenuInput>();
    app.add_message::<Shortcut>()
        .init_resource::<OpenLink>()
        .init_resource::<Calendar>()
        .init_resource::<SharedTree>()
        .init_resource::<Tab>();
    app.add_plugins((
        phase::plugin,
        notice::plugin,
        pacing::plugin,
        locale::plugin,
        inbox::plugin,
        host::plugin,
    ));
}
