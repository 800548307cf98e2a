//! From a table to a state, and back.

use std::time::Duration;

use fanorona_engine::{BySide, Refusal};
use fanorona_table::{Action, Actor, Clock, Concession, Denial, Offer, Seat, Table, TakeBacks};

use super::{End, Proposal, State, Status};
use crate::{GameId, Refused, Terms};

/// Why a state is no game. A client trusts a server no further than the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    #[error(transparent)]
    Terms(#[from] Refused),
    #[error("its turns are not legal: {0}")]
    Illegal(#[from] Refusal),
    #[error(transparent)]
    Denied(#[from] Denial),
}

impl State {
    /// All that `table` knows, at `now`. The rest is left empty, for the server to fill in.
    pub fn new(game: GameId, seq: u64, terms: Terms, table: &Table, now: Duration) -> Self {
        let millis = |time: Duration| time.as_millis() as u64;
        Self {
            game,
            seq,
            status: if table.conclusion().is_some() { Status::Over } else { Status::Playing },
            terms,
            date: None,
            strangers: false,
            club: None,
            tournament: false,
            names: BySide::default(),
            turns: table.game().turns().to_vec(),
            chain: table.game().chain().to_vec(),
            position: table.game().position().to_string(),
            result: table.conclusion().map_or("*".into(), |conclusion| conclusion.to_string()),
            end: table.concession().map(|concession| match concession {
                Concession::Resigned(side) => End::Resigned(side),
                Concession::OutOfTime(side) | Concession::Abandoned(side) => End::OutOfTime(side),
                Concession::DrawAgreed => End::DrawAgreed,
            }),
            abandoned: matches!(table.concession(), Some(Concession::Abandoned(_))),
            clock: table.time_left(now).map(|left| left.map(millis)),
            clocks_wait: table.conclusion().is_none() && table.clock().is_some_and(Clock::is_paused),
            cancel_in: None,
            claim_in: table.time_to_claim(now).map(millis),
            offer: table.offer().map(|offer| match offer {
                Offer::Draw(side) => Proposal::Draw(side),
                Offer::TakeBack(side) => Proposal::TakeBack(side),
            }),
            score: table.score_before(),
            next: None,
            last: None,
            acted: BySide::default(),
        }
    }

    /// The server's table, with these seats, and with its time running from `now` on the caller's own clock.
    ///
    /// It lacks only the times at earlier turns: after a take-back, the next state has the right ones.
    pub fn table(&self, seats: BySide<Seat>, now: Duration) -> Result<Table, StateError> {
        let empty = self.terms.table(seats)?;
        let mut game = empty.game().clone();
        self.turns.iter().try_for_each(|turn| game.play_turn(turn))?;
        self.chain.iter().try_for_each(|&step| game.play_step(step))?;
        let clock = empty.clock().zip(self.clock);
        let claim_in = self.claim_in.map(Duration::from_millis);
        let mut table = Table::new(seats, game)
            .with_take_backs(TakeBacks::ByConsent)
            .with_clock(clock.map(|(clock, left)| clock.clone().with_left(left.map(Duration::from_millis))))
            .with_turn_deadline(
                empty.turn_deadline().map(|whole| claim_in.map_or(whole, |left| whole.with_left(left))),
            )
            .with_score(self.score)
            .with_offer(self.offer.map(|offer| match offer {
                Proposal::Draw(side) => Offer::Draw(side),
                Proposal::TakeBack(side) => Offer::TakeBack(side),
            }))
            .with_concession(self.end.map(|end| match end {
                End::Resigned(side) => Concession::Resigned(side),
                End::OutOfTime(side) if self.abandoned => Concession::Abandoned(side),
                End::OutOfTime(side) => Concession::OutOfTime(side),
                End::DrawAgreed => Concession::DrawAgreed,
            }));
        // With no time left, resuming would end the game, and only the server may say that it has.
        let is_late = table.on_the_clock().zip(self.clock).is_some_and(|(side, left)| left[side] == 0);
        if self.status == Status::Playing && !self.clocks_wait && !is_late {
            table.apply(Actor::Host, &Action::Resume, now)?;
        }
        Ok(table)
    }
}
