//! A club: joining it, its screen, what its organiser does, and the screen for a wall.

mod cards;
mod commands;
mod confirming;
mod joining;
mod listing;
mod member;
mod menu;
mod naming;
mod news;
mod position;
mod result;
mod rows;
mod screen;
mod tabs;
mod terms;
mod tournament_card;
mod tournament_form;
mod wall;
mod way_in;
mod words;

use bevy::prelude::*;
use fanorona_client::{ClubTicket, FollowedClub};

pub(super) use self::listing::{show_kept, show_ways_to_begin};
pub use self::wall::WALL;
use crate::{
    base::{Navigation, Phase, Screen, Switching},
    online::Online,
    requests::ShowClub,
    storage::{Library, add_bookmark},
};

pub(super) fn plugin(app: &mut App) {
    add_bookmark(app, Screen::CLUB, ShowClub);
    app.add_systems(Update, open.in_set(Switching));
    app.add_systems(Update, keep_bookmark.in_set(Phase::Show));
    app.add_plugins((commands::plugin, confirming::plugin, joining::plugin, member::plugin, menu::plugin));
    app.add_plugins((naming::plugin, news::plugin, position::plugin, result::plugin, screen::plugin));
    app.add_plugins((terms::plugin, tournament_form::plugin, wall::plugin, way_in::plugin));
}

fn shows_club(screen: Screen) -> bool {
    [Screen::CLUB, WALL].contains(&screen)
}

fn open(mut requests: MessageReader<ShowClub>, online: Res<Online>, mut navigation: ResMut<Navigation>) {
    if let Some(ShowClub(ticket)) = requests.read().last() {
        online.client.lock().follow_club(Some(ticket.clone()));
        navigation.go(Screen::CLUB);
    }
    if !shows_club(navigation.screen()) {
        // Nothing would show a club that was only looked at, or that has turned the player away.
        let is_unwanted = |club: &FollowedClub| {
            club.denial().is_some()
                || club.seen.as_ref().is_some_and(|seen| !seen.belongs() && seen.claim.is_none())
        };
        if navigation.is_changed() && online.club().is_some_and(is_unwanted) {
            online.client.lock().follow_club(None);
        }
    } else if online.club().is_none() && online.client.lock().club().is_none() {
        navigation.go(Screen::HOME);
    }
}

/// A code is kept only until the player belongs.
fn keep_bookmark(
    navigation: Res<Navigation>,
    online: Res<Online>,
    mut library: ResMut<Library>,
    mut kept: Local<Option<(Screen, ClubTicket)>>,
) {
    let screen = navigation.screen();
    let place = online.club().filter(|_| shows_club(screen)).map(|club| (screen, club.ticket.clone()));
    if *kept != place {
        if let Some((screen, ticket)) = &place {
            library.set_bookmark(*screen, ticket);
        }
        *kept = place;
    }
}
