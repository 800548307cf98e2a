//! Every game that is followed, and the connections to their servers.

mod clubs;
mod lookups;
mod replies;

use std::time::Duration;

use fanorona_protocol::{
    Cause, Key, LiveAction, Phrase, Request, RequestId, Say, ServerAddress, Status, Unfollow,
};
use fanorona_table::Denial;

use self::lookups::{Account, LobbyWatch};
use crate::{
    ClientEvent, ConnectionStatus, FollowedClub, FollowedGame, GameAddress, PendingSeat, SeatRequest,
    SeatRequestState, SocketId, Ticket, Transport,
    connection::{Connection, Intervals},
};

/// It contacts only the servers that it is given, and sends a token or a key to no other than its own.
pub struct Client {
    transport: Box<dyn Transport>,
    sockets_opened: u32,
    connections: Vec<Connection>,
    games: Vec<FollowedGame>,
    pending_seat: Option<PendingSeat>,
    club: Option<FollowedClub>,
    accounts: Vec<Account>,
    lobby: Option<LobbyWatch>,
    /// The requests whose answers are on their way, apart from those of a game.
    asked: Vec<Asked>,
    visible_game: Option<GameAddress>,
    events: Vec<ClientEvent>,
    revision: u64,
    reported_revision: u64,
}

struct Asked {
    server: ServerAddress,
    id: RequestId,
    question: Question,
}

enum Question {
    /// It may have been withdrawn since.
    Seat(SeatRequest),
    Games(Key),
    Lobby,
    /// Making the club, or following it.
    Club,
    OfClub(Box<Request>),
}

impl Client {
    /// Of those not yet over. It leaves room for the rest, among the games that a server lets one socket follow.
    pub const MAX_GAMES: usize = 40;

    pub(crate) fn new(transport: Box<dyn Transport>) -> Self {
        Self {
            transport,
            sockets_opened: 0,
            connections: Vec::new(),
            games: Vec::new(),
            pending_seat: None,
            club: None,
            accounts: Vec::new(),
            lobby: None,
            asked: Vec::new(),
            visible_game: None,
            events: Vec::new(),
            revision: 0,
            reported_revision: 0,
        }
    }

    /// The time that the games' clocks go by.
    pub fn now(&self) -> Duration {
        self.transport.now()
    }

    /// It changes whenever anything else that can be read here may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn games(&self) -> &[FollowedGame] {
        &self.games
    }

    pub fn game(&self, at: &GameAddress) -> Option<&FollowedGame> {
        self.games.iter().find(|game| game.at() == at)
    }

    fn game_mut(&mut self, at: &GameAddress) -> Option<&mut FollowedGame> {
        self.games.iter_mut().find(|game| game.at() == at)
    }

    pub fn pending_seat(&self) -> Option<&PendingSeat> {
        self.pending_seat.as_ref()
    }

    pub fn take_events(&mut self) -> Vec<ClientEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn connection_status(&self, server: &ServerAddress) -> ConnectionStatus {
        self.connections
            .iter()
            .find(|connection| connection.server == *server)
            .map_or(ConnectionStatus::Connecting, |connection| connection.status)
    }

    /// Why each server that cannot be reached cannot, where the system has said.
    pub fn connection_errors(&self) -> Vec<(ServerAddress, String)> {
        self.connections.iter().filter_map(|it| Some((it.server.clone(), it.error.clone()?))).collect()
    }

    /// It is good only once the game has caught up.
    pub fn game_connection_status(&self, game: &FollowedGame) -> ConnectionStatus {
        match (self.connection_status(&game.at().server), game.last_error) {
            (ConnectionStatus::Good, Some(cause)) => ConnectionStatus::Refused(cause),
            (ConnectionStatus::Good, None) if game.absences.is_none() && !game.is_synced() => {
                ConnectionStatus::Connecting
            }
            (status, _) => status,
        }
    }

    /// A game that is followed already stays as it is, unless this brings a seat in it.
    pub fn follow(&mut self, ticket: Ticket) {
        self.add(ticket);
        self.change();
    }

    fn add(&mut self, ticket: Ticket) {
        match self.game_mut(&ticket.at) {
            Some(game) if ticket.seat.is_some() && game.side().is_none() => *game = FollowedGame::new(ticket),
            Some(game) => game.ticket.code = game.ticket.code.take().or(ticket.code),
            None => self.games.push(FollowedGame::new(ticket)),
        }
    }

    pub fn forget(&mut self, at: &GameAddress) {
        self.games.retain(|game| game.at() != at);
        self.send_now(&at.server, &Request::Unfollow(Unfollow { game: at.game.clone() }));
        self.change();
    }

    /// The action shows at once, and is sent until the server has answered it.
    pub fn act(&mut self, at: &GameAddress, action: LiveAction) -> Result<(), Denial> {
        let now = self.now();
        self.game_mut(at).ok_or(Denial::NotYourPart)?.act(action, now)?;
        self.change();
        Ok(())
    }

    /// Says whether it went out. A phrase is never kept for later.
    pub fn say(&mut self, at: &GameAddress, phrase: Phrase) -> bool {
        let Some(game) = self.game(at).filter(|game| game.is_synced() && game.side().is_some()) else {
            return false;
        };
        let say = Say { game: at.game.clone(), credentials: game.ticket.credentials(), phrase };
        self.send_now(&at.server, &Request::Say(say))
    }

    fn send_now(&mut self, server: &ServerAddress, request: &Request) -> bool {
        let connection = self.connections.iter_mut().find(|it| it.server == *server && it.is_ready());
        let Some(connection) = connection else { return false };
        connection.send(&mut *self.transport, request);
        true
    }

    /// It takes the place of any other seat request.
    pub fn request_seat(&mut self, server: ServerAddress, request: SeatRequest) {
        self.cancel_seat_request();
        let mut pending = PendingSeat::new(server, request, self.now());
        if self.games.iter().filter(|game| game.status() != Some(Status::Over) && !game.is_gone()).count()
            >= Self::MAX_GAMES
        {
            pending.state = SeatRequestState::Refused(Cause::TooManyGames);
        }
        self.pending_seat = Some(pending);
        self.revision += 1;
        self.retry_now();
    }

    pub fn withdraw_seat_request(&mut self) {
        self.cancel_seat_request();
        self.change();
    }

    fn cancel_seat_request(&mut self) {
        if let Some(PendingSeat { server, state: SeatRequestState::Waiting(game), .. }) =
            self.pending_seat.take()
            && let Some(game) = self.game_mut(&GameAddress { server, game })
        {
            game.cancel();
        }
    }

    /// The game that is on show, whose connection is watched closely.
    pub fn set_visible_game(&mut self, at: Option<&GameAddress>) {
        if self.visible_game.as_ref() != at {
            self.visible_game = at.cloned();
            self.retry_now();
        }
    }

    pub(crate) fn retry_now(&mut self) {
        self.connections.iter_mut().for_each(Connection::retry_now);
        self.advance();
    }

    fn change(&mut self) {
        self.revision += 1;
        self.advance();
    }

    /// Does whatever is due.
    pub(crate) fn advance(&mut self) {
        let now = self.now();
        if self.pending_seat.as_ref().is_some_and(|pending| pending.has_expired(now)) {
            self.cancel_seat_request();
            self.events.push(ClientEvent::SeekExpired);
            self.revision += 1;
        }
        self.update_connections();
        for index in 0..self.connections.len() {
            if self.connections[index].is_dead(now) {
                self.disconnect(index, None);
            }
            self.poll_connection(index, now);
        }
        if std::mem::replace(&mut self.reported_revision, self.revision) != self.revision {
            self.transport.changed(self.games.iter().filter(|game| game.is_own_turn()).count());
        }
    }

    fn update_connections(&mut self) {
        let of_games = self.games.iter().map(|game| &game.at().server);
        let of_request = self
            .pending_seat
            .iter()
            .filter(|pending| pending.needs(&pending.server))
            .map(|pending| &pending.server);
        let of_lookups =
            self.accounts.iter().filter(|account| account.is_search_due).map(|account| &account.server);
        let of_lookups = of_lookups.chain(self.lobby.as_ref().map(|lobby| &lobby.server));
        let of_lookups = of_lookups.chain(self.club.as_ref().and_then(FollowedClub::server_needed));
        let of_answers = self.asked.iter().map(|asked| &asked.server);
        let needed: Vec<&ServerAddress> =
            of_games.chain(of_request).chain(of_lookups).chain(of_answers).collect();
        for mut connection in
            self.connections.extract_if(.., |connection| !needed.contains(&&connection.server))
        {
            connection.close(&mut *self.transport, None);
        }
        for server in needed {
            if self.connections.iter().all(|connection| connection.server != *server) {
                self.connections.push(Connection::new(server.clone()));
            }
        }
    }

    fn intervals_for(&self, connection: &Connection) -> Intervals {
        let server = &connection.server;
        let is_urgent = |game: &FollowedGame| {
            let is_timed = game.state().is_none_or(|state| state.terms.clock.is_some());
            let may_run = matches!(game.status(), None | Some(Status::Waiting | Status::Playing));
            let has_haste = is_timed && may_run || game.unsent().next().is_some();
            has_haste && !game.is_gone() && !connection.has_long_failed()
                || self.visible_game.as_ref() == Some(game.at())
        };
        let is_active = self.games.iter().any(|game| game.at().server == *server && is_urgent(game))
            || self.pending_seat.as_ref().is_some_and(|pending| pending.needs(server))
            || self.lobby.as_ref().is_some_and(|lobby| lobby.server == *server);
        let has_club = self.club.as_ref().and_then(FollowedClub::server_needed) == Some(server);
        if is_active {
            Intervals::ACTIVE
        } else if has_club && !connection.has_long_failed() {
            Intervals::CLUB
        } else {
            Intervals::IDLE
        }
    }

    fn poll_connection(&mut self, index: usize, now: Duration) {
        let intervals = self.intervals_for(&self.connections[index]);
        if self.connections[index].is_ready() {
            self.send_for_games(index, now);
            self.send_lookups(index, now);
            self.send_for_club(index, now);
            self.send_seat_request(index, now);
        }
        let (connection, transport) = (&mut self.connections[index], &mut *self.transport);
        let before = connection.status;
        connection.poll(transport, intervals, || {
            self.sockets_opened += 1;
            SocketId(self.sockets_opened)
        });
        self.revision += u64::from(connection.status != before);
    }

    fn send_for_games(&mut self, index: usize, now: Duration) {
        let (connection, transport) = (&mut self.connections[index], &mut *self.transport);
        let account = self.accounts.iter().find(|account| account.server == connection.server);
        let key = account.and_then(|account| account.keys.last());
        for game in &mut self.games {
            if game.at().server == connection.server {
                game.send_due(now, key, |request| connection.send(transport, request));
            }
        }
    }

    fn send_seat_request(&mut self, index: usize, now: Duration) {
        let (server, repeats_ids) = (&self.connections[index].server, self.connections[index].repeats_ids);
        // A seek whose answer was lost may have been paired, and then that game is among those being found.
        let is_finding_games = self.is_searching(server)
            || self.games.iter().any(|game| game.at().server == *server && game.is_awaited());
        let Some(pending) = self.pending_seat.as_mut().filter(|pending| pending.needs(server)) else {
            return;
        };
        if !repeats_ids {
            pending.state = SeatRequestState::Refused(Cause::Unreadable);
            self.revision += 1;
        } else if !(pending.is_seek() && is_finding_games)
            && let Some(request) = pending.next_request(now)
        {
            let question = Question::Seat(pending.request.clone());
            self.ask(index, &request, question);
        }
    }

    fn ask(&mut self, index: usize, request: &Request, question: Question) {
        let connection = &mut self.connections[index];
        let id = connection.send(&mut *self.transport, request);
        self.asked.push(Asked { server: connection.server.clone(), id, question });
    }

    fn disconnect(&mut self, index: usize, refusal: Option<Cause>) {
        let server = self.connections[index].server.clone();
        self.give_up_lookups(&server);
        self.lose_club_connection(&server);
        let (now, connection) = (self.transport.now(), &mut self.connections[index]);
        self.revision += u64::from(connection.is_ready());
        connection.close(&mut *self.transport, refusal);
        self.games
            .iter_mut()
            .filter(|game| game.at().server == connection.server)
            .for_each(FollowedGame::mark_behind);
        self.asked.retain(|asked| asked.server != connection.server);
        if let Some(pending) = &mut self.pending_seat
            && (&pending.server, &pending.state) == (&connection.server, &SeatRequestState::Sent)
        {
            pending.state = SeatRequestState::Due(now);
        }
    }
}
