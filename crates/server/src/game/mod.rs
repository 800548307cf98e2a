//! One game, as its log has made it. No I/O and no clock: the table referees, and this adds who sits at it.

mod actions;
mod lag;
mod log;
mod record;
mod timing;

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Cause, Credentials, GameId, Next, PlayerAction, Preview, Refused, State, Status};
use fanorona_table::{Action, Actor, Seat, Table};

use self::lag::LagAllowance;
pub use self::log::{Change, GameSetup, Played, Player, SEEK_LEASE, WAITING_LIFE};
pub use self::record::set_date;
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
    /// When each side last acted, or sat down.
    active_at: BySide<Duration>,
    allowances: BySide<LagAllowance>,
    turn_began: Duration,
    step_began: Duration,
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
            active_at: BySide::new(now, now),
            allowances: BySide::default(),
            turn_began: now,
            step_began: now,
        };
        game.begin_if_full()?;
        Ok(game)
    }

    /// After an error the game is of no further use, so try a change on a copy.
    pub fn change(&mut self, change: &Change, now: Duration) -> Result<(), Refused> {
        let now = self.at.max(now);
        if let Change::Played(played) = change {
            self.give_back_lag(played, now)?;
        }
        (self.seq, self.at, self.last) = (self.seq + 1, now, None);
        match change {
            Change::Joined(player) => {
                let side = self.empty_seat().ok_or_else(|| Refused::new(Cause::NotNow, "no seat is free"))?;
                (self.setup.players[side], self.active_at[side]) = (Some(player.clone()), now);
                self.begin_if_full()
            }
            Change::Keyed(side, key_hash) => {
                let player = self.setup.players[*side].as_mut();
                player.ok_or_else(|| Refused::new(Cause::NotNow, "that seat is free"))?.key_hash =
                    Some(key_hash.clone());
                Ok(())
            }
            Change::Reseated(players) => {
                self.setup.players = players.clone().map(Some);
                Ok(())
            }
            Change::Played(played) => {
                let other_away = Duration::from_millis(played.away.unwrap_or(0));
                self.act(&played.acted, other_away)?;
                self.start_or_stop_clocks(other_away)
            }
            Change::Acted(acted) => {
                self.table.apply(Actor::Host, &Action::Resume, now)?;
                self.act(acted, Duration::ZERO)
            }
            Change::ClocksStarted => self.start_clocks(),
            Change::Flagged => self.tick(),
            Change::CalledOff => {
                self.is_cancelled = true;
                Ok(())
            }
        }
    }

    /// The time for a turn in a game with no clock counts from the table's first action.
    fn begin_if_full(&mut self) -> Result<(), Refused> {
        if self.status() == Status::Playing {
            self.turn_began = self.at;
            self.tick()?;
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refused> {
        Ok(self.table.apply(Actor::Host, &Action::Tick, self.at).map(drop)?)
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn changed_at(&self) -> Duration {
        self.at
    }

    /// Once it is over, with `None` for a draw.
    pub fn winner(&self) -> Option<Option<Side>> {
        self.table.conclusion().filter(|_| !self.is_cancelled).map(|conclusion| conclusion.winner())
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

    pub fn last(&self) -> Option<&PlayerAction> {
        self.last.as_ref()
    }

    pub fn active_at(&self) -> BySide<Duration> {
        self.active_at
    }

    pub fn side_of(&self, credentials: &Credentials) -> Option<Side> {
        // How long it takes to compare hashes tells nothing of a secret.
        let key_hash =
            credentials.key.as_ref().filter(|_| credentials.token.is_none()).map(secrets::key_hash);
        // A seat of version 1 has no key's hash, but one that was taken with a key has the token that it makes.
        let token = credentials
            .token
            .clone()
            .or_else(|| Some(secrets::new_token(&self.id, Some(credentials.key.as_ref()?))))?;
        let token_hash = secrets::hash(token.as_str());
        let is_theirs = |player: &Player| {
            player.token_hash == token_hash || key_hash.is_some() && player.key_hash == key_hash
        };
        Side::ALL.into_iter().find(|&side| self.setup.players[side].as_ref().is_some_and(is_theirs))
    }

    pub fn key_hash(&self, side: Side) -> Option<String> {
        self.setup.players[side].as_ref()?.key_hash.clone()
    }

    /// What it offers a second player, while it does.
    pub fn preview(&self, is_host_here: impl FnOnce(Side) -> bool) -> Option<Preview> {
        let (side, terms) = (self.empty_seat()?, self.setup.terms.clone());
        let name = self.names()[side.other()].clone();
        Some(Preview { game: self.id.clone(), name, side, terms, here: is_host_here(side.other()) })
    }

    pub fn state(&self, now: Duration) -> State {
        let mut state = State::new(self.id.clone(), self.seq, self.setup.terms.clone(), &self.table, now);
        (state.status, state.date, state.strangers) =
            (self.status(), Some(self.setup.date), self.setup.strangers);
        if state.status != Status::Playing {
            state.claim_in = None;
        }
        (state.club, state.tournament) = (self.setup.club.clone(), self.setup.is_tournament);
        state.clocks_wait = self.clocks_wait();
        state.cancel_in =
            self.first_turn_deadline().map(|deadline| deadline.saturating_sub(now).as_millis() as u64);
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
