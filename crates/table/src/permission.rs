//! Who may do what, as things stand.

use fanorona_engine::Side;

use crate::{Action, Actor, Concession, Denial, Move, Seat, Table, TakeBacks, TurnDeadline};

/// What one actor may do now. Buttons are drawn from this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowed {
    /// Play any move that the rules allow.
    pub play: bool,
    pub take_back: bool,
    pub resign: bool,
    pub offer_draw: bool,
    /// Accept or decline the other side's offer.
    pub answer: bool,
    pub give_time: bool,
    /// As of the latest action, which may be a tick.
    pub claim: bool,
    /// Resume, pause, tick and mark as sent.
    pub keep_table: bool,
}

impl Table {
    pub fn allowed(&self, actor: Actor) -> Allowed {
        let may = |action| self.permit(actor, &action).is_ok();
        Allowed {
            play: may(Action::Move(Move::EndTurn)),
            take_back: may(Action::TakeBack),
            resign: may(Action::Resign),
            offer_draw: may(Action::OfferDraw),
            answer: may(Action::Accept),
            give_time: may(Action::GiveTime),
            claim: may(Action::Claim),
            keep_table: may(Action::Tick),
        }
    }

    /// Checks everything but whether a move is legal.
    pub(crate) fn permit(&self, actor: Actor, action: &Action) -> Result<(), Denial> {
        let is_hosts = matches!(action, Action::Resume | Action::Pause | Action::Tick | Action::MarkSent);
        let side = match actor {
            Actor::Host if is_hosts => return Ok(()),
            Actor::Player(side) if !is_hosts => side,
            _ => return Err(Denial::NotYourPart),
        };
        let is_computer = |side: Side| self.seats[side].is_computer();
        let offer = self.offer().map(|offer| offer.made_by());
        Err(match action {
            Action::Move(_) if self.to_move() == Some(side) => return Ok(()),
            _ if is_computer(side) && !matches!(action, Action::Move(_)) => Denial::NotYourPart,
            Action::TakeBack if self.turns_after_take_back(side).is_none() => Denial::NothingToTakeBack,
            Action::TakeBack if self.must_ask_to_take_back(side) && offer.is_some() => Denial::OfferStands,
            Action::TakeBack => return Ok(()),
            _ if self.conclusion().is_some() => Denial::GameOver,
            Action::Move(_) => Denial::NotYourTurn,
            Action::OfferDraw if is_computer(side.other()) => Denial::NobodyToAsk,
            Action::OfferDraw if offer.is_some() => Denial::OfferStands,
            Action::Accept | Action::Decline if offer != Some(side.other()) => Denial::NoOffer,
            Action::GiveTime if self.clock.is_none() => Denial::NoClock,
            Action::Claim if !self.is_overdue(side.other()) => Denial::NothingToClaim,
            _ => return Ok(()),
        })
    }

    pub(crate) fn must_ask_to_take_back(&self, side: Side) -> bool {
        self.take_backs == TakeBacks::ByConsent && !self.is_in_chain(side)
    }

    fn is_overdue(&self, side: Side) -> bool {
        self.to_move() == Some(side) && self.turn_deadline.is_some_and(TurnDeadline::has_passed)
    }

    fn is_in_chain(&self, side: Side) -> bool {
        self.to_move() == Some(side) && !self.game.chain().is_empty()
    }

    /// How many turns this side's take-back would leave, if it has anything to take back.
    pub fn turns_after_take_back(&self, side: Side) -> Option<usize> {
        let played = self.game.turns().len();
        let latest = (0..played).rev().find(|&index| self.side_of_turn(index) == side);
        match (self.concession, self.take_backs) {
            _ if self.is_in_chain(side) => Some(played),
            (Some(Concession::Resigned(loser)), TakeBacks::Free) => (loser == side).then_some(played),
            (Some(Concession::DrawAgreed), TakeBacks::Free) => Some(played),
            (Some(_), _) => None,
            (None, TakeBacks::ByConsent) if self.conclusion().is_some() => None,
            (None, TakeBacks::Free | TakeBacks::ByConsent) => latest,
            (None, TakeBacks::UntilSent { unsent }) => {
                latest.filter(|index| unsent && index + 1 == played && self.seats[side] == Seat::Person)
            }
        }
    }
}
