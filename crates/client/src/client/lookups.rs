//! Asking a server for the player's games, and who else is there.

use std::time::Duration;

use fanorona_protocol::{AskLobby, Key, Lobby, Mine, OwnGame, Request, ServerAddress, Status};

use super::{Client, Question};
use crate::{ClientEvent, GameAddress, Ticket};

const BETWEEN_LOBBIES: Duration = Duration::from_secs(3);
/// The latest of a player's finished games on a server. With the unfinished ones they fit on one socket.
const MAX_FINISHED: usize = 20;

/// The player, on one server.
pub(super) struct Account {
    pub server: ServerAddress,
    /// New seats are taken with the last.
    pub keys: Vec<Key>,
    pub is_search_due: bool,
    /// The unfinished games that the search under way has found, unless a part of it has failed.
    found: Option<usize>,
}

pub(super) struct LobbyWatch {
    pub server: ServerAddress,
    latest: Option<Lobby>,
    /// `None` while an answer is awaited.
    due: Option<Duration>,
}

impl Client {
    /// It contacts nobody. Each new connection to that server then asks for these keys' games.
    pub fn set_keys(&mut self, server: &ServerAddress, keys: Vec<Key>) {
        match self.account_mut(server) {
            Some(account) => account.keys = keys,
            None => self.accounts.push(Account {
                server: server.clone(),
                keys,
                is_search_due: false,
                found: None,
            }),
        }
    }

    fn account_mut(&mut self, server: &ServerAddress) -> Option<&mut Account> {
        self.accounts.iter_mut().find(|account| account.server == *server)
    }

    /// Follows the games that the player has there and not here. A server that does not answer is tried only once.
    pub fn find_games(&mut self, server: &ServerAddress) {
        self.make_search_due(server);
        self.retry_now();
    }

    pub(super) fn make_search_due(&mut self, server: &ServerAddress) {
        if let Some(account) = self.account_mut(server) {
            account.is_search_due = true;
        }
    }

    pub(super) fn is_searching(&self, server: &ServerAddress) -> bool {
        self.asked.iter().any(|asked| asked.server == *server && matches!(asked.question, Question::Games(_)))
    }

    /// Keeps [`lobby`](Self::lobby) fresh, until it is given `None`.
    pub fn watch_lobby(&mut self, server: Option<&ServerAddress>) {
        if self.lobby.as_ref().map(|lobby| &lobby.server) != server {
            let watch = |server: &ServerAddress| LobbyWatch {
                server: server.clone(),
                latest: None,
                due: Some(Duration::ZERO),
            };
            self.lobby = server.map(watch);
            self.change();
        }
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()?.latest.as_ref()
    }

    pub(super) fn send_lookups(&mut self, index: usize, now: Duration) {
        let server = self.connections[index].server.clone();
        if !self.connections[index].repeats_ids {
            return self.give_up_lookups(&server);
        }
        let keys = self.account_mut(&server).map(|account| account.keys.clone()).unwrap_or_default();
        if !self.is_searching(&server)
            && let Some(account) = self.account_mut(&server).filter(|account| account.is_search_due)
        {
            (account.is_search_due, account.found) = (false, Some(0));
            // A socket counts as the player whose key it shows first.
            for key in keys.iter().rev() {
                self.ask(index, &Request::Mine(Mine { key: key.clone() }), Question::Games(key.clone()));
            }
        }
        if let Some(lobby) = &mut self.lobby
            && lobby.server == server
            && lobby.due.is_some_and(|due| now >= due)
        {
            lobby.due = None;
            self.ask(index, &Request::Lobby(AskLobby { key: keys.last().cloned() }), Question::Lobby);
        }
    }

    pub(super) fn give_up_lookups(&mut self, server: &ServerAddress) {
        let was_due =
            self.account_mut(server).is_some_and(|account| std::mem::take(&mut account.is_search_due));
        if was_due || self.is_searching(server) {
            self.events.push(ClientEvent::Searched(server.clone(), None));
            self.revision += 1;
        }
        self.take_lobby(server, None);
    }

    pub(super) fn take_lobby(&mut self, server: &ServerAddress, latest: Option<Lobby>) {
        let due = Some(self.now() + BETWEEN_LOBBIES);
        if let Some(lobby) = self.lobby.as_mut().filter(|lobby| lobby.server == *server) {
            self.revision += u64::from(lobby.latest != latest);
            (lobby.latest, lobby.due) = (latest, due);
        }
    }

    /// `None` if the server refused.
    pub(super) fn take_games(&mut self, server: &ServerAddress, key: &Key, games: Option<Vec<OwnGame>>) {
        let count = games.map(|games| self.follow_found(server, key, games));
        let is_done = !self.is_searching(server);
        let Some(account) = self.account_mut(server) else { return };
        account.found = account.found.zip(count).map(|(before, count)| before + count);
        if is_done {
            let found = account.found;
            self.events.push(ClientEvent::Searched(server.clone(), found));
        }
    }

    /// Gives how many are unfinished.
    fn follow_found(&mut self, server: &ServerAddress, key: &Key, games: Vec<OwnGame>) -> usize {
        // Following another tab's seek would keep it alive unseen.
        let games = games.into_iter().filter(|game| game.game.is_well_formed() && !game.is_seek);
        let (finished, unfinished): (Vec<_>, Vec<_>) = games.partition(|game| game.status == Status::Over);
        let ticket = |game: &OwnGame| {
            Ticket::by_key(GameAddress { server: server.clone(), game: game.game.clone() }, game.side, key)
        };
        for ticket in finished.iter().take(MAX_FINISHED).map(ticket) {
            if self.game(&ticket.at).is_none_or(|game| game.side().is_none()) {
                self.events.push(ClientEvent::FoundFinished(ticket));
            }
        }
        for ticket in unfinished.iter().take(Self::MAX_GAMES).map(ticket) {
            if self.has_room() {
                self.add(ticket);
            }
        }
        unfinished.len()
    }
}
