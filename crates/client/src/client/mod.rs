//! Every game that is followed, and the lines to their servers.

mod replies;

use std::time::Duration;

use fanorona_protocol::{Action, Cause, Phrase, Request, Say, ServerAddress, Status, Unfollow};
use fanorona_table::Denial;

use crate::{
    Contact, Followed, GameAddress, News, Socket, Ticket, Wire, Wish, WishStage, Wishing,
    line::{Line, Tempo},
};

/// It contacts only the servers of the games and the wish that it is given, and sends a token to no other than its own.
pub struct Client {
    wire: Box<dyn Wire>,
    sockets_opened: u32,
    lines: Vec<Line>,
    games: Vec<Followed>,
    wishing: Option<Wishing>,
    /// The wishes whose answers are on their way, oldest first. Some may have been withdrawn.
    asked: Vec<(ServerAddress, Wish)>,
    attended: Option<GameAddress>,
    news: Vec<News>,
    revision: u64,
    revision_told: u64,
}

impl Client {
    /// Of those not yet over. It leaves room for the rest, among the games that a server lets one socket follow.
    pub const MOST_GAMES: usize = 40;

    pub(crate) fn new(wire: Box<dyn Wire>) -> Self {
        Self {
            wire,
            sockets_opened: 0,
            lines: Vec::new(),
            games: Vec::new(),
            wishing: None,
            asked: Vec::new(),
            attended: None,
            news: Vec::new(),
            revision: 0,
            revision_told: 0,
        }
    }

    /// The time that the games' clocks go by.
    pub fn now(&self) -> Duration {
        self.wire.now()
    }

    /// It changes whenever anything else that can be read here may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn games(&self) -> &[Followed] {
        &self.games
    }

    pub fn game(&self, at: &GameAddress) -> Option<&Followed> {
        self.games.iter().find(|game| game.at() == at)
    }

    fn game_mut(&mut self, at: &GameAddress) -> Option<&mut Followed> {
        self.games.iter_mut().find(|game| game.at() == at)
    }

    pub fn wishing(&self) -> Option<&Wishing> {
        self.wishing.as_ref()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn contact_with(&self, server: &ServerAddress) -> Contact {
        self.lines.iter().find(|line| line.server == *server).map_or(Contact::Connecting, |line| line.contact)
    }

    /// It is good only once the game has caught up.
    pub fn contact_for(&self, game: &Followed) -> Contact {
        match (self.contact_with(&game.at().server), game.hitch) {
            (Contact::Good, Some(cause)) => Contact::Refused(cause),
            (Contact::Good, None) if game.here.is_none() && !game.is_in_step() => Contact::Connecting,
            (contact, _) => contact,
        }
    }

    /// A game that is followed already stays as it is, unless this brings a seat in it.
    pub fn follow(&mut self, ticket: Ticket) {
        self.add(ticket);
        self.change();
    }

    fn add(&mut self, ticket: Ticket) {
        match self.game_mut(&ticket.at) {
            Some(game) if ticket.seat.is_some() && game.ticket.seat != ticket.seat => {
                *game = Followed::new(ticket)
            }
            Some(_) => {}
            None => self.games.push(Followed::new(ticket)),
        }
    }

    pub fn forget(&mut self, at: &GameAddress) {
        self.games.retain(|game| game.at() != at);
        self.send_now(&at.server, &Request::Unfollow(Unfollow { game: at.game.clone() }));
        self.change();
    }

    /// The action shows at once, and is sent until the server has answered it.
    pub fn act(&mut self, at: &GameAddress, action: Action) -> Result<(), Denial> {
        self.game_mut(at).ok_or(Denial::NotYourPart)?.act(action)?;
        self.change();
        Ok(())
    }

    /// Says whether it went out. A phrase is never kept for later.
    pub fn say(&mut self, at: &GameAddress, phrase: Phrase) -> bool {
        let seat = self.game(at).filter(|game| game.is_in_step()).and_then(|game| game.ticket.seat.clone());
        let Some((_, token)) = seat else { return false };
        self.send_now(&at.server, &Request::Say(Say { game: at.game.clone(), token, phrase }))
    }

    fn send_now(&mut self, server: &ServerAddress, request: &Request) -> bool {
        let line = self.lines.iter_mut().find(|line| line.server == *server && line.is_ready());
        let Some(line) = line else { return false };
        line.send(&mut *self.wire, request);
        true
    }

    /// It takes the place of any other wish.
    pub fn wish(&mut self, server: ServerAddress, wish: Wish) {
        self.give_up_wish();
        let mut wishing = Wishing::new(server, wish, self.now());
        if self.games.iter().filter(|game| game.status() != Some(Status::Over) && !game.is_gone()).count()
            >= Self::MOST_GAMES
        {
            wishing.stage = WishStage::Refused(Cause::TooManyGames);
        }
        self.wishing = Some(wishing);
        self.revision += 1;
        self.hurry();
    }

    pub fn withdraw_wish(&mut self) {
        self.give_up_wish();
        self.change();
    }

    fn give_up_wish(&mut self) {
        if let Some(Wishing { server, stage: WishStage::Waiting(game), .. }) = self.wishing.take()
            && let Some(game) = self.game_mut(&GameAddress { server, game })
        {
            game.call_off();
        }
    }

    /// The game that is on show, whose line is watched closely.
    pub fn attend(&mut self, at: Option<&GameAddress>) {
        if self.attended.as_ref() != at {
            self.attended = at.cloned();
            self.hurry();
        }
    }

    pub(crate) fn hurry(&mut self) {
        self.lines.iter_mut().for_each(Line::hurry);
        self.advance();
    }

    fn change(&mut self) {
        self.revision += 1;
        self.advance();
    }

    /// Does whatever is due.
    pub(crate) fn advance(&mut self) {
        let now = self.now();
        if self.wishing.as_ref().is_some_and(|wishing| wishing.has_lapsed(now)) {
            self.give_up_wish();
            self.news.push(News::SeekLapsed);
            self.revision += 1;
        }
        self.match_lines_to_needs();
        for index in 0..self.lines.len() {
            if self.lines[index].is_dead(now) {
                self.lose(index, None);
            }
            self.work_line(index, now);
        }
        if std::mem::replace(&mut self.revision_told, self.revision) != self.revision {
            self.wire.changed(self.games.iter().filter(|game| game.is_own_turn()).count());
        }
    }

    fn match_lines_to_needs(&mut self) {
        let of_games = self.games.iter().map(|game| &game.at().server);
        let of_wish = self
            .wishing
            .iter()
            .filter(|wishing| wishing.needs(&wishing.server))
            .map(|wishing| &wishing.server);
        let of_answers = self.asked.iter().map(|(server, _)| server);
        let needed: Vec<&ServerAddress> = of_games.chain(of_wish).chain(of_answers).collect();
        for mut line in self.lines.extract_if(.., |line| !needed.contains(&&line.server)) {
            line.close(&mut *self.wire, None);
        }
        for server in needed {
            if self.lines.iter().all(|line| line.server != *server) {
                self.lines.push(Line::new(server.clone()));
            }
        }
    }

    fn tempo_for(&self, line: &Line) -> Tempo {
        let server = &line.server;
        let is_pressing = |game: &Followed| {
            let is_timed = game.state().is_none_or(|state| state.terms.clock.is_some());
            let may_run = matches!(game.status(), None | Some(Status::Waiting | Status::Playing));
            let has_haste = is_timed && may_run || game.unsent().next().is_some();
            has_haste && !game.is_gone() && !line.has_long_failed()
                || self.attended.as_ref() == Some(game.at())
        };
        let is_keen = self.games.iter().any(|game| game.at().server == *server && is_pressing(game))
            || self.wishing.as_ref().is_some_and(|wishing| wishing.needs(server));
        if is_keen { Tempo::KEEN } else { Tempo::IDLE }
    }

    fn work_line(&mut self, index: usize, now: Duration) {
        let tempo = self.tempo_for(&self.lines[index]);
        let (line, wire) = (&mut self.lines[index], &mut *self.wire);
        if line.is_ready() {
            for game in &mut self.games {
                if game.at().server == line.server
                    && let Some(request) = game.next_request(now)
                {
                    line.send(wire, &request);
                }
            }
            if let Some(wishing) = self.wishing.as_mut().filter(|wishing| wishing.server == line.server)
                && let Some(request) = wishing.next_request(now)
            {
                self.asked.push((wishing.server.clone(), wishing.wish.clone()));
                line.send(wire, &request);
            }
        }
        let before = line.contact;
        line.keep_up(wire, tempo, || {
            self.sockets_opened += 1;
            Socket(self.sockets_opened)
        });
        self.revision += u64::from(line.contact != before);
    }

    fn lose(&mut self, index: usize, refusal: Option<Cause>) {
        let (now, line) = (self.wire.now(), &mut self.lines[index]);
        self.revision += u64::from(line.is_ready());
        line.close(&mut *self.wire, refusal);
        self.games.iter_mut().filter(|game| game.at().server == line.server).for_each(Followed::fall_behind);
        self.asked.retain(|(server, _)| *server != line.server);
        if let Some(wishing) = &mut self.wishing
            && (&wishing.server, &wishing.stage) == (&line.server, &WishStage::Sent)
        {
            wishing.stage = WishStage::Due(now);
        }
    }
}
