//! One game, as its log has made it. No I/O and no clock: the table referees, and this adds who sits at it.

mod actions;
mod log;
mod record;

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Cause, GameId, Next, PlayerAction, Refused, State, Status, Token};
use fanorona_table::{Action, Actor, Seat, Table};

pub use self::log::{Change, GameSetup, Player, SEEK_LEASE, WAITING_LIFE};
use crate::secrets;

#[derive(Clone)]
pub struct HostedGame {
    id: GameId,
    seq: u64,
    /// When it last changed.
    at: Duration,
    setup: GameSetup,
    table: Table,
    is_cancelled: bool,
    next: Option<Next>,
    last: Option<PlayerAction>,
    acted: BySide<u64>,
    actions: BySide<u32>,
}

impl HostedGame {
    pub fn create(id: GameId, setup: GameSetup, now: Duration) -> Result<HostedGame, Refused> {
        let table = setup.terms.table(BySide::new(Seat::Remote, Seat::Remote))?;
        let score = setup.score.or(table.score_before());
        let mut game = HostedGame {
            id,
            seq: 0,
            at: now,
            setup,
            table: table.with_score(score),
            is_cancelled: false,
            next: None,
            last: None,
            acted: BySide::default(),
            actions: BySide::default(),
        };
        game.start_if_full()?;
        Ok(game)
    }

    /// After an error the game is of no further use, so try a change on a copy.
    pub fn change(&mut self, change: &Change, now: Duration) -> Result<(), Refused> {
        (self.seq, self.at, self.last) = (self.seq + 1, self.at.max(now), None);
        match change {
            Change::Joined(player) => {
                let side = self.empty_seat().ok_or_else(|| Refused::new(Cause::NotNow, "no seat is free"))?;
                self.setup.players[side] = Some(player.clone());
                self.start_if_full()
            }
            Change::Acted(acted) => self.act(acted),
            Change::Flagged => Ok(self.table.apply(Actor::Host, &Action::Tick, self.at).map(drop)?),
        }
    }

    fn start_if_full(&mut self) -> Result<(), Refused> {
        if self.status() == Status::Playing {
            self.table.apply(Actor::Host, &Action::Resume, self.at)?;
        }
        Ok(())
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn status(&self) -> Status {
        match self.table.conclusion() {
            _ if self.is_cancelled => Status::Cancelled,
            _ if Side::ALL.iter().any(|&side| self.setup.players[side].is_none()) => Status::Waiting,
            Some(_) => Status::Over,
            None => Status::Playing,
        }
    }

    pub fn empty_seat(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| !self.is_cancelled && self.setup.players[side].is_none())
    }

    pub fn is_waiting_seek(&self) -> bool {
        self.setup.is_seek && self.status() == Status::Waiting
    }

    pub fn side_of(&self, token: &Token) -> Option<Side> {
        // How long it takes to compare hashes tells nothing of a token.
        let hash = secrets::hash(token.as_str());
        Side::ALL
            .into_iter()
            .find(|&side| self.setup.players[side].as_ref().is_some_and(|player| player.token_hash == hash))
    }

    /// When the side to move loses on time.
    pub fn deadline(&self) -> Option<Duration> {
        Some(self.at + self.table.time_left(self.at)?[self.table.on_the_clock()?])
    }

    pub fn state(&self, now: Duration) -> State {
        let mut state = State::new(self.id.clone(), self.seq, self.setup.terms, &self.table, now);
        state.status = self.status();
        if state.status != Status::Playing {
            state.claim_in = None;
        }
        state.names = self.names();
        (state.next, state.last, state.acted) = (self.next.clone(), self.last.clone(), self.acted);
        state
    }

    fn names(&self) -> BySide<String> {
        BySide::from_fn(|side| {
            self.setup.players[side].as_ref().map(|player| player.name.clone()).unwrap_or_default()
        })
    }
}
