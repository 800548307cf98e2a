//! What a player may do in a game, and what that is at a table.

use fanorona_engine::{Step, Turn};
use fanorona_table::{Action, Denial, Move, Offer, Table};
use serde::{Deserialize, Serialize};

use crate::spelling;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LiveAction {
    /// A whole turn, which must begin with any chain under way.
    Turn(Turn),
    Step(#[serde(with = "spelling::step")] Step),
    EndTurn,
    /// Takes back the player's own chain under way, or else asks for their latest turn.
    TakeBack,
    AcceptTakeBack,
    OfferDraw,
    AcceptDraw,
    /// Declines the other side's offer of either kind.
    Decline,
    Resign,
    GiveTime,
    Claim,
    /// Calls off a game in which no turn has been played, or whose clocks wait for the other side.
    Cancel,
    /// Asks for another game after this one. It begins when both have asked for the same.
    AskNext(NextKind),
    /// Declines the other side's request for another game, or withdraws one's own.
    DeclineNext,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NextKind {
    /// The players swap colours.
    Rematch,
    /// They keep them.
    Vela,
}

impl LiveAction {
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Turn(_) | Self::Step(_) | Self::EndTurn)
    }

    /// What to send for something that a player does at `table`, as it stands before. The host's actions have no form.
    pub fn from_table(action: &Action, table: &Table) -> Option<LiveAction> {
        Some(match action {
            Action::Move(Move::Turn(turn)) => Self::Turn(turn.clone()),
            Action::Move(Move::Step(step)) => Self::Step(*step),
            Action::Move(Move::EndTurn) => Self::EndTurn,
            Action::TakeBack => Self::TakeBack,
            Action::Resign => Self::Resign,
            Action::OfferDraw => Self::OfferDraw,
            Action::Accept if matches!(table.offer(), Some(Offer::TakeBack(_))) => Self::AcceptTakeBack,
            Action::Accept => Self::AcceptDraw,
            Action::Decline => Self::Decline,
            Action::GiveTime => Self::GiveTime,
            Action::Claim => Self::Claim,
            Action::Resume | Action::Pause | Action::Tick | Action::MarkSent => return None,
        })
    }

    /// What to put to `table` for this. Cancelling and the next game are the server's part, and are denied here.
    pub fn at_table(&self, table: &Table) -> Result<Action, Denial> {
        Ok(match (self, table.offer()) {
            (Self::Turn(turn), _) => {
                // As in a record, a capture's letter may be left out where only one is legal.
                let spelt_out = table.game().parse_turn(&turn.to_string());
                Action::Move(Move::Turn(spelt_out.unwrap_or_else(|_| turn.clone())))
            }
            (Self::Step(step), _) => Action::Move(Move::Step(*step)),
            (Self::EndTurn, _) => Action::Move(Move::EndTurn),
            (Self::TakeBack, _) => Action::TakeBack,
            (Self::AcceptDraw, Some(Offer::TakeBack(_))) | (Self::AcceptTakeBack, Some(Offer::Draw(_))) => {
                return Err(Denial::NoOffer);
            }
            (Self::AcceptDraw | Self::AcceptTakeBack, _) => Action::Accept,
            (Self::OfferDraw, _) => Action::OfferDraw,
            (Self::Decline, _) => Action::Decline,
            (Self::Resign, _) => Action::Resign,
            (Self::GiveTime, _) => Action::GiveTime,
            (Self::Claim, _) => Action::Claim,
            (Self::Cancel | Self::AskNext(_) | Self::DeclineNext, _) => return Err(Denial::NotYourPart),
        })
    }
}
