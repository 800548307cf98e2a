//! The club that is followed, and the list of the player's clubs in the saves.

use bevy::prelude::*;
use fanorona_client::{ClientEvent, ClubAccess, ClubTicket, ConnectionStatus, FollowedClub, SeenClub};

use super::{LiveGame, Online, OnlineEvent, is_this_device};
use crate::{
    base::{Calendar, Navigation, Screen},
    storage::{KeptClub, Library},
};

/// In seconds. A club that was on show so lately is followed from the start, so that its next round finds the player.
const AN_EVENING: i64 = 12 * 3600;
/// In seconds. The time of a visit is stored no more often.
const VISIT_PRECISION: i64 = 3600;

impl Online {
    pub fn club(&self) -> Option<&FollowedClub> {
        self.club.as_ref().map(|(club, _)| club)
    }

    pub fn club_connection(&self) -> ConnectionStatus {
        self.club.as_ref().map_or(ConnectionStatus::Connecting, |&(_, connection)| connection)
    }

    /// As it was last heard, if the player belongs to it.
    pub fn own_club(&self) -> Option<&SeenClub> {
        self.club()?.seen.as_ref().filter(|seen| seen.belongs())
    }

    pub fn organises_a_club(&self) -> bool {
        self.own_club().is_some_and(|club| club.is_organiser)
    }

    /// The one last on show comes first.
    pub fn kept_clubs(&self) -> &[KeptClub] {
        &self.kept_clubs
    }

    /// `None` unless the game is in one of the player's clubs.
    pub fn club_of(&self, game: &LiveGame) -> Option<&ClubTicket> {
        let access = ClubAccess::Id(game.state()?.club.clone()?);
        let mut tickets = self.kept_clubs.iter().map(|kept| &kept.ticket);
        tickets.find(|ticket| ticket.access == access && ticket.server == game.at().server)
    }

    pub fn forget_club(&mut self, ticket: &ClubTicket, library: &mut Library) {
        let forgotten = ticket.clone();
        self.change_clubs(library, move |clubs| clubs.retain(|kept| kept.ticket != forgotten));
    }

    fn change_clubs(
        &mut self,
        library: &mut Library,
        change: impl Fn(&mut Vec<KeptClub>) + Clone + Send + Sync + 'static,
    ) {
        change(&mut self.kept_clubs);
        library.change_seats(move |seats| change(&mut seats.clubs));
    }

    fn keep_club(&mut self, club: KeptClub, library: &mut Library) {
        self.change_clubs(library, move |clubs| {
            clubs.retain(|kept| !is_same_club(&kept.ticket, &club.ticket));
            clubs.insert(0, club.clone());
            clubs.sort_by_key(|kept| -kept.visited);
        });
    }
}

/// A club that this computer hosts may have another port this week.
fn is_same_club(one: &ClubTicket, other: &ClubTicket) -> bool {
    one.access == other.access
        && (one.server == other.server || is_this_device(&one.server) && is_this_device(&other.server))
}

pub(super) fn follow_this_evenings(
    online: Res<Online>,
    mut library: ResMut<Library>,
    calendar: Res<Calendar>,
) {
    if let Some(kept) = library.seats().clubs.first()
        && calendar.now().timestamp() < kept.visited + AN_EVENING
    {
        online.client.lock().follow_club(Some(kept.ticket.clone()));
    }
}

/// It comes last, so that the club that is followed is read afresh before it is next kept.
pub(super) fn keep_found(
    mut events: MessageReader<OnlineEvent>,
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
) {
    for event in events.read() {
        let ClientEvent::FoundClub { ticket, title, is_organiser } = &**event else { continue };
        let kept = online.kept_clubs.iter().find(|kept| is_same_club(&kept.ticket, ticket));
        // An organiser may have joined under a new key before a backup brought the old one.
        if kept.is_none_or(|kept| *is_organiser && kept.ticket.key != ticket.key) {
            let found = KeptClub {
                ticket: ticket.clone(),
                title: title.clone(),
                visited: kept.map_or(0, |kept| kept.visited),
            };
            if online.club().is_some_and(|club| is_same_club(&club.ticket, ticket)) {
                online.client.lock().follow_club(Some(ticket.clone()));
            }
            online.keep_club(found, &mut library);
        }
    }
}

pub(super) fn keep_followed(
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
    navigation: Res<Navigation>,
    calendar: Res<Calendar>,
) {
    let Some(club) = online.club() else { return };
    let ticket = match &club.seen {
        Some(seen) => ClubTicket { access: ClubAccess::Id(seen.id.clone()), ..club.ticket.clone() },
        None => club.ticket.clone(),
    };
    let kept = online.kept_clubs.iter().find(|kept| is_same_club(&kept.ticket, &ticket));
    match (&club.seen, kept) {
        // If its server was only started on the wrong database, it will be found again.
        (None, Some(kept)) if club.denial().is_some() && kept.ticket == ticket => {
            online.forget_club(&ticket, &mut library)
        }
        (None, _) => {}
        // Its code has been scanned by someone who belongs to it under another key.
        (Some(seen), Some(kept)) if !seen.belongs() && kept.ticket.key != ticket.key => {
            online.client.lock().follow_club(Some(kept.ticket.clone()))
        }
        (Some(seen), _) if !seen.belongs() => {}
        (Some(seen), kept) => {
            let (now, before) = (calendar.now().timestamp(), kept.map_or(0, |kept| kept.visited));
            let is_latest = kept == online.kept_clubs.first() && now < before + VISIT_PRECISION;
            let visited = if navigation.screen() == Screen::CLUB && !is_latest { now } else { before };
            let wanted = KeptClub { ticket, title: seen.view.title.clone(), visited };
            if kept != Some(&wanted) {
                online.keep_club(wanted, &mut library);
            }
        }
    }
}
