//! Live games and clubs, on show or not: the client that follows them, their places in the saves, and news of games.

mod clubs;
mod finding;
mod game;
mod notifications;
mod referee;
mod results;
mod seat_storage;
mod servers;
mod words;

use std::time::Duration;

use bevy::prelude::*;
use fanorona_client::{
    ClientEvent, ConnectionStatus, FollowedClub, GameAddress, PendingSeat, SharedClient, Ticket,
};
use fanorona_engine::{Position, Side};
use fanorona_protocol::{Lobby, ServerAddress};

pub use self::{
    game::{Keeping, LiveGame},
    referee::LiveEvent,
    servers::{Servers, is_this_device, typed_address},
    words::{cause, terms, terms_in_full},
};
use crate::{
    base::{Calendar, Pace, Phase, Phrase},
    storage::{KeptClub, KnownServer},
};

/// An [`Online`] must be there first.
pub(crate) fn plugin(app: &mut App) {
    app.add_message::<OnlineEvent>().add_message::<LiveEvent>();
    app.add_systems(Startup, clubs::follow_this_evenings);
    // Before a link that the game was started with is looked at.
    app.add_systems(Update, (seat_storage::adopt, finding::ask_servers).chain().before(Phase::Direct));
    app.add_systems(Update, (refresh, referee::report).chain().in_set(Phase::Apply));
    app.add_systems(
        Update,
        (
            finding::take_up_finished,
            notifications::notify,
            seat_storage::keep,
            clubs::keep_followed,
            clubs::keep_found,
        )
            .chain()
            .in_set(Phase::React),
    );
}

/// The client's socket lives outside the frames. This holds what it knew as this one began to be applied.
#[derive(Resource)]
pub struct Online {
    pub client: SharedClient,
    games: Vec<LiveGame>,
    pending_seat: Option<(PendingSeat, ConnectionStatus)>,
    known: Vec<KnownServer>,
    club: Option<(FollowedClub, ConnectionStatus)>,
    kept_clubs: Vec<KeptClub>,
    lobby: Option<Lobby>,
    connection_errors: Vec<(ServerAddress, String)>,
    on_show: Option<GameAddress>,
    /// Those that are watched though they are not on show.
    on_the_wall: Vec<GameAddress>,
    now: Duration,
    revision: u64,
}

#[derive(Message, Debug, Clone, Deref)]
pub struct OnlineEvent(ClientEvent);

impl Online {
    pub fn new(client: SharedClient) -> Self {
        let now = Duration::ZERO;
        Self {
            client,
            games: Vec::new(),
            pending_seat: None,
            known: Vec::new(),
            club: None,
            kept_clubs: Vec::new(),
            on_the_wall: Vec::new(),
            lobby: None,
            connection_errors: Vec::new(),
            on_show: None,
            now,
            revision: 0,
        }
    }

    pub fn games(&self) -> &[LiveGame] {
        &self.games
    }

    pub fn game(&self, at: &GameAddress) -> Option<&LiveGame> {
        self.games.iter().find(|game| game.at() == at)
    }

    pub fn on_show(&self) -> Option<&GameAddress> {
        self.on_show.as_ref()
    }

    pub fn shown(&self) -> Option<&LiveGame> {
        self.game(self.on_show.as_ref()?)
    }

    /// A game that is not followed yet is watched.
    pub fn show(&mut self, at: Option<GameAddress>) {
        let mut client = self.client.lock();
        if let Some(at) = &at {
            client.follow(Ticket::to_watch(at.clone()));
        }
        client.set_visible_game(at.as_ref());
        self.on_show = at;
    }

    /// Watches these, in the place of those that it was last given.
    pub fn watch_on_the_wall(&mut self, games: Vec<GameAddress>) {
        for at in games.iter().filter(|at| !self.on_the_wall.contains(at)) {
            self.client.lock().follow(Ticket::to_watch(at.clone()));
        }
        self.on_the_wall = games;
    }

    /// Gives up the seat in the game on show, for when its server cannot be told.
    pub fn abandon(&mut self) {
        if let Some(game) = self.shown_mut() {
            game.is_abandoned = true;
        }
    }

    /// Has the watched game on show added to the library, once it is over.
    pub fn keep_watched(&mut self) {
        if let Some(game) = self.shown_mut() {
            game.keeping = Keeping::AtTheEnd;
        }
    }

    fn shown_mut(&mut self) -> Option<&mut LiveGame> {
        self.games.iter_mut().find(|game| self.on_show.as_ref() == Some(game.at()))
    }

    /// Whether the player has a game under way that stands at this position.
    pub fn is_being_played(&self, position: Position) -> bool {
        let stones = |it: Position| (it.variant(), it.side_to_move(), Side::ALL.map(|side| it.stones(side)));
        let own = self.games.iter().filter(|game| game.is_playing() && game.side().is_some());
        own.filter_map(|game| game.shown()).any(|table| stones(table.game().position()) == stones(position))
    }

    /// Who else is on the server that is being watched.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// That a server does not answer, and why if the system has said.
    pub fn no_answer_from(&self, server: &ServerAddress) -> Phrase {
        match self.connection_errors.iter().find(|(failing, _)| failing == server) {
            Some((_, cause)) => {
                phrase!("live-unreached-why", server = server.to_string(), cause = cause.as_str())
            }
            None => phrase!("live-unreached", server = server.to_string()),
        }
    }

    /// The seat that is being asked for, and how things stand with its server.
    pub fn pending_seat(&self) -> Option<&(PendingSeat, ConnectionStatus)> {
        self.pending_seat.as_ref()
    }

    /// The time that live games' clocks go by.
    pub fn now(&self) -> Duration {
        self.now
    }
}

fn refresh(
    mut online: ResMut<Online>,
    calendar: Res<Calendar>,
    mut events: MessageWriter<OnlineEvent>,
    mut pace: ResMut<Pace>,
) {
    let shared = online.client.clone();
    let mut client = shared.lock();
    online.now = online.now.max(client.now());
    if std::mem::replace(&mut online.revision, client.revision()) == client.revision() {
        return;
    }
    pace.keep_drawing();
    let mut before = std::mem::take(&mut online.games);
    for followed in client.games() {
        let known =
            before.iter().position(|game| game.at() == followed.at()).map(|index| before.swap_remove(index));
        let mut game = known.unwrap_or_else(|| LiveGame::new(followed, calendar.now().timestamp()));
        game.follow(followed, client.game_connection_status(followed));
        online.games.push(game);
    }
    online.pending_seat = client
        .pending_seat()
        .map(|pending_seat| (pending_seat.clone(), client.connection_status(&pending_seat.server)));
    online.club = client.club().map(|club| (club.clone(), client.connection_status(&club.ticket.server)));
    online.lobby = client.lobby().cloned();
    let errors = client.connection_errors();
    for (server, cause) in errors.iter().filter(|error| !online.connection_errors.contains(error)) {
        warn!("live: {server}: {}", cause.escape_debug());
    }
    online.connection_errors = errors;
    events.write_batch(client.take_events().into_iter().map(OnlineEvent));
}
