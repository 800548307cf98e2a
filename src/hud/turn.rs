//! The status of a whole game's turn, whoever sits across the board.

use fanorona_engine::{Game, QUIET_TURN_LIMIT};

use super::{Guide, Status, Tone};
use crate::{base::Phrase, view::words};

/// The warning starts when each side has this many turns left to make a capture.
const DRAW_WARNING_TURNS: u32 = 10;

impl Guide<'_> {
    /// For a turn that is played here. `aside` is said if there is nothing more pressing.
    pub fn own_turn(&self, game: &Game, hint: Option<String>, aside: Option<Phrase>) -> Status {
        let (tone, detail) = match (self.refusal(), hint, self.warning(game)) {
            (Some(refusal), ..) => (Tone::Bad, refusal),
            (_, Some(hint), _) => (Tone::Good, hint),
            (.., Some(warning)) if self.selection.choice.is_none() => (Tone::Bad, warning),
            _ => {
                let advice =
                    self.advice_in_hand().or(aside).or(vela_advice(game)).unwrap_or_else(|| self.advice());
                let opening = self.opening(game).map(|name| name + ". ").unwrap_or_default();
                (Tone::Plain, opening + &self.locale.say(&advice))
            }
        };
        let title = self.locale.say(&self.title(game.position().side_to_move()));
        Status { title, detail, tone, buttons: self.buttons() }
    }

    /// The opening's name, while it is still news.
    pub fn opening(&self, game: &Game) -> Option<String> {
        let opening = game.opening().filter(|_| game.turns().len() <= 2 && self.selection.held.is_none())?;
        Some(self.locale.say(&words::opening(opening)))
    }

    /// That a draw is near.
    pub fn warning(&self, game: &Game) -> Option<String> {
        let left = QUIET_TURN_LIMIT.saturating_sub(game.position().quiet_turns()).div_ceil(2);
        if !game.chain().is_empty() {
            None
        } else if game.repetitions() > 1 {
            Some(say!(self.locale, "warning-repetition"))
        } else {
            (left <= DRAW_WARNING_TURNS)
                .then(|| say!(self.locale, "warning-no-captures", count = left as usize))
        }
    }
}

fn vela_advice(game: &Game) -> Option<Phrase> {
    let count = game.stones_to_eat()?;
    Some(if game.rules().vela == Some(game.position().side_to_move()) {
        phrase!("advice-eater", count = count)
    } else {
        phrase!("advice-giver", count = count)
    })
}
