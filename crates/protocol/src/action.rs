//! What a player may do in a game, and what that is at a table.

use fanorona_engine::{Step, Turn};
use fanorona_table::{Action as AtTable, Denial, Move, Offer, Table};
use serde::{Deserialize, Serialize};

use crate::spelling;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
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
    /// Calls off a game in which no turn has been played: an invitation and a seek too.
    Cancel,
    /// Asks for another game after this one. It begins when both have asked for the same.
    AskNext(Sequel),
    /// Declines the other side's wish for another game, or withdraws one's own.
    DeclineNext,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sequel {
    /// The players swap colours.
    Rematch,
    /// They keep them.
    Vela,
}

impl Action {
    /// What to send for something that a player does at `table`, as it stands before. The host's actions have no form.
    pub fn from_table(action: &AtTable, table: &Table) -> Option<Action> {
        Some(match action {
            AtTable::Move(Move::Turn(turn)) => Self::Turn(turn.clone()),
            AtTable::Move(Move::Step(step)) => Self::Step(*step),
            AtTable::Move(Move::EndTurn) => Self::EndTurn,
            AtTable::TakeBack => Self::TakeBack,
            AtTable::Resign => Self::Resign,
            AtTable::OfferDraw => Self::OfferDraw,
            AtTable::Accept if matches!(table.offer(), Some(Offer::TakeBack(_))) => Self::AcceptTakeBack,
            AtTable::Accept => Self::AcceptDraw,
            AtTable::Decline => Self::Decline,
            AtTable::GiveTime => Self::GiveTime,
            AtTable::Claim => Self::Claim,
            AtTable::Resume | AtTable::Pause | AtTable::Tick | AtTable::MarkSent => return None,
        })
    }

    /// What to put to `table` for this. Cancelling and the next game are the server's part, and are denied here.
    pub fn at_table(&self, table: &Table) -> Result<AtTable, Denial> {
        Ok(match (self, table.offer()) {
            (Self::Turn(turn), _) => {
                // As in a record, a capture's letter may be left out where only one is legal.
                let spelt_out = table.game().parse_turn(&turn.to_string());
                AtTable::Move(Move::Turn(spelt_out.unwrap_or_else(|_| turn.clone())))
            }
            (Self::Step(step), _) => AtTable::Move(Move::Step(*step)),
            (Self::EndTurn, _) => AtTable::Move(Move::EndTurn),
            (Self::TakeBack, _) => AtTable::TakeBack,
            (Self::AcceptDraw, Some(Offer::TakeBack(_))) | (Self::AcceptTakeBack, Some(Offer::Draw(_))) => {
                return Err(Denial::NoOffer);
            }
            (Self::AcceptDraw | Self::AcceptTakeBack, _) => AtTable::Accept,
            (Self::OfferDraw, _) => AtTable::OfferDraw,
            (Self::Decline, _) => AtTable::Decline,
            (Self::Resign, _) => AtTable::Resign,
            (Self::GiveTime, _) => AtTable::GiveTime,
            (Self::Claim, _) => AtTable::Claim,
            (Self::Cancel | Self::AskNext(_) | Self::DeclineNext, _) => return Err(Denial::NotYourPart),
        })
    }
}
