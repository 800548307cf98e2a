//! One live game, as the screens read it.

use std::ops::Deref;

use fanorona_client::{ConnectionStatus, FollowedGame};
use fanorona_engine::Side;
use fanorona_protocol::{LiveAction, Next, NextKind, Status};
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
        }
    }

    pub(super) fn from_store(followed: &FollowedGame, seat: KeptSeat) -> Self {
        let mut game = Self { stored: Some(seat.clone()), seat, ..Self::new(followed, 0) };
        game.follow(followed, ConnectionStatus::Connecting);
        game
    }

    pub(super) fn follow(&mut self, followed: &FollowedGame, connection: ConnectionStatus) {
        self.connection = connection;
        if self.followed == *followed && self.record.is_some() {
            return;
        }
        // A game that is back may have ended since it was kept.
        if self.followed.is_gone() && !followed.is_gone() {
            self.seat.ended = None;
        }
        (self.followed, self.seat.ticket) = (followed.clone(), followed.ticket().clone());
        self.record = followed.state().zip(followed.shown()).map(|(state, table)| GameRecord {
            // Every tab gives it the same id.
            id: GameId(stable_hash(&format!("{} {}", followed.at().server, followed.at().game))),
            started: self.seat.began,
            names: state.names.clone(),
            ..GameRecord::new(GameKind::Live, table.clone(), 0)
        });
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
    pub fn can_be_cancelled(&self) -> bool {
        let is_open = self.is_playing() || self.is_invitation();
        is_open && self.side().is_some() && self.shown().is_some_and(|table| table.game().turns().is_empty())
    }

    /// Whether it waits for the friend whose code it has.
    pub fn is_invitation(&self) -> bool {
        self.status() == Some(Status::Waiting) && self.ticket().code.is_some() && !self.is_gone()
    }

    /// The other player, in words.
    pub fn friend(&self) -> Phrase {
        let name = self.state().zip(self.side()).map(|(state, side)| state.names[side.other()].as_str());
        name.filter(|name| !name.is_empty())
            .map_or(phrase!("your-friend"), |name| phrase!("named", name = name))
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
            None => (!self.is_gone()).then(|| phrase!("live-connecting")),
            _ => self.asked_next().map(|_| phrase!("live-invited")),
        })
    }
}
