//! Following one club, and asking things of it.

use std::time::Duration;

use fanorona_protocol::{Cause, Key, Refused, Reply, Request, ServerAddress, club::OwnClub};

use super::{Client, Question};
use crate::{
    ClientEvent, ClubAccess, ClubTicket, FollowedClub, GameAddress, Ticket, followed_game::one_line,
};

/// For one key on one server.
const MAX_CLUBS_FOUND: usize = 20;

impl Client {
    pub fn club(&self) -> Option<&FollowedClub> {
        self.club.as_ref()
    }

    /// It takes the place of any other club.
    pub fn follow_club(&mut self, ticket: Option<ClubTicket>) {
        let is_followed =
            |club: &FollowedClub| Some(&club.ticket) == ticket.as_ref() && club.denial().is_none();
        if !self.club.as_ref().is_some_and(is_followed) {
            if let Some(old) = self.club.take() {
                self.send_now(&old.ticket.server, &Request::UnfollowClub);
            }
            self.asked.retain(|asked| !matches!(asked.question, Question::Club | Question::OfClub(_)));
            self.club = ticket.map(FollowedClub::new);
            self.revision += 1;
        }
        self.retry_now();
    }

    /// Says whether it went out. It is never kept for later, since the club may have moved on by then. Its answer comes as
    /// a [`ClientEvent::ClubAnswered`].
    pub fn ask_club(&mut self, request: Request) -> bool {
        let Some(club) = self.club.as_ref().filter(|club| club.is_synced()) else { return false };
        let Some(index) = self.connections.iter().position(|it| it.server == club.ticket.server) else {
            return false;
        };

        // A second tap, before the first has been answered.
        if !self
            .asked
            .iter()
            .any(|asked| matches!(&asked.question, Question::OfClub(sent) if **sent == request))
        {
            self.ask(index, &request, Question::OfClub(Box::new(request.clone())));
        }
        self.change();
        true
    }

    fn club_on(&mut self, server: &ServerAddress) -> Option<&mut FollowedClub> {
        self.club.as_mut().filter(|club| club.ticket.server == *server)
    }

    pub(super) fn send_for_club(&mut self, index: usize, now: Duration) {
        let server = self.connections[index].server.clone();
        let repeats_ids = self.connections[index].repeats_ids;
        let Some(club) = self.club_on(&server) else { return };
        match club.next_request(now) {
            Some(request) if repeats_ids => self.ask(index, &request, Question::Club),
            Some(_) => {
                club.take_refusal(&Refused::new(Cause::Unreadable, ""), now);
                self.revision += 1;
            }
            None => {}
        }
    }

    /// Before the questions that were asked on that connection are forgotten.
    pub(super) fn lose_club_connection(&mut self, server: &ServerAddress) {
        for asked in self.asked.iter().filter(|asked| asked.server == *server) {
            if let Question::OfClub(request) = &asked.question {
                let lost = Reply::Error(Refused::new(Cause::Unconfirmed, "the connection was lost"));
                self.events.push(ClientEvent::ClubAnswered(request.clone(), lost.into()));
            }
        }
        if let Some(club) = self.club_on(server) {
            club.mark_behind();
        }
    }

    /// The answer to making it, or to following it.
    pub(super) fn take_club(&mut self, server: &ServerAddress, reply: Reply) {
        let now = self.now();
        let Some(club) = self.club_on(server) else { return };
        match reply {
            Reply::Club(made) => {
                club.ticket.access = ClubAccess::Id(made.club);
                club.mark_behind();
            }
            Reply::ClubState(state) => club.take_state(state, now),
            Reply::Error(refused) => club.take_refusal(&refused, now),
            _ => club.take_refusal(&Refused::new(Cause::Unreadable, ""), now),
        }
        self.take_club_seats();
    }

    pub(super) fn take_club_answer(&mut self, request: Box<Request>, reply: Reply) {
        self.revision += 1;
        self.events.push(ClientEvent::ClubAnswered(request, reply.into()));
    }

    /// What comes unasked. It may be of a club that has just been left.
    pub(super) fn take_club_news(&mut self, server: &ServerAddress, reply: Reply) {
        let now = self.now();
        let Some(club) = self.club_on(server).filter(|club| club.is_synced()) else { return };
        let id = club.seen.as_ref().map(|seen| seen.id.clone());
        match reply {
            Reply::ClubState(state) if Some(&state.club) == id.as_ref() => club.take_state(state, now),
            Reply::ClubPatch(patch) if Some(&patch.club) == id.as_ref() => club.take_patch(patch.patch, now),
            Reply::Error(refused) if refused.club == id => club.take_refusal(&refused, now),
            _ => {}
        }
        self.take_club_seats();
    }

    pub(super) fn take_clubs(&mut self, server: &ServerAddress, key: &Key, clubs: Vec<OwnClub>) {
        for own in clubs.into_iter().filter(|own| own.club.is_well_formed()).take(MAX_CLUBS_FOUND) {
            let ticket =
                ClubTicket { server: server.clone(), key: key.clone(), access: ClubAccess::Id(own.club) };
            self.events.push(ClientEvent::FoundClub {
                ticket,
                title: one_line(&own.title),
                is_organiser: own.organiser,
            });
        }
    }

    /// Follows the player's games as they begin.
    fn take_club_seats(&mut self) {
        let Some(club) = self.club.as_mut().filter(|club| club.is_synced()) else { return };
        let Some((seen, member)) = club.seen.as_ref().and_then(|seen| Some((seen, seen.member?))) else {
            return;
        };
        let mut tickets = Vec::new();
        for game in seen.view.games.values().filter(|game| game.live) {
            if let Some((id, side)) = game.game.clone().zip(game.side_of(member))
                && club.announced.insert(id.clone())
            {
                let at = GameAddress { server: club.ticket.server.clone(), game: id };
                tickets.push(Ticket::by_key(at, side, &club.ticket.key));
            }
        }
        for ticket in tickets {
            if self.has_room() {
                self.events.push(ClientEvent::ClubGameBegan(ticket.at.clone()));
                // A seat that was given to another device may have been given back.
                self.games.retain(|game| *game.at() != ticket.at || !game.is_gone());
                self.add(ticket);
            }
        }
    }
}
