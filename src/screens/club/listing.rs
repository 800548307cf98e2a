//! The player's clubs and the ways to have one, as Play a friend lists them.

use bevy_egui::egui::Ui;

use super::{naming::Naming, words};
use crate::{
    base::{Host, Hosting, Locale},
    kit::{self, Item, UiAction, icon},
    online::Online,
    requests::{HostingRequest, ShowClub},
};

pub fn show_kept(ui: &mut Ui, locale: &Locale, online: &Online) -> Option<UiAction> {
    let mut chosen = None;
    for kept in online.kept_clubs() {
        let followed = online.club().filter(|club| club.ticket == kept.ticket && club.is_synced());
        let here = followed.and_then(|club| club.seen.as_ref()).map(|seen| words::count_here(&seen.view));
        let standing = here.map_or(icon::NEXT.to_owned(), |count| say!(locale, "club-here", count = count));
        if kit::entry(ui, &kept.title, &standing, here.is_some()) {
            chosen = Some(UiAction::send(ShowClub(kept.ticket.clone())));
        }
    }
    chosen
}

pub(super) fn host_button(locale: &Locale, host: &Host) -> Option<Item> {
    let start = UiAction::send_and_stay(HostingRequest::Start(say!(locale, "club-usual-title")));
    (host.hosting != Hosting::Impossible)
        .then(|| start.offered_if(host.hosting != Hosting::Starting, say!(locale, "club-host")))
}

pub fn show_ways_to_begin(ui: &mut Ui, locale: &Locale, host: &Host, has_server: bool) -> Option<UiAction> {
    let on_server =
        has_server.then(|| UiAction::send_and_stay(Naming::NewClub).labelled(say!(locale, "club-start")));
    let buttons = Vec::from_iter(host_button(locale, host).into_iter().chain(on_server));
    if buttons.is_empty() {
        return None;
    }
    kit::note(
        ui,
        &if host.hosting == Hosting::Impossible {
            say!(locale, "club-about")
        } else {
            say!(locale, "club-host-about")
        },
    );
    kit::add_row(ui, buttons)
}
