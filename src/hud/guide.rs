//! What is said of the turn in hand, on any board: what to do now, or why something was refused.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::{Capture, Game, Side, Step, Turn, Variant};

use crate::{
    base::{Locale, Phrase, Shortcut, refusal},
    board::Choreography,
    kit::{Button, Item, UiAction},
    view::{BoardView, Choices, Selection, words},
};

#[derive(SystemParam)]
pub struct Guide<'w> {
    view: Res<'w, BoardView>,
    pub selection: Res<'w, Selection>,
    choreography: Res<'w, Choreography>,
    pub locale: Res<'w, Locale>,
}

impl Guide<'_> {
    /// The side whose turn the stones have yet to finish showing.
    pub fn performer(&self) -> Option<Side> {
        self.choreography.performer()
    }

    /// What to say in place of the result, until the turn that ends the game has landed.
    pub fn last_turn_on_its_way(&self, game: &Game) -> Option<Phrase> {
        if !self.choreography.is_before_the_end() {
            return None;
        }
        let before = game.position_before(game.turns().len().checked_sub(1)?);
        Some(words::turn_taken(&self.view.players, before, game.position()))
    }

    pub fn refusal(&self) -> Option<String> {
        self.selection.refusal.map(|rule| self.locale.say(&refusal(rule)))
    }

    /// Whether a stone is in hand, or a refusal is being read.
    pub fn is_busy(&self) -> bool {
        self.selection.held.is_some() || self.selection.refusal.is_some()
    }

    /// The buttons that the turn in progress needs.
    pub fn buttons(&self) -> Vec<Item> {
        let shortcuts: &[Shortcut] = match &self.view.choices {
            Some(_) if self.selection.choice.is_some() => &[Shortcut::Approach, Shortcut::Withdraw],
            Some(choices) if choices.may_end_turn => &[Shortcut::EndTurn],
            _ => &[],
        };
        shortcuts
            .iter()
            .map(|&shortcut| UiAction::shortcut(shortcut, &self.locale, Button::primary))
            .collect()
    }

    pub fn title(&self, side: Side) -> Phrase {
        match &self.view.choices {
            Some(_) if self.selection.choice.is_some() => phrase!("status-choose"),
            Some(_) if !self.view.chain.is_empty() => phrase!("status-chain", count = self.view.chain_taken),
            _ if self.view.players[side].is_you => phrase!("status-your-turn"),
            _ => phrase!("status-side-to-move", side = side),
        }
    }

    /// What to do with the stone in hand, if there is one.
    pub fn advice_in_hand(&self) -> Option<Phrase> {
        let choices = self.view.choices.as_ref().filter(|_| self.selection.held.is_some())?;
        let taken = |capture| self.selection.chosen(capture).map_or(0, |step| choices.victims(step).len());
        Some(match self.selection.previewed(choices)[..] {
            _ if self.selection.choice.is_some() => {
                phrase!(
                    "advice-choose",
                    approach = taken(Capture::Approach),
                    withdrawal = taken(Capture::Withdrawal)
                )
            }
            [Step { to, .. }, _] => phrase!("advice-both-ways", point = to),
            [step @ Step { to, capture: Some(capture), .. }] => {
                match (capture, choices.victims(step).len()) {
                    (Capture::Approach, count) => phrase!("advice-approach", point = to, count = count),
                    (Capture::Withdrawal, count) => phrase!("advice-withdrawal", point = to, count = count),
                }
            }
            _ if choices.may_end_turn => phrase!("advice-chain-or-stop"),
            _ if !self.view.chain.is_empty() => phrase!("advice-chain"),
            _ => phrase!("advice-step"),
        })
    }

    /// What kind of step to look for.
    pub fn advice(&self) -> Phrase {
        match self.view.choices.iter().flat_map(Choices::steps).next() {
            Some(step) if step.is_placement() => phrase!("advice-place"),
            Some(step) if step.capture.is_some() => phrase!("advice-capture"),
            _ if self.view.variant == Variant::Telo => phrase!("advice-line-up"),
            _ => phrase!("advice-paika"),
        }
    }
}

/// What a hinted turn does next, after this much of it. An arrow cannot say which way to capture, or to stop.
pub fn next_step(hint: &Turn, chain: &[Step]) -> Phrase {
    let Some(&Step { from, to, capture }) = hint.steps().get(chain.len()) else {
        return phrase!("hint-end-here");
    };
    match capture {
        Some(Capture::Approach) => phrase!("hint-approach", from = from, to = to),
        Some(Capture::Withdrawal) => phrase!("hint-withdraw", from = from, to = to),
        None => phrase!("hint-step", from = from, to = to),
    }
}
