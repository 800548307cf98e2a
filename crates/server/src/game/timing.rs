//! When the clocks run, what they give back, and when time alone ends a game.

use std::time::Duration;

use fanorona_engine::Side;
use fanorona_protocol::{CLOCKS_WAIT_AFTER, FIRST_TURN_LIMIT, Refused, Status};
use fanorona_table::{Action, Actor, Clock};

use super::{Change, HostedGame, Played};

impl HostedGame {
    pub fn clocks_wait(&self) -> bool {
        self.status() == Status::Playing && self.table.clock().is_some_and(Clock::is_paused)
    }

    /// Whether all that they wait for is to have both players here.
    pub fn clocks_are_ready(&self) -> bool {
        self.clocks_wait() && self.have_both_played()
    }

    /// Whether anything can depend on how long a player has been away.
    pub fn does_presence_matter(&self) -> bool {
        self.clocks_wait() || self.setup.strangers && self.status() == Status::Playing
    }

    fn have_both_played(&self) -> bool {
        self.table.game().turns().len() >= 2
    }

    /// The side whose clock runs, and what it had at the latest change.
    fn running_clock(&self) -> Option<(Side, Duration)> {
        let side =
            self.table.on_the_clock().filter(|_| self.status() == Status::Playing && !self.clocks_wait())?;
        Some((side, self.table.time_left(self.at)?[side]))
    }

    pub(super) fn first_turn_deadline(&self) -> Option<Duration> {
        let is_limited = self.setup.strangers && self.status() == Status::Playing && !self.have_both_played();
        is_limited.then(|| self.turn_began + FIRST_TURN_LIMIT)
    }

    /// When it ends unless someone acts. A flag waits for a turn that the allowance could still save.
    pub fn deadline(&self) -> Option<Duration> {
        let flag = || self.running_clock().map(|(side, left)| self.at + left + self.allowances[side].left());
        self.first_turn_deadline().or_else(flag)
    }

    /// What ends it, if its deadline has passed.
    pub fn overdue(&self, now: Duration) -> Option<Change> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        Some(if self.first_turn_deadline().is_some() { Change::CalledOff } else { Change::Flagged })
    }

    /// Whether the clock has run out even with all that this action would be given back.
    pub fn is_too_late(&self, played: &Played, now: Duration) -> bool {
        self.running_clock().is_some_and(|(side, left)| {
            self.at + left + self.time_to_give_back(played, now).min(self.allowances[side].left()) <= now
        })
    }

    /// Of the time since the latest change, and before the allowance limits it.
    fn time_to_give_back(&self, played: &Played, now: Duration) -> Duration {
        let Some((side, left)) = self.running_clock() else { return Duration::ZERO };
        let elapsed = now.saturating_sub(self.at);
        let is_move = played.acted.side == side && played.acted.action.is_move();
        let lag = match played.thought.filter(|_| played.acted.side == side) {
            Some(thought) => {
                now.saturating_sub(self.step_began).saturating_sub(Duration::from_millis(thought))
            }
            None => Duration::ZERO,
        };
        // Nothing but a move may bring the flag down while another move could be on its way.
        let overdraft = (elapsed + Duration::from_millis(1)).saturating_sub(left);
        if is_move { lag } else { lag.max(overdraft) }.min(elapsed)
    }

    /// It comes before the game's time moves on to `now`.
    pub(super) fn give_back_lag(&mut self, played: &Played, now: Duration) -> Result<(), Refused> {
        let wanted = self.time_to_give_back(played, now);
        if let Some((side, _)) = self.running_clock() {
            let given = self.allowances[side].spend(wanted);
            self.table.apply(Actor::Host, &Action::Pause, now - given)?;
            self.table.apply(Actor::Host, &Action::Resume, now)?;
        }
        Ok(())
    }

    /// After an action. A take-back can undo a side's only turn.
    pub(super) fn start_or_stop_clocks(&mut self, other_away: Duration) -> Result<(), Refused> {
        if !self.have_both_played() {
            self.table.apply(Actor::Host, &Action::Pause, self.at)?;
        } else if self.clocks_wait() && other_away <= CLOCKS_WAIT_AFTER {
            self.start_clocks()?;
        }
        Ok(())
    }

    pub(super) fn start_clocks(&mut self) -> Result<(), Refused> {
        self.step_began = self.at;
        Ok(self.table.apply(Actor::Host, &Action::Resume, self.at).map(drop)?)
    }

    /// Notes where the next step's and the next turn's time begins, after an action that found the game as `before`.
    pub(super) fn note_progress(&mut self, side: Side, (turns, steps): (usize, usize)) {
        let (turns_now, steps_now) = self.progress();
        if (turns_now, steps_now) != (turns, steps) {
            self.step_began = self.at;
        }
        if turns_now != turns {
            self.turn_began = self.at;
        }
        if turns_now > turns {
            self.allowances[side].end_turn();
        }
    }

    /// The finished turns, and the steps of the unfinished one.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.table.game().turns().len(), self.table.game().chain().len())
    }
}
