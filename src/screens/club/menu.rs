//! All else that a member or the organiser can do in a club.

use bevy::prelude::*;
use fanorona_client::SeenClub;
use fanorona_engine::Position;
use fanorona_protocol::club::{ClubAction, MemberId};

use super::{WALL, commands::ClubCommand, confirming, naming::Naming, terms::CHALLENGE_TERMS};
use crate::{
    base::{Dialog, Host, Hosting, Locale, Phrase},
    kit::{self, Item, Sheet, UiAction, add_dialog},
    online::Online,
    requests::{EditRequest, HostingRequest},
};

pub(super) const CLUB_MENU: Dialog = Dialog::new("ClubMenu");

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, CLUB_MENU, draw);
}

pub(super) fn confirmed(locale: &Locale, label: Phrase, about: Phrase, action: ClubAction) -> Item {
    confirming::button(locale, label, about, ClubCommand::Act(action))
}

fn draw(mut sheet: Sheet, online: Res<Online>, host: Res<Host>, locale: Res<Locale>) {
    let Some(club) = online.own_club() else { return sheet.navigation.close() };
    let mut tonight = vec![UiAction::go(WALL).labelled(say!(locale, "club-wall"))];
    let mut lasting = Vec::new();
    if club.is_organiser {
        tonight.extend(for_tonight(club, &locale));
        lasting.extend(for_the_club(&host, &locale));
    }
    if let Some(member) = club.member {
        tonight.extend(sit_out(club, member, &locale));
        let (label, about) = if club.is_organiser {
            (phrase!("club-stop-playing"), phrase!("club-stop-playing-about"))
        } else {
            (phrase!("club-leave"), phrase!("club-leave-about"))
        };
        lasting.push(confirmed(&locale, label, about, ClubAction::Remove(member)));
    }
    let (title, width) = if club.is_organiser {
        (say!(locale, "club-organise"), Sheet::WIDE)
    } else {
        (say!(locale, "more"), Sheet::NARROW)
    };
    sheet.show(&title, width, None, |ui| {
        let across = if ui.available_width() > 440.0 { 2 } else { 1 };
        let chosen = kit::add_rows(ui, tonight.chunks(across).map(<[_]>::to_vec));
        if club.is_organiser {
            kit::heading(ui, &say!(locale, "club-itself"));
        }
        kit::add_rows(ui, lasting.chunks(across).map(<[_]>::to_vec)).or(chosen)
    });
}

fn sit_out(club: &SeenClub, member: MemberId, locale: &Locale) -> Option<Item> {
    club.view.tournament.as_ref().filter(|tournament| {
        !tournament.over && tournament.takes_entries() && tournament.is_playing(member)
    })?;
    Some(confirmed(
        locale,
        phrase!("club-sit-out"),
        phrase!("club-sit-out-about"),
        ClubAction::Withdraw(member),
    ))
}

pub(super) fn for_tonight(club: &SeenClub, locale: &Locale) -> Vec<Item> {
    let position = EditRequest::of(Position::start(club.view.terms.rules));
    let mut entries = vec![
        UiAction::send(position).labelled(say!(locale, "club-send-position")),
        UiAction::open(CHALLENGE_TERMS).labelled(say!(locale, "club-challenge-terms")),
    ];
    // Once a tournament is over, its card has this.
    if club.view.tournament.as_ref().is_none_or(|tournament| !tournament.over) {
        entries
            .insert(0, UiAction::send(ClubCommand::Save(None)).labelled(say!(locale, "club-save-evening")));
    }
    if club.member.is_none() {
        entries.push(UiAction::send(Naming::Organiser).labelled(say!(locale, "club-play-too")));
    }
    if club.view.tournament.as_ref().is_some_and(|tournament| !tournament.over) {
        entries.push(confirmed(
            locale,
            phrase!("club-end-tournament"),
            phrase!("club-end-tournament-about"),
            ClubAction::EndTournament,
        ));
    }
    entries
}

fn for_the_club(host: &Host, locale: &Locale) -> Vec<Item> {
    let mut entries = vec![
        UiAction::send(Naming::Title).labelled(say!(locale, "club-retitle")),
        confirmed(locale, phrase!("club-new-code"), phrase!("club-new-code-about"), ClubAction::NewCode),
        UiAction::send(ClubCommand::Save(Some(0))).labelled(say!(locale, "club-save-all")),
        confirmed(locale, phrase!("club-delete"), phrase!("club-delete-about"), ClubAction::Delete),
    ];
    if matches!(host.hosting, Hosting::On { .. }) {
        entries.push(confirming::button(
            locale,
            phrase!("club-stop-hosting"),
            phrase!("club-stop-hosting-about"),
            HostingRequest::Stop,
        ));
    }
    entries
}
