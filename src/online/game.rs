//! One live game, as the screens read it.

use std::{ops::Deref, time::Duration};

use fanorona_client::{ConnectionStatus, FollowedGame};
use fanorona_engine::Side;
use fanorona_protocol::{CLAIM_AFTER, CLOCKS_WAIT_AFTER, LiveAction, Next, NextKind, Status};
use fanorona_table::{Actor, Allowed};

use crate::{
    base::{Phrase, stable_hash},
    rules::{GameId, GameKind, GameRecord},
    storage::KeptSeat,
};

pub struct LiveGame {
    followed: FollowedGame,
    pub connection: ConnectionStatus,
    /// With the player's own steps in it at once. `None` until the server has first been heard.
    pub record: Option<GameRecord>,
    pub(super) seat: KeptSeat,
    /// As it was last stored.
    pub(super) stored: Option<KeptSeat>,
    pub(super) is_abandoned: bool,
    pub keeping: Keeping,
}

/// Whether a watcher has asked for the game to be in the library.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    No,
    AtTheEnd,
    Done,
}

impl Deref for LiveGame {
    type Target = FollowedGame;

    fn deref(&self) -> &FollowedGame {
        &self.followed
    }
}

impl LiveGame {
    pub(super) fn new(followed: &FollowedGame, began: i64) -> Self {
        let seat = KeptSeat { ticket: followed.ticket().clone(), began, ended: None, is_end_seen: false };
        Self {
            followed: followed.clone(),
            connection: ConnectionStatus::Connecting,
            record: None,
            seat,
            stored: None,
            is_abandoned: false,
            keeping: Keeping::No,
        }
    }

    pub(super) fn from_store(followed: &FollowedGame, seat: KeptSeat) -> Self {
        Self { stored: Some(seat.clone()), ..Self::found(followed, seat) }
    }

    pub(super) fn found(followed: &FollowedGame, seat: KeptSeat) -> Self {
        let mut game = Self { seat, ..Self::new(followed, 0) };
        game.follow(followed, ConnectionStatus::Connecting);
        game
    }

    pub(super) fn follow(&mut self, followed: &FollowedGame, connection: ConnectionStatus) {
        self.connection = connection;
        if self.followed == *followed && self.record.is_some() {
            return;
        }
        // A game that is back, or that a restored server has played out again, may not be as it was kept.
        let outcome =
            |game: &FollowedGame| game.confirmed().map(|table| (table.game().clone(), table.concession()));
        if self.followed.is_gone() && !followed.is_gone() || outcome(&self.followed) != outcome(followed) {
            self.seat.ended = None;
        }
        (self.followed, self.seat.ticket) = (followed.clone(), followed.ticket().clone());
        self.record = followed.state().zip(followed.shown()).map(|(state, table)| GameRecord {
            // Every tab gives it the same id.
            id: GameId(stable_hash(&format!("{} {}", followed.at().server, followed.at().game))),
            started: state
                .date
                .map_or(self.seat.began, |date| self.seat.began.min(date.try_into().unwrap_or(i64::MAX))),
            names: state.names.clone(),
            ..GameRecord::new(GameKind::Live, table.clone(), 0)
        });
    }

    pub(super) fn has_stored_state(&self) -> bool {
        self.stored.as_ref().is_some_and(|seat| seat.ticket.has_state())
    }

    pub fn is_end_seen(&self) -> bool {
        self.seat.is_end_seen
    }

    /// What the player may do now.
    pub fn allowed(&self) -> Allowed {
        let table = self.shown().filter(|_| self.is_playing() && !self.is_ending());
        table.zip(self.side()).map(|(table, side)| table.allowed(Actor::Player(side))).unwrap_or_default()
    }

    /// Whether it can still be called off, with no result.
    pub fn can_be_cancelled(&self, now: Duration) -> bool {
        let is_open = (self.is_playing() || self.is_invitation()) && !self.is_in_a_tournament();
        let is_unplayed = self.shown().is_some_and(|table| table.game().turns().is_empty());
        let is_deserted =
            self.clocks_wait() && self.other_away(now).is_some_and(|away| away > CLOCKS_WAIT_AFTER);
        is_open && self.side().is_some() && (is_unplayed || is_deserted)
    }

    pub fn clocks_wait(&self) -> bool {
        self.state().is_some_and(|state| state.clocks_wait)
    }

    pub fn is_in_a_club(&self) -> bool {
        self.state().is_some_and(|state| state.club.is_some())
    }

    pub fn is_in_a_tournament(&self) -> bool {
        self.state().is_some_and(|state| state.tournament)
    }

    pub fn is_between_strangers(&self) -> bool {
        self.state().is_some_and(|state| state.strangers)
    }

    /// For how long the other player has been away, if they are.
    pub fn other_away(&self, now: Duration) -> Option<Duration> {
        self.time_away(self.side()?.other(), now).filter(|_| self.is_playing())
    }

    /// How long until the game can be claimed from a stranger who has left.
    pub fn time_to_claim_from_absent(&self, now: Duration) -> Option<Duration> {
        self.other_away(now)
            .filter(|_| self.is_between_strangers())
            .map(|away| CLAIM_AFTER.saturating_sub(away))
    }

    /// Whether it waits for a friend, who was invited here or on the player's other device.
    pub fn is_invitation(&self) -> bool {
        self.status() == Some(Status::Waiting) && self.side().is_some() && !self.is_seek() && !self.is_gone()
    }

    /// Whether it waits for anyone.
    pub fn is_seek(&self) -> bool {
        self.status() == Some(Status::Waiting) && self.is_between_strangers()
    }

    /// The other player, in words.
    pub fn friend(&self) -> Phrase {
        let name = self.state().zip(self.side()).map(|(state, side)| state.names[side.other()].as_str());
        match name.filter(|name| !name.is_empty()) {
            Some(name) => phrase!("named", name = name),
            None if self.is_between_strangers() => phrase!("your-opponent"),
            None => phrase!("your-friend"),
        }
    }

    /// For a game that has been cancelled.
    pub fn why_called_off(&self) -> Phrase {
        match self.state().and_then(|state| state.last.as_ref()) {
            Some(_) => phrase!("live-called-off-about"),
            None if self.is_in_a_club() => phrase!("club-game-stopped"),
            None => phrase!("live-no-first-turn"),
        }
    }

    /// Whether both players have agreed on another.
    pub fn has_next_game(&self) -> bool {
        self.state().and_then(|state| state.next.as_ref()).is_some_and(|next| next.game.is_some())
    }

    /// The next game that one player has asked for and the other has yet to answer, and who asked.
    pub fn asked_next(&self) -> Option<(NextKind, Side)> {
        let stored = self.state()?.next.as_ref().filter(|next| next.game.is_none() && !self.is_gone());
        let stored = stored.map(|&Next { kind, asked_by, .. }| (kind, asked_by));
        self.unsent().fold(stored, |asked, action| match action {
            LiveAction::AskNext(kind) => self.side().map(|side| (*kind, side)),
            LiveAction::DeclineNext => None,
            _ => asked,
        })
    }

    /// What it needs of the player, if anything.
    pub fn need(&self) -> Option<Phrase> {
        let own = self.side()?;
        match self.asked_next() {
            _ if self.is_own_turn() => Some(phrase!("status-your-turn")),
            _ if self.allowed().answer => Some(phrase!("live-offer-waits")),
            _ if self.status() == Some(Status::Over) && !self.is_end_seen() => {
                Some(phrase!("live-has-ended"))
            }
            Some((_, asker)) if asker != own => Some(phrase!("live-again-waits")),
            _ => None,
        }
    }

    /// How it stands, if it is worth a line in a list.
    pub fn standing(&self) -> Option<Phrase> {
        self.side()?;
        self.need().or(match self.status() {
            _ if self.is_invitation() => Some(phrase!("live-invited")),
            _ if self.is_playing() => Some(phrase!("live-their-turn")),
            None => (!self.is_gone() && !self.is_end_seen()).then(|| phrase!("live-connecting")),
            _ => self.asked_next().map(|_| phrase!("live-invited")),
        })
    }
}
