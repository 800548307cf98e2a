//! One game as a client has it: the server's latest state, and what the player has done since.

mod sync;

use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{Cause, LiveAction, MAX_NAME_CHARS, State, Status};
use fanorona_table::{Action, Actor, Denial, Seat, Table};

use self::sync::SyncState;
use crate::{GameAddress, Ticket, absence::Absences, unsent::Unsent};

/// After a refusal that may pass, and that names no time.
pub(crate) const RETRY_DELAY: Duration = Duration::from_secs(2);
/// What a server gives back to every turn, if the line takes that long.
const LEAST_LAG_ALLOWANCE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq)]
pub struct FollowedGame {
    pub(crate) ticket: Ticket,
    /// `None` until this connection has told of them.
    pub(crate) absences: Option<Absences>,
    /// Why the server could not do what was last asked, until it can.
    pub(crate) last_error: Option<Cause>,
    sync: SyncState,
    confirmed: Option<Table>,
    shown: Option<Table>,
    is_ending: bool,
    /// When the latest state came.
    state_at: Duration,
    /// When the stones that are shown last moved, or were first known to stand so.
    moved_at: Option<Duration>,
}

impl FollowedGame {
    pub(crate) fn new(ticket: Ticket) -> Self {
        let sync = SyncState::Behind(Duration::ZERO);
        let mut game = Self {
            ticket,
            absences: None,
            last_error: None,
            sync,
            confirmed: None,
            shown: None,
            is_ending: false,
            state_at: Duration::ZERO,
            moved_at: None,
        };
        game.confirmed = game.state().and_then(|state| state.table(game.seats(), Duration::ZERO).ok());
        match &mut game.confirmed {
            // How long ago that was is not known, so its clocks stand still.
            Some(table) => _ = table.apply(Actor::Host, &Action::Pause, Duration::ZERO),
            None => game.ticket.state = None,
        }
        game.show_unsent();
        game
    }

    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    pub fn at(&self) -> &GameAddress {
        &self.ticket.at
    }

    /// `None` for a watcher.
    pub fn side(&self) -> Option<Side> {
        self.ticket.seat.as_ref().map(|(side, _)| *side)
    }

    pub fn state(&self) -> Option<&State> {
        self.ticket.state.as_deref()
    }

    pub fn status(&self) -> Option<Status> {
        self.state().map(|state| state.status)
    }

    /// As the server has it. Its clocks go by the transport's time.
    pub fn confirmed(&self) -> Option<&Table> {
        self.confirmed.as_ref()
    }

    /// With what the player has done since, short of ending the game: only the server can say that it is over.
    pub fn shown(&self) -> Option<&Table> {
        self.shown.as_ref().or(self.confirmed())
    }

    /// Whether something that will end the game is waiting for the server's answer.
    pub fn is_ending(&self) -> bool {
        self.is_ending
    }

    /// What the server has yet to confirm, oldest first.
    pub fn unsent(&self) -> impl Iterator<Item = &LiveAction> {
        self.ticket.unsent.iter().map(|unsent| &unsent.action)
    }

    pub fn is_gone(&self) -> bool {
        self.ticket.is_gone
    }

    /// Whether it is known to stand as the server has it now.
    pub fn is_synced(&self) -> bool {
        self.sync == SyncState::Synced
    }

    /// Whether this side is known not to be following the game.
    pub fn is_away(&self, side: Side) -> bool {
        self.time_away(side, Duration::ZERO).is_some()
    }

    /// `None` unless it is away.
    pub fn time_away(&self, side: Side, now: Duration) -> Option<Duration> {
        self.absences?.time_away(side, now)
    }

    /// Between strangers, the time that is left for a first turn.
    pub fn time_to_cancel(&self, now: Duration) -> Option<Duration> {
        let state = self.state().filter(|_| {
            self.is_synced() && self.shown().map(Table::to_move) == self.confirmed().map(Table::to_move)
        })?;
        Some((self.state_at + Duration::from_millis(state.cancel_in?)).saturating_sub(now))
    }

    /// The time at which to read the clocks. The player's own stands still when their turn is finished here, for as
    /// long as the server is sure to give that back.
    pub fn clock_time(&self, now: Duration) -> Duration {
        let was_own_turn = self.side().is_some() && self.confirmed().and_then(Table::to_move) == self.side();
        match self.moved_at {
            Some(moved_at) if was_own_turn && !self.is_own_turn() => {
                moved_at.max(now.saturating_sub(LEAST_LAG_ALLOWANCE))
            }
            _ => now,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.status() == Some(Status::Playing) && !self.is_gone()
    }

    pub fn is_own_turn(&self) -> bool {
        self.is_playing()
            && !self.is_ending
            && self.side().is_some()
            && self.shown().and_then(Table::to_move) == self.side()
    }

    fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| if self.side() == Some(side) { Seat::Person } else { Seat::Remote })
    }

    fn show_unsent(&mut self) {
        (self.shown, self.is_ending) = (None, false);
        let (Some(side), Some(confirmed)) = (self.side(), &self.confirmed) else { return };
        if self.ticket.unsent.is_empty() || !self.is_playing() {
            return;
        }
        let mut shown = confirmed.clone().with_clock(None);
        for unsent in &self.ticket.unsent {
            match after(&shown, side, &unsent.action) {
                Ok(_) if !unsent.makes_sense_in(shown.game()) => {}
                Ok(next) if next.conclusion().is_none() => shown = next,
                Ok(_) => {
                    self.is_ending = true;
                    break;
                }
                Err(_) => {}
            }
        }
        self.shown = Some(shown);
    }

    pub(crate) fn act(&mut self, action: LiveAction, now: Duration) -> Result<(), Denial> {
        let (Some(side), Some(table)) = (self.side(), self.shown()) else { return Err(Denial::NotYourPart) };
        match action {
            _ if self.is_gone() || self.is_ending => return Err(Denial::GameOver),
            // The table that is shown keeps no time, and knows nothing of the games before and after it.
            LiveAction::GiveTime => {}
            LiveAction::Claim | LiveAction::Cancel | LiveAction::AskNext(_) | LiveAction::DeclineNext => {
                if self.unsent().last() == Some(&action) {
                    return Ok(());
                }
            }
            _ if !self.is_playing() => return Err(Denial::GameOver),
            _ => drop(after(table, side, &action)?),
        }
        let moves_stones =
            action.is_move() || action == LiveAction::TakeBack && !table.game().chain().is_empty();
        let mut unsent = Unsent::new(action, table.game());
        if moves_stones {
            unsent.thought = self.moved_at.map(|since| now.saturating_sub(since).as_millis() as u64);
            self.moved_at = self.moved_at.map(|_| now);
        }
        self.ticket.unsent.push(unsent);
        self.show_unsent();
        Ok(())
    }

    /// For a seat that has no state yet, too.
    pub(crate) fn cancel(&mut self) {
        self.ticket.unsent.push(Unsent::anywhere(LiveAction::Cancel));
    }

    /// The ticket for the game that both players have asked for after this one, once.
    pub(crate) fn take_next_game(&mut self) -> Option<Ticket> {
        if self.ticket.has_next_game {
            return None;
        }
        let next = self.state()?.next.as_ref()?;
        let game = next.game.clone().filter(|game| game.is_well_formed())?;
        let seat = self.ticket.seat.clone().map(|(side, token)| (next.side_of(side), token));
        self.ticket.has_next_game = true;
        let at = GameAddress { game, ..self.at().clone() };
        Some(Ticket { seat, is_by_key: self.ticket.is_by_key, ..Ticket::to_watch(at) })
    }
}

fn after(table: &Table, side: Side, action: &LiveAction) -> Result<Table, Denial> {
    let mut next = table.clone().with_clock(None);
    next.apply(Actor::Player(side), &action.at_table(table)?, Duration::ZERO)?;
    Ok(next)
}

/// A server is not trusted to have cut a name down.
pub(crate) fn one_line(name: &str) -> String {
    name.chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect()
}
