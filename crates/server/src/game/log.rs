//! A game's stored form: how it was created, and then each change. A later version must go on reading these.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fanorona_engine::{BySide, Side};
use fanorona_protocol::{ClubId, GameId, Key, PlayerAction, Status, Terms, Token};
use fanorona_table::MatchScore;
use serde::{Deserialize, Serialize};

use super::HostedGame;
use crate::store::{Entry, Logged};
use crate::{names, secrets};

// How long a game is kept after its latest change.
pub const SEEK_LEASE: Duration = Duration::from_secs(10);
const CANCELLED_LIFE: Duration = Duration::from_hours(1);
pub const WAITING_LIFE: Duration = Duration::from_hours(2 * 24);
const FINISHED_LIFE: Duration = Duration::from_hours(30 * 24);
const PLAYING_LIFE: Duration = Duration::from_hours(90 * 24);

#[derive(Clone, Serialize, Deserialize)]
pub struct GameSetup {
    pub terms: Terms,
    pub players: BySide<Option<Player>>,
    pub score: Option<MatchScore>,
    /// Seconds since 1970.
    pub date: u64,
    pub is_seek: bool,
    /// Its players met by a seek, in this game or an earlier one.
    #[serde(default)]
    pub strangers: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_tournament: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub(super) name: String,
    pub(super) token_hash: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) key_hash: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Joined(Player),
    /// A seat that was taken with no key is given the one with this hash.
    Keyed(Side, String),
    /// A club has renamed one of the players, or given their place to another device.
    Reseated(BySide<Player>),
    Played(Played),
    /// An action in a log of version 1, where the clocks started with the first turn.
    Acted(PlayerAction),
    /// The player whom the clocks waited for has come back.
    ClocksStarted,
    /// The time of the side to move ran out.
    Flagged,
    /// A stranger's first turn did not come, or a club's organiser has stopped it.
    CalledOff,
}

/// An action, with the facts that decide what it does. Times are milliseconds.
#[derive(Clone, Serialize, Deserialize)]
pub struct Played {
    #[serde(flatten)]
    pub acted: PlayerAction,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thought: Option<u64>,
    /// For how long the other side had been away, where that matters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub away: Option<u64>,
}

impl Player {
    pub fn new(name: &str, token: &Token, key: Option<&Key>) -> Player {
        let (token_hash, key_hash) = (secrets::hash(token.as_str()), key.map(secrets::key_hash));
        Player { name: names::tidy(name), token_hash, key_hash }
    }

    /// A club's seats have no token, so that a place that is given to a new device leaves the old one nothing.
    pub fn of_club(name: String, key_hash: Option<String>) -> Player {
        Player { name, token_hash: String::new(), key_hash }
    }
}

impl HostedGame {
    pub fn read(id: &GameId, first: &Logged, rest: &[Logged]) -> Result<HostedGame> {
        let mut game = HostedGame::create(id.clone(), serde_json::from_str(&first.change)?, first.at)?;
        rest.iter().try_for_each(|logged| game.replay(logged))?;
        Ok(game)
    }

    pub fn replay(&mut self, logged: &Logged) -> Result<()> {
        ensure!(logged.seq == self.seq + 1, "change {} is missing", self.seq + 1);
        let change =
            serde_json::from_str(&logged.change).with_context(|| format!("change {}", logged.seq))?;
        self.change(&change, logged.at).with_context(|| format!("change {}", logged.seq))
    }

    /// What to store for a game that has just been created.
    pub fn first_entry(&self, expiry_time: Duration) -> Entry {
        self.entry_of(&self.setup, true, expiry_time)
    }

    /// What to store for the change that has just been made.
    pub fn entry(&self, change: &Change, expiry_time: Duration) -> Entry {
        self.entry_of(
            change,
            matches!(change, Change::Joined(_) | Change::Keyed(..) | Change::Reseated(_)),
            expiry_time,
        )
    }

    fn entry_of(&self, change: &impl Serialize, seats_anyone: bool, expiry_time: Duration) -> Entry {
        let is_idle = self.table.clock().is_some() && self.table.on_the_clock().is_none();
        let life = match self.status() {
            Status::Waiting if self.setup.is_seek => SEEK_LEASE,
            Status::Waiting => WAITING_LIFE,
            // No clock runs before the first turn, so nothing else would end it.
            Status::Playing if is_idle => WAITING_LIFE,
            Status::Playing => PLAYING_LIFE,
            Status::Cancelled => CANCELLED_LIFE,
            Status::Over => FINISHED_LIFE,
        };
        let change = serde_json::to_string(change).expect("a change is plain data");
        Entry {
            game: self.id.clone(),
            logged: Logged { seq: self.seq, at: self.at, change },
            standing: (self.status(), self.to_move()),
            deadline: self.deadline(),
            expires: expiry_time + life,
            players: if seats_anyone {
                BySide::from_fn(|side| self.key_hash(side))
            } else {
                BySide::default()
            },
        }
    }

    fn to_move(&self) -> Option<Side> {
        if self.status() == Status::Playing { self.table.to_move() } else { None }
    }
}
