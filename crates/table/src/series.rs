//! Which game follows which in a match.

use fanorona_engine::{Game, Rules, Side, Variant};
use serde::{Deserialize, Serialize};

use crate::{Clock, Table, TakeBacks, TurnDeadline};

/// A match's wins so far, by the colours that the players have in the present game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    white: u32,
    black: u32,
    draws: u32,
}

impl MatchScore {
    pub fn wins(self, side: Side) -> u32 {
        if side == Side::White { self.white } else { self.black }
    }

    pub fn draws(self) -> u32 {
        self.draws
    }

    fn after(mut self, winner: Option<Side>) -> Self {
        let count = match winner {
            Some(Side::White) => &mut self.white,
            Some(Side::Black) => &mut self.black,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    fn swapped(self) -> Self {
        Self { white: self.black, black: self.white, ..self }
    }
}

impl Table {
    /// In a match, the score with this game's result counted.
    pub fn score(&self) -> Option<MatchScore> {
        self.score.map(|score| self.conclusion().map_or(score, |end| score.after(end.winner())))
    }

    /// The riatra that follows, with colours swapped.
    #[must_use]
    pub fn rematch(&self) -> Table {
        let score = self.score().map(MatchScore::swapped);
        Table { seats: self.seats.swapped(), ..self.following(None, score) }
    }

    /// The vela that a finished game calls for, if any: a riatra's loser eats until it has won one.
    pub fn vela(&self) -> Option<Table> {
        let (rules, winner) = (self.game.rules(), self.conclusion()?.winner());
        let eater = match rules.vela {
            _ if rules.variant != Variant::Tsivy => return None,
            Some(eater) => Some(eater).filter(|&eater| winner != Some(eater))?,
            None => winner?.other(),
        };
        Some(self.following(Some(eater), Some(self.score.unwrap_or_default().after(winner))))
    }

    /// The same players, from the normal set-up.
    fn following(&self, vela: Option<Side>, score: Option<MatchScore>) -> Table {
        let take_backs = match self.take_backs {
            TakeBacks::UntilSent { .. } => TakeBacks::UntilSent { unsent: true },
            same => same,
        };
        Table::new(self.seats, Game::new(Rules { vela, ..self.game.rules() }))
            .with_take_backs(take_backs)
            .with_clock(self.clock.as_ref().map(|clock| Clock::new(clock.control())))
            .with_turn_deadline(self.turn_deadline.map(|deadline| TurnDeadline::new(deadline.limit())))
            .with_score(score)
    }
}
