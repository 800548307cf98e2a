//! What a client makes of all that comes over its transport.

use fanorona_protocol::{
    Cause, Code, GameId, Join, Peek, Refused, Reply, RequestId, Seated, ServerAddress, State, Status,
};

use super::{Client, Question};
use crate::{
    ClientEvent, FollowedGame, GameAddress, MAX_REPLY_BYTES, PendingSeat, SeatRequest, SeatRequestState,
    SocketId, Ticket, absence::Absences,
};

/// A page that is hidden for days goes on hearing, and nobody reads.
const MAX_EVENTS: usize = 500;
/// A server could name next games for ever.
const MAX_FOLLOWED: usize = 200;

impl Client {
    fn connection_of(&self, socket: SocketId) -> Option<usize> {
        self.connections.iter().position(|connection| connection.socket() == Some(socket))
    }

    pub(crate) fn opened(&mut self, socket: SocketId) {
        if let Some(index) = self.connection_of(socket) {
            self.connections[index].send_hello(&mut *self.transport);
        }
    }

    pub(crate) fn closed(&mut self, socket: SocketId, error: Option<String>) {
        if let Some(index) = self.connection_of(socket) {
            self.revision += u64::from(self.connections[index].error != error);
            self.connections[index].error = error;
            self.disconnect(index, None);
            self.advance();
        }
    }

    pub(crate) fn received(&mut self, socket: SocketId, text: &str) {
        if text.len() > MAX_REPLY_BYTES {
            return;
        }
        let Some(index) = self.connection_of(socket) else { return };
        let Ok(reply) = Reply::from_json(text) else { return };
        let (now, id) = (self.now(), RequestId::of(text));
        let server = self.connections[index].server.clone();
        self.connections[index].note_reply(now);
        self.revision +=
            u64::from(!matches!(reply, Reply::Pong | Reply::Done | Reply::Lobby(_) | Reply::Unknown));
        let answered =
            self.asked.iter().position(|asked| asked.server == server && Some(&asked.id) == id.as_ref());
        match answered {
            Some(place) => {
                let question = self.asked.remove(place).question;
                self.take_answer(&server, question, reply);
            }
            None => self.take_other_reply(index, reply, id.as_ref()),
        }
        self.events.drain(..self.events.len().saturating_sub(MAX_EVENTS));
        self.advance();
    }

    fn take_answer(&mut self, server: &ServerAddress, question: Question, reply: Reply) {
        let now = self.now();
        match (question, reply) {
            (Question::Games(key), Reply::Games(own)) => {
                self.take_clubs(server, &key, own.clubs);
                self.take_games(server, &key, Some(own.games));
            }
            (Question::Games(key), _) => self.take_games(server, &key, None),
            (Question::Lobby, Reply::Lobby(lobby)) => self.take_lobby(server, Some(lobby)),
            (Question::Lobby, _) => self.take_lobby(server, None),
            (Question::Club, reply) => self.take_club(server, reply),
            (Question::OfClub(request), reply) => self.take_club_answer(request, reply),
            (Question::Seat(request), Reply::Club(club)) => {
                if self.awaiting(server, &request).is_some() {
                    self.pending_seat = None;
                    self.events.push(ClientEvent::ClubCode(server.clone(), club.code));
                }
            }
            (Question::Seat(request), Reply::Seat(seated)) => {
                let at = GameAddress { server: server.clone(), game: seated.game.clone() };
                self.take_seat(at, seated, &request);
            }
            (Question::Seat(request), reply) => {
                let Some(pending) = self.awaiting(server, &request) else { return };
                match reply {
                    Reply::Invitation(preview) => pending.take_preview(preview, now),
                    Reply::Error(refused) => pending.take_refusal(&refused, now),
                    _ => pending.state = SeatRequestState::Refused(Cause::Unreadable),
                }
            }
        }
    }

    fn take_other_reply(&mut self, index: usize, reply: Reply, id: Option<&RequestId>) {
        let (now, server) = (self.now(), self.connections[index].server.clone());
        let at = |game: &GameId| GameAddress { server: server.clone(), game: game.clone() };
        match reply {
            Reply::Welcome(_) => {
                self.connections[index].welcome(id.is_some());
                self.make_search_due(&server);
            }
            Reply::State(state) => self.take_state(at(&state.game), state),
            Reply::Presence(presence) => {
                if let Some(game) = self.game_mut(&at(&presence.game)) {
                    game.absences = Some(Absences::new(&presence, now));
                }
            }
            Reply::Said(said) => self.events.push(ClientEvent::Said(at(&said.game), said.side, said.phrase)),
            Reply::ClubState(_) | Reply::ClubPatch(_) | Reply::Error(Refused { club: Some(_), .. }) => {
                self.take_club_news(&server, reply)
            }
            Reply::Error(refused) => match &refused.game {
                Some(game) => self.take_refusal(&at(game), &refused, id),
                None if refused.cause == Cause::TooSlow => self.disconnect(index, None),
                None if !self.connections[index].is_ready() => self.disconnect(index, Some(refused.cause)),
                // It was a ping, or the like.
                None => {}
            },
            Reply::Pong | Reply::Done | Reply::Summaries(_) | Reply::Unknown => {}
            // Nothing asked for it.
            Reply::Invitation(_)
            | Reply::Seat(_)
            | Reply::Games(_)
            | Reply::Lobby(_)
            | Reply::Club(_)
            | Reply::Tournament(_)
            | Reply::Records(_) => {}
        }
    }

    pub(super) fn has_room(&self) -> bool {
        self.games.len() < MAX_FOLLOWED
    }

    /// The present seat request, if it is this one and has not been asked for again since.
    fn awaiting(&mut self, server: &ServerAddress, request: &SeatRequest) -> Option<&mut PendingSeat> {
        let is_asked_again = self
            .asked
            .iter()
            .any(|asked| asked.server == *server && matches!(asked.question, Question::Seat(_)));
        self.pending_seat.as_mut().filter(|pending| {
            (&pending.server, &pending.request, &pending.state) == (server, request, &SeatRequestState::Sent)
                && !is_asked_again
        })
    }

    fn take_seat(&mut self, at: GameAddress, seated: Seated, request: &SeatRequest) {
        let code = match request {
            SeatRequest::Peek(Peek { code, .. }) | SeatRequest::Join(Join { code, .. }) => Some(code.clone()),
            SeatRequest::Create(_) | SeatRequest::Seek(_) => {
                seated.code.and_then(|code| Code::read(code.as_str()))
            }
        };
        if !at.game.is_well_formed() || matches!(request, SeatRequest::Create(_)) && code.is_none() {
            if let Some(pending) = self.awaiting(&at.server, request) {
                pending.state = SeatRequestState::Refused(Cause::Unreadable);
            }
            return;
        }
        self.add(Ticket { code, seat: Some((seated.side, seated.token)), ..Ticket::to_watch(at.clone()) });
        // The next answer will be this same seat.
        let is_asked_again = matches!(request, SeatRequest::Join(_))
            && self.pending_seat.as_ref().is_some_and(|pending| pending.request == *request);
        match self.awaiting(&at.server, request) {
            Some(pending) if pending.is_seek() => {
                (pending.state, pending.last_error) = (SeatRequestState::Waiting(at.game), None)
            }
            Some(_) => self.grant(at),
            None if is_asked_again || matches!(request, SeatRequest::Peek(_)) => {}
            None => {
                if let Some(game) = self.game_mut(&at) {
                    game.cancel();
                }
            }
        }
    }

    fn grant(&mut self, at: GameAddress) {
        self.pending_seat = None;
        self.events.push(ClientEvent::SeatGranted(at));
    }

    fn take_state(&mut self, at: GameAddress, state: Box<State>) {
        let now = self.now();
        let Some(game) = self.games.iter_mut().find(|game| *game.at() == at) else { return };
        let is_found_pairing = game.is_awaited() && game.ticket.is_by_key && state.cancel_in.is_some();
        game.take_state(state, now, &mut self.events);
        if let Some(next_game) = game.take_next_game()
            && self.has_room()
        {
            self.events.push(ClientEvent::NextGame { from: at.clone(), to: next_game.at.clone() });
            self.add(next_game);
        }
        let is_sought = |pending: &PendingSeat| {
            pending.is_seek()
                && pending.server == at.server
                && matches!(pending.state, SeatRequestState::Due(_))
        };
        if is_found_pairing && self.pending_seat.as_ref().is_some_and(is_sought) {
            self.grant(at);
        } else {
            self.follow_seek(at);
        }
    }

    fn take_refusal(&mut self, at: &GameAddress, refused: &Refused, id: Option<&RequestId>) {
        let now = self.now();
        if let Some(game) = self.games.iter_mut().find(|game| game.at() == at) {
            game.take_refusal(refused, id, now, &mut self.events);
            self.follow_seek(at.clone());
        }
    }

    /// A server calls a seek off when its connection is lost, so it is made again.
    fn follow_seek(&mut self, at: GameAddress) {
        let (now, status) =
            (self.now(), self.game(&at).filter(|game| !game.is_gone()).map(FollowedGame::status));
        let state = SeatRequestState::Waiting(at.game.clone());
        if let Some(pending) =
            self.pending_seat.as_mut().filter(|it| (&it.server, &it.state) == (&at.server, &state))
        {
            match status {
                Some(None | Some(Status::Waiting)) => {}
                Some(Some(Status::Playing | Status::Over)) => self.grant(at),
                Some(Some(Status::Cancelled)) | None => {
                    pending.state = SeatRequestState::Due(now);
                    self.games.retain(|game| *game.at() != at);
                }
            }
        }
    }
}
