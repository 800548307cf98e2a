//! Carries out an action, and reports what came of it.

use std::time::Duration;

use fanorona_engine::Side;

use crate::{Action, Actor, Concession, Conclusion, Denial, Event, Move, Offer, Seat, Table, TakeBacks};

impl Table {
    /// A denied action changes nothing. One that comes after a side's time has run out is not carried out either:
    /// it ends the game on time, and reports only that.
    pub fn apply(&mut self, actor: Actor, action: &Action, now: Duration) -> Result<Vec<Event>, Denial> {
        let mut next = self.clone();
        if let Some(deadline) = &mut next.turn_deadline {
            deadline.wait_until(now);
        }
        next.permit(actor, action)?;
        let events = match (next.charge_time(now), actor) {
            (Some(late), _) => vec![next.concede(Concession::OutOfTime(late))],
            (None, Actor::Player(side)) => next.act(side, action)?,
            (None, Actor::Host) => {
                next.keep(action, now);
                Vec::new()
            }
        };
        if let Some(deadline) = &mut next.turn_deadline
            && next.game.turns().len() != self.game.turns().len()
        {
            deadline.renew();
        }
        *self = next;
        Ok(events)
    }

    /// Returns the side whose time has run out.
    fn charge_time(&mut self, now: Duration) -> Option<Side> {
        let thinking = self.on_the_clock();
        self.clock.as_mut()?.charge(thinking, now);
        let left = self.time_left(now)?;
        thinking.filter(|&side| left[side].is_zero())
    }

    fn keep(&mut self, action: &Action, now: Duration) {
        match (action, &mut self.clock) {
            (Action::Resume, Some(clock)) => clock.resume(now),
            (Action::Pause, Some(clock)) => clock.pause(),
            (Action::MarkSent, _) => self.set_unsent(false),
            _ => {}
        }
    }

    fn act(&mut self, side: Side, action: &Action) -> Result<Vec<Event>, Denial> {
        let is_here = self.seats[side] == Seat::Person;
        let event = match (action, self.offer) {
            (Action::Move(played), _) => return self.play(side, played),
            (Action::TakeBack, _) if self.must_ask_to_take_back(side) => self.propose(Offer::TakeBack(side)),
            (Action::TakeBack, _) => self.take_back(side),
            (Action::OfferDraw, _) => self.propose(Offer::Draw(side)),
            (Action::Resign, _) => self.concede(Concession::Resigned(side)),
            (Action::GiveTime, _) => {
                self.clock.as_mut().ok_or(Denial::NoClock)?.give(side.other());
                Event::TimeGiven { to: side.other() }
            }
            (Action::Claim, _) => self.concede(Concession::OutOfTime(side.other())),
            (Action::Accept, Some(Offer::Draw(_))) => self.concede(Concession::DrawAgreed),
            (Action::Accept, Some(Offer::TakeBack(asker))) => self.take_back(asker),
            (Action::Decline, Some(offer)) => {
                self.offer = None;
                Event::Declined(offer)
            }
            _ => return Err(Denial::NotYourPart),
        };
        if matches!(event, Event::Ended(_)) {
            self.set_unsent(is_here);
        }
        Ok(vec![event])
    }

    fn play(&mut self, side: Side, played: &Move) -> Result<Vec<Event>, Denial> {
        let events = played.play(&mut self.game)?;
        // A take-back was asked of a position that is now gone.
        if matches!(self.offer, Some(Offer::TakeBack(_))) {
            self.offer = None;
        }
        if self.game.chain().is_empty() {
            if self.offer.is_some_and(|offer| offer.made_by() != side) {
                self.offer = None;
            }
            self.set_unsent(self.seats[side] == Seat::Person);
            if let Some(clock) = &mut self.clock {
                clock.end_turn(side);
            }
        }
        Ok(events)
    }

    fn take_back(&mut self, side: Side) -> Event {
        let played = self.game.turns().len();
        let kept = self.turns_after_take_back(side).unwrap_or(played);
        if let Some(clock) = &mut self.clock {
            for index in (kept..played).rev() {
                clock.take_back_turn(self.game.position_before(index).side_to_move());
            }
        }
        if kept < played {
            self.offer = None;
            self.set_unsent(false);
        }
        self.game.truncate(kept);
        self.concession = None;
        Event::TakenBack
    }

    fn propose(&mut self, offer: Offer) -> Event {
        self.offer = Some(offer);
        Event::Offered(offer)
    }

    fn concede(&mut self, concession: Concession) -> Event {
        (self.concession, self.offer) = (Some(concession), None);
        Event::Ended(Conclusion::Conceded(concession))
    }

    fn set_unsent(&mut self, now_unsent: bool) {
        if let TakeBacks::UntilSent { unsent } = &mut self.take_backs {
            *unsent = now_unsent;
        }
    }
}
