//! What a client makes of all that comes over its wire.

use fanorona_protocol::{Cause, Code, GameId, Refused, Reply, Seated, ServerAddress, State, Status};

use super::Client;
use crate::{Followed, GameAddress, LONGEST_REPLY, News, Socket, Ticket, Wish, WishStage, Wishing};

/// A page that is hidden for days goes on hearing, and nobody reads.
const MOST_NEWS: usize = 500;
/// A server could lead on from game to game for ever.
const MOST_FOLLOWED: usize = 200;

impl Client {
    fn line_of(&self, socket: Socket) -> Option<usize> {
        self.lines.iter().position(|line| line.socket() == Some(socket))
    }

    pub(crate) fn opened(&mut self, socket: Socket) {
        if let Some(index) = self.line_of(socket) {
            self.lines[index].greet(&mut *self.wire);
        }
    }

    pub(crate) fn closed(&mut self, socket: Socket) {
        if let Some(index) = self.line_of(socket) {
            self.lose(index, None);
            self.advance();
        }
    }

    pub(crate) fn received(&mut self, socket: Socket, text: &str) {
        if text.len() > LONGEST_REPLY {
            return;
        }
        let Some(index) = self.line_of(socket) else { return };
        let Ok(reply) = Reply::from_json(text) else { return };
        let (now, server) = (self.now(), self.lines[index].server.clone());
        let at = |game: &GameId| GameAddress { server: server.clone(), game: game.clone() };
        self.lines[index].hear(now);
        self.revision += u64::from(!matches!(reply, Reply::Pong | Reply::Done | Reply::Unknown));
        match reply {
            Reply::Welcome(_) => self.lines[index].welcome(),
            Reply::Seat(seated) => match self.take_asked(&server) {
                Some(wish) => self.take_seat(at(&seated.game), seated, &wish),
                // A refused ping was taken for this one's answer. On a new line they are in order again.
                None => self.lose(index, None),
            },
            Reply::State(state) => self.take_state(at(&state.game), state),
            Reply::Presence(presence) => {
                if let Some(game) = self.game_mut(&at(&presence.game)) {
                    game.here = Some(presence.here);
                }
            }
            Reply::Said(said) => self.news.push(News::Said(at(&said.game), said.side, said.phrase)),
            Reply::Error(refused) => match &refused.game {
                Some(game) => self.take_refusal(&at(game), &refused),
                None if refused.cause == Cause::TooSlow => self.lose(index, None),
                None if !self.lines[index].is_ready() => self.lose(index, Some(refused.cause)),
                None => {
                    let wish = self.take_asked(&server);
                    if let Some(wishing) = self.awaiting(wish.as_ref()) {
                        wishing.take_refusal(&refused, now);
                    }
                }
            },
            Reply::Pong | Reply::Summaries(_) | Reply::Done | Reply::Unknown => {}
        }
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
        self.advance();
    }

    /// The wish that the server is answering.
    fn take_asked(&mut self, server: &ServerAddress) -> Option<Wish> {
        let oldest = self.asked.iter().position(|(asked, _)| asked == server)?;
        Some(self.asked.remove(oldest).1)
    }

    /// The present wish, if it is this one and has not been asked for again since.
    fn awaiting(&mut self, wish: Option<&Wish>) -> Option<&mut Wishing> {
        self.wishing.as_mut().filter(|wishing| {
            Some(&wishing.wish) == wish
                && wishing.stage == WishStage::Sent
                && self.asked.iter().all(|(server, _)| *server != wishing.server)
        })
    }

    fn take_seat(&mut self, at: GameAddress, seated: Seated, wish: &Wish) {
        let code = match wish {
            Wish::Join(join) => Some(join.code.clone()),
            Wish::Create(_) | Wish::Seek(_) => seated.code.and_then(|code| Code::read(code.as_str())),
        };
        if !at.game.is_well_formed() || matches!(wish, Wish::Create(_)) && code.is_none() {
            if let Some(wishing) = self.awaiting(Some(wish)) {
                wishing.stage = WishStage::Refused(Cause::Unreadable);
            }
            return;
        }
        self.add(Ticket { code, seat: Some((seated.side, seated.token)), ..Ticket::to_watch(at.clone()) });
        // The next answer will be this same seat.
        let is_asked_again = matches!(wish, Wish::Join(_))
            && self.wishing.as_ref().is_some_and(|wishing| wishing.wish == *wish);
        match self.awaiting(Some(wish)) {
            Some(wishing) if wishing.is_seek() => {
                (wishing.stage, wishing.hitch) = (WishStage::Waiting(at.game), None)
            }
            Some(_) => self.grant(at),
            None if is_asked_again => {}
            None => {
                if let Some(game) = self.game_mut(&at) {
                    game.call_off();
                }
            }
        }
    }

    fn grant(&mut self, at: GameAddress) {
        self.wishing = None;
        self.news.push(News::Granted(at));
    }

    fn take_state(&mut self, at: GameAddress, state: Box<State>) {
        let now = self.now();
        let Some(game) = self.games.iter_mut().find(|game| *game.at() == at) else { return };
        game.take_state(state, now, &mut self.news);
        if let Some(sequel) = game.take_sequel()
            && self.games.len() < MOST_FOLLOWED
        {
            self.news.push(News::LedOn { from: at.clone(), to: sequel.at.clone() });
            self.add(sequel);
        }
        self.follow_seek(at);
    }

    fn take_refusal(&mut self, at: &GameAddress, refused: &Refused) {
        let now = self.now();
        if let Some(game) = self.games.iter_mut().find(|game| game.at() == at) {
            game.take_refusal(refused, now, &mut self.news);
            self.follow_seek(at.clone());
        }
    }

    /// A server calls a seek off when its connection is lost, so it is made again.
    fn follow_seek(&mut self, at: GameAddress) {
        let (now, status) = (self.now(), self.game(&at).filter(|game| !game.is_gone()).map(Followed::status));
        let stage = WishStage::Waiting(at.game.clone());
        if let Some(wishing) =
            self.wishing.as_mut().filter(|it| (&it.server, &it.stage) == (&at.server, &stage))
        {
            match status {
                Some(None | Some(Status::Waiting)) => {}
                Some(Some(Status::Playing | Status::Over)) => self.grant(at),
                Some(Some(Status::Cancelled)) | None => {
                    wishing.stage = WishStage::Due(now);
                    self.games.retain(|game| *game.at() != at);
                }
            }
        }
    }
}
