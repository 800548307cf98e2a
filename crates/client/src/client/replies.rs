//! What a client makes of all that comes over its transport.

use fanorona_protocol::{Cause, Code, GameId, Refused, Reply, Seated, ServerAddress, State, Status};

use super::Client;
use crate::{
    ClientEvent, FollowedGame, GameAddress, MAX_REPLY_BYTES, PendingSeat, SeatRequest, SeatRequestState,
    SocketId, Ticket,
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

    pub(crate) fn closed(&mut self, socket: SocketId) {
        if let Some(index) = self.connection_of(socket) {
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
        let (now, server) = (self.now(), self.connections[index].server.clone());
        let at = |game: &GameId| GameAddress { server: server.clone(), game: game.clone() };
        self.connections[index].note_reply(now);
        self.revision += u64::from(!matches!(reply, Reply::Pong | Reply::Done | Reply::Unknown));
        match reply {
            Reply::Welcome(_) => self.connections[index].welcome(),
            Reply::Seat(seated) => match self.take_asked(&server) {
                Some(request) => self.take_seat(at(&seated.game), seated, &request),
                // A refused ping was taken for this one's answer. On a new connection they are in order again.
                None => self.disconnect(index, None),
            },
            Reply::State(state) => self.take_state(at(&state.game), state),
            Reply::Presence(presence) => {
                if let Some(game) = self.game_mut(&at(&presence.game)) {
                    game.here = Some(presence.here);
                }
            }
            Reply::Said(said) => self.events.push(ClientEvent::Said(at(&said.game), said.side, said.phrase)),
            Reply::Error(refused) => match &refused.game {
                Some(game) => self.take_refusal(&at(game), &refused),
                None if refused.cause == Cause::TooSlow => self.disconnect(index, None),
                None if !self.connections[index].is_ready() => self.disconnect(index, Some(refused.cause)),
                None => {
                    let request = self.take_asked(&server);
                    if let Some(pending) = self.awaiting(request.as_ref()) {
                        pending.take_refusal(&refused, now);
                    }
                }
            },
            Reply::Pong | Reply::Summaries(_) | Reply::Done | Reply::Unknown => {}
        }
        self.events.drain(..self.events.len().saturating_sub(MAX_EVENTS));
        self.advance();
    }

    /// The seat request that the server is answering.
    fn take_asked(&mut self, server: &ServerAddress) -> Option<SeatRequest> {
        let oldest = self.asked.iter().position(|(asked, _)| asked == server)?;
        Some(self.asked.remove(oldest).1)
    }

    /// The present seat request, if it is this one and has not been asked for again since.
    fn awaiting(&mut self, request: Option<&SeatRequest>) -> Option<&mut PendingSeat> {
        self.pending_seat.as_mut().filter(|pending| {
            Some(&pending.request) == request
                && pending.state == SeatRequestState::Sent
                && self.asked.iter().all(|(server, _)| *server != pending.server)
        })
    }

    fn take_seat(&mut self, at: GameAddress, seated: Seated, request: &SeatRequest) {
        let code = match request {
            SeatRequest::Join(join) => Some(join.code.clone()),
            SeatRequest::Create(_) | SeatRequest::Seek(_) => {
                seated.code.and_then(|code| Code::read(code.as_str()))
            }
        };
        if !at.game.is_well_formed() || matches!(request, SeatRequest::Create(_)) && code.is_none() {
            if let Some(pending) = self.awaiting(Some(request)) {
                pending.state = SeatRequestState::Refused(Cause::Unreadable);
            }
            return;
        }
        self.add(Ticket { code, seat: Some((seated.side, seated.token)), ..Ticket::to_watch(at.clone()) });
        // The next answer will be this same seat.
        let is_asked_again = matches!(request, SeatRequest::Join(_))
            && self.pending_seat.as_ref().is_some_and(|pending| pending.request == *request);
        match self.awaiting(Some(request)) {
            Some(pending) if pending.is_seek() => {
                (pending.state, pending.last_error) = (SeatRequestState::Waiting(at.game), None)
            }
            Some(_) => self.grant(at),
            None if is_asked_again => {}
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
        game.take_state(state, now, &mut self.events);
        if let Some(next_game) = game.take_next_game()
            && self.games.len() < MAX_FOLLOWED
        {
            self.events.push(ClientEvent::NextGame { from: at.clone(), to: next_game.at.clone() });
            self.add(next_game);
        }
        self.follow_seek(at);
    }

    fn take_refusal(&mut self, at: &GameAddress, refused: &Refused) {
        let now = self.now();
        if let Some(game) = self.games.iter_mut().find(|game| game.at() == at) {
            game.take_refusal(refused, now, &mut self.events);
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
