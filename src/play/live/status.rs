//! The parts of the status that only a live game has.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_client::ConnectionStatus;
use fanorona_engine::Side;
use fanorona_protocol::{LiveAction, Status as GameStatus};
use fanorona_table::Offer;

use super::{INVITATION, Phrases, act, countdown::seconds, to_club, way_out};
use crate::{
    base::{Dialog, Locale, Phrase, Screen},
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
    let is_overdue = !game.is_own_turn() && time_to_claim(game, now) == Some(Duration::ZERO);
    game.allowed().resign && (is_overdue || game.time_to_claim_from_absent(now) == Some(Duration::ZERO))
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

/// Why the clocks stand still, if they do.
fn why_clocks_wait(game: &LiveGame) -> Option<Phrase> {
    let have_both_played = game.confirmed()?.game().turns().len() >= 2;
    let is_anyone_away = Side::ALL.into_iter().any(|side| game.is_away(side));
    game.clocks_wait().then(|| {
        if have_both_played || is_anyone_away {
            phrase!("live-clocks-wait-for-both")
        } else {
            phrase!("live-clocks-wait")
        }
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
            _ if game.record.is_none() => self.online.no_answer_from(&game.at().server),
            Some(_) => phrase!("live-will-be-sent"),
            None => phrase!("live-will-catch-up"),
        };
        let (tone, title, detail) = match (game.status(), game.connection) {
            (Some(GameStatus::Over), _) => return None,
            _ if game.is_gone() => (Tone::Bad, phrase!("live-gone"), Some(phrase!("live-gone-about"))),
            (Some(GameStatus::Cancelled), _) => {
                (Tone::Plain, phrase!("live-called-off"), Some(game.why_called_off()))
            }
            (_, ConnectionStatus::Good) => return None,
            (_, ConnectionStatus::Connecting) => (Tone::Plain, phrase!("live-connecting"), None),
            (_, ConnectionStatus::Slow) => (Tone::Prompt, phrase!("live-slow"), Some(comfort)),
            (_, ConnectionStatus::Lost) => (Tone::Bad, phrase!("live-reconnecting"), Some(comfort)),
            (_, ConnectionStatus::Refused(cause)) => {
                (Tone::Bad, phrase!("live-reconnecting"), Some(online::cause(cause)))
            }
        };
        let is_pairing_over = game.status() == Some(GameStatus::Cancelled) && game.is_between_strangers();
        let buttons = if is_pairing_over && game.side().is_some() {
            vec![
                UiAction::go(Screen::HOME).labelled(say!(self.locale, "home")),
                UiAction::open(Dialog::ANYONE).primary(say!(self.locale, "live-anyone")),
            ]
        } else if game.is_gone() || game.status() == Some(GameStatus::Cancelled) {
            vec![way_out(game, &self.online, &self.locale)]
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

    /// The game has yet to begin, can be claimed, or waits for the server to end it.
    pub fn hold_up(&self, game: &LiveGame) -> Option<Status> {
        let locale = &self.locale;
        if may_claim(game, self.online.now()) && !self.guide.is_busy() {
            let (title, about) = match game.time_to_claim_from_absent(self.online.now()) {
                Some(Duration::ZERO) => {
                    (phrase!("live-has-left", name = game.friend()), phrase!("live-claim-or-wait"))
                }
                _ => (phrase!("status-waiting"), phrase!("live-claim-about")),
            };
            let claim = act(LiveAction::Claim).primary(say!(locale, "live-claim"));
            return Some(Status { tone: Tone::Prompt, ..card(locale, title, Some(about), vec![claim]) });
        }
        if game.status() != Some(GameStatus::Waiting) {
            return game.is_ending().then(|| card(locale, phrase!("live-sending"), None, Vec::new()));
        }
        let Some(code) = game.ticket().code.as_ref() else {
            let call_off =
                game.is_invitation().then(|| act(LiveAction::Cancel).labelled(say!(locale, "live-call-off")));
            return Some(card(locale, phrase!("live-not-begun"), None, Vec::from_iter(call_off)));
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

    /// For the player's own turn: a deadline that is near, their offer, or why the clocks stand still.
    pub fn aside(&self, game: &LiveGame) -> Option<Phrase> {
        let now = self.online.now();
        let first_turn =
            game.time_to_cancel(now).map(|left| phrase!("live-first-turn-within", time = seconds(left)));
        let claim = time_to_claim(game, now).filter(|left| left.as_secs() < DAY - HOUR).map(|left| {
            if left.is_zero() {
                phrase!("live-overdue")
            } else {
                phrase!("live-play-within", time = span(left))
            }
        });
        first_turn.or(own_offer(game)).or(claim).or_else(|| {
            Some(phrase!("two-sentences", first = self.guide.advice(), second = why_clocks_wait(game)?))
        })
    }

    pub fn their_turn(&self, game: &LiveGame, title: Phrase, side: Side) -> Status {
        let (locale, now) = (&self.locale, self.online.now());
        let about = if game.side().is_none() {
            Some(phrase!("live-watching"))
        } else if let Some(left) = game.time_to_cancel(now) {
            Some(phrase!("live-called-off-in", time = seconds(left)))
        } else if let Some(left) = game.time_to_claim_from_absent(now) {
            Some(phrase!("live-claim-if-away", time = seconds(left)))
        } else if game.is_in_a_tournament() && game.is_away(side) && game.clocks_wait() {
            Some(phrase!("club-tell-organiser"))
        } else if game.clocks_wait() || !game.is_away(side) {
            why_clocks_wait(game)
        } else {
            Some(
                time_to_claim(game, now)
                    .map_or(phrase!("live-clock-runs"), |left| phrase!("live-claim-in", time = span(left))),
            )
        };
        let mut buttons = Vec::new();
        if game.side().is_none() && self.online.club_of(game).is_some() {
            buttons.push(to_club().labelled(say!(locale, "club-back")));
        }
        if game.is_away(side) && game.can_be_cancelled(now) {
            buttons.push(act(LiveAction::Cancel).labelled(say!(locale, "live-call-off")));
        }
        card(locale, title, own_offer(game).or(about), buttons)
    }
}
