//! The parts of the status that only a live game has.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_client::ConnectionStatus;
use fanorona_engine::Side;
use fanorona_protocol::{LiveAction, Status as GameStatus};
use fanorona_table::Offer;

use super::{INVITATION, Phrases, act};
use crate::{
    base::{Locale, Phrase, Screen},
    hud::{Guide, Status, Tone},
    kit::UiAction,
    online::{self, LiveGame, Online},
    play::status::card,
    view::BoardView,
};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

#[derive(SystemParam)]
pub struct LiveNarrator<'w> {
    guide: Guide<'w>,
    view: Res<'w, BoardView>,
    online: Res<'w, Online>,
    phrases: Res<'w, Phrases>,
    locale: Res<'w, Locale>,
}

/// With no clock, how long the side to move has before the game can be claimed.
fn time_to_claim(game: &LiveGame, now: Duration) -> Option<Duration> {
    game.shown().filter(|_| game.is_playing())?.time_to_claim(now)
}

pub(super) fn may_claim(game: &LiveGame, now: Duration) -> bool {
    game.allowed().resign
        && !game.is_own_turn()
        && time_to_claim(game, now).is_some_and(|left| left.is_zero())
}

fn span(time: Duration) -> Phrase {
    match time.as_secs() {
        seconds if seconds > DAY => phrase!("live-days", count = seconds.div_ceil(DAY) as usize),
        seconds => phrase!("live-hours", count = seconds.div_ceil(HOUR).max(1) as usize),
    }
}

fn own_offer(game: &LiveGame) -> Option<Phrase> {
    Some(match game.shown()?.offer().filter(|offer| Some(offer.made_by()) == game.side())? {
        Offer::TakeBack(_) => phrase!("live-you-asked"),
        Offer::Draw(_) => phrase!("live-you-offered"),
    })
}

impl LiveNarrator<'_> {
    pub fn before_first_state(&self) -> Status {
        let trouble = self.online.shown().and_then(|game| self.trouble(game));
        trouble.unwrap_or_else(|| card(&self.locale, phrase!("live-connecting"), None, Vec::new()))
    }

    /// The game has been lost or called off, or its server is out of reach.
    pub fn trouble(&self, game: &LiveGame) -> Option<Status> {
        let comfort = match game.unsent().next() {
            _ if game.record.is_none() => phrase!("live-unreached", server = game.at().server.to_string()),
            Some(_) => phrase!("live-will-be-sent"),
            None => phrase!("live-will-catch-up"),
        };
        let (tone, title, detail) = match (game.status(), game.connection) {
            (Some(GameStatus::Over), _) => return None,
            _ if game.is_gone() => (Tone::Bad, phrase!("live-gone"), Some(phrase!("live-gone-about"))),
            (Some(GameStatus::Cancelled), _) => {
                (Tone::Plain, phrase!("live-called-off"), Some(phrase!("live-called-off-about")))
            }
            (_, ConnectionStatus::Good) => return None,
            (_, ConnectionStatus::Connecting) => (Tone::Plain, phrase!("live-connecting"), None),
            (_, ConnectionStatus::Slow) => (Tone::Prompt, phrase!("live-slow"), Some(comfort)),
            (_, ConnectionStatus::Lost) => (Tone::Bad, phrase!("live-reconnecting"), Some(comfort)),
            (_, ConnectionStatus::Refused(cause)) => {
                (Tone::Bad, phrase!("live-reconnecting"), Some(online::cause(cause)))
            }
        };
        let buttons = if game.is_gone() || game.status() == Some(GameStatus::Cancelled) {
            vec![UiAction::go(Screen::HOME).primary(say!(self.locale, "home"))]
        } else {
            // A turn can be played while the server is out of reach.
            self.guide.buttons()
        };
        Some(Status { tone, ..card(&self.locale, title, detail, buttons) })
    }

    /// Puts passing news in the place of a detail that is not pressing.
    pub fn with_passing_words(&self, status: Status, has_bubbles: bool) -> Status {
        let quotation = if has_bubbles { None } else { self.phrases.quotation(&self.view) };
        match self.phrases.news().or(quotation) {
            Some(words) if status.tone == Tone::Plain && self.guide.selection.choice.is_none() => {
                Status { detail: self.locale.say(&words), tone: Tone::Prompt, ..status }
            }
            _ => status,
        }
    }

    /// The game has yet to begin, or waits for the server to end it.
    pub fn hold_up(&self, game: &LiveGame) -> Option<Status> {
        let locale = &self.locale;
        if game.status() != Some(GameStatus::Waiting) {
            return game.is_ending().then(|| card(locale, phrase!("live-sending"), None, Vec::new()));
        }
        let Some(code) = game.ticket().code.as_ref() else {
            return Some(card(locale, phrase!("live-not-begun"), None, Vec::new()));
        };
        let buttons = vec![
            act(LiveAction::Cancel).labelled(say!(locale, "live-call-off")),
            UiAction::open(INVITATION).primary(say!(locale, "live-invitation")),
        ];
        Some(card(
            locale,
            phrase!("status-waiting"),
            Some(phrase!("live-code-is", code = code.as_str())),
            buttons,
        ))
    }

    /// For the player's own turn: their offer, or a deadline that is near.
    pub fn aside(&self, game: &LiveGame) -> Option<Phrase> {
        let left = time_to_claim(game, self.online.now()).filter(|left| left.as_secs() < DAY - HOUR);
        own_offer(game).or(left.map(|left| {
            if left.is_zero() {
                phrase!("live-overdue")
            } else {
                phrase!("live-play-within", time = span(left))
            }
        }))
    }

    pub fn their_turn(&self, game: &LiveGame, title: Phrase, side: Side) -> Status {
        let (locale, now) = (&self.locale, self.online.now());
        if may_claim(game, now) {
            let claim = act(LiveAction::Claim).primary(say!(locale, "live-claim"));
            let status = card(locale, title, Some(phrase!("live-claim-about")), vec![claim]);
            return Status { tone: Tone::Prompt, ..status };
        }
        let away = match time_to_claim(game, now) {
            _ if game.side().is_none() => Some(phrase!("live-watching")),
            _ if !game.is_away(side) => None,
            Some(left) => Some(phrase!("live-claim-in", time = span(left))),
            None if game.can_be_cancelled() => Some(phrase!("live-clock-waits")),
            None => Some(phrase!("live-clock-runs")),
        };
        let mut buttons = Vec::new();
        if game.is_away(side) && game.can_be_cancelled() {
            buttons.push(act(LiveAction::Cancel).labelled(say!(locale, "live-call-off")));
        }
        card(locale, title, own_offer(game).or(away), buttons)
    }
}
