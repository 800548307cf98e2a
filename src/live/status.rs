//! The card under a live game: what to do now, or what is being waited for.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_client::Contact;
use fanorona_engine::Side;
use fanorona_protocol::{Action as Deed, Status as Stage};
use fanorona_table::Offer;

use super::{INVITATION, act, chatter::Chatter, result::news_of_next};
use crate::{
    base::{Locale, Phrase, Screen},
    hud::{Guide, RESULT, Recalled, Status, Tone},
    kit::{Action, Item},
    online::{self, LiveGame, Online},
    phrase,
    rules::GameRecord,
    say,
    view::{BoardView, words},
};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

#[derive(SystemParam)]
pub(super) struct Narrator<'w> {
    guide: Guide<'w>,
    view: Res<'w, BoardView>,
    online: Res<'w, Online>,
    chatter: Res<'w, Chatter>,
    recalled: Res<'w, Recalled>,
    locale: Res<'w, Locale>,
}

/// With no clock, how long the side to move has before the game can be claimed.
fn time_to_claim(game: &LiveGame, now: Duration) -> Option<Duration> {
    game.shown().filter(|_| game.is_on())?.time_to_claim(now)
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

/// The answers to the other side's offer, if one stands.
pub(super) fn answers(game: &LiveGame, locale: &Locale) -> Vec<Item> {
    let Some(offer) = game.shown().and_then(|table| table.offer()).filter(|_| game.allowed().answer) else {
        return Vec::new();
    };
    let (accept, label) = match offer {
        Offer::TakeBack(_) => (Deed::AcceptTakeBack, say!(locale, "live-allow")),
        _ => (Deed::AcceptDraw, say!(locale, "draw-accept")),
    };
    vec![act(Deed::Decline).primary(say!(locale, "live-decline")), act(accept).labelled(label)]
}

impl Narrator<'_> {
    /// Without `has_bubbles`, what the players say is told here.
    pub fn status(&self, has_bubbles: bool) -> Status {
        let Some(game) = self.online.shown() else {
            return self.card(phrase!("live-connecting"), None, Vec::new());
        };
        let home = || vec![Action::go(Screen::HOME).primary(say!(self.locale, "home"))];
        if let Some(earlier) =
            game.record.as_ref().and_then(|record| self.recalled.status(record, &self.view, &self.locale))
        {
            return earlier;
        }
        let is_over = game.status() == Some(Stage::Over);
        if game.is_gone() && !is_over {
            return Status {
                tone: Tone::Bad,
                ..self.card(phrase!("live-gone"), Some(phrase!("live-gone-about")), home())
            };
        }
        if game.status() == Some(Stage::Cancelled) {
            return self.card(phrase!("live-called-off"), Some(phrase!("live-called-off-about")), home());
        }
        if let Some(trouble) = self.trouble(game).filter(|_| !is_over) {
            return trouble;
        }
        let Some(record) = &game.record else {
            return self.card(phrase!("live-connecting"), None, Vec::new());
        };
        let mut status = self.of_game(game, record);
        let passing = self.chatter.news().or(self.chatter.quotation(&self.view).filter(|_| !has_bubbles));
        if let Some(words) =
            passing.filter(|_| status.tone == Tone::Plain && self.guide.selection.choice.is_none())
        {
            (status.detail, status.tone) = (self.locale.say(&words), Tone::Prompt);
        }
        status
    }

    fn card(&self, title: Phrase, detail: Option<Phrase>, buttons: Vec<Item>) -> Status {
        let detail = detail.map(|detail| self.locale.say(&detail)).unwrap_or_default();
        Status { title: self.locale.say(&title), detail, tone: Tone::Plain, buttons }
    }

    /// A turn can be played through it.
    fn trouble(&self, game: &LiveGame) -> Option<Status> {
        let comfort = match game.unsent().next() {
            _ if game.record.is_none() => phrase!("live-unreached", server = game.at().server.to_string()),
            Some(_) => phrase!("live-will-be-sent"),
            None => phrase!("live-will-catch-up"),
        };
        let (tone, title, detail) = match game.contact {
            Contact::Good => return None,
            Contact::Connecting => (Tone::Plain, phrase!("live-connecting"), None),
            Contact::Slow => (Tone::Prompt, phrase!("live-slow"), Some(comfort)),
            Contact::Refused(cause) => (Tone::Bad, phrase!("live-reconnecting"), Some(online::cause(cause))),
            _ => (Tone::Bad, phrase!("live-reconnecting"), Some(comfort)),
        };
        Some(Status { tone, ..self.card(title, detail, self.guide.buttons()) })
    }

    fn of_game(&self, game: &LiveGame, record: &GameRecord) -> Status {
        let (locale, players, table) = (&self.locale, &self.view.players, &record.table);
        let next = record.game().position().side_to_move();
        if let Some(side) = self.guide.performer().filter(|&side| game.side() != Some(side)) {
            return self.card(
                phrase!("status-playing", name = words::player(players, side)),
                None,
                Vec::new(),
            );
        }
        if let Some(end) = table.conclusion() {
            let detail = news_of_next(game).unwrap_or_else(|| words::reason(end, next));
            let onward = Action::open(RESULT).primary(say!(locale, "what-next"));
            return self.card(words::result(players, end), Some(detail), vec![onward]);
        }
        if game.status() == Some(Stage::Waiting) {
            return self.waiting(game);
        }
        if game.is_ending() {
            return self.card(phrase!("live-sending"), None, Vec::new());
        }
        let is_busy = self.guide.selection.held.is_some() || self.guide.refusal().is_some();
        if game.allowed().answer && !(game.is_own_turn() && is_busy) {
            return self.offer(game);
        }
        let own_offer =
            table.offer().filter(|offer| Some(offer.made_by()) == game.side()).map(|offer| match offer {
                Offer::TakeBack(_) => phrase!("live-you-asked"),
                _ => phrase!("live-you-offered"),
            });
        match game.is_own_turn() {
            true => self.guide.own_turn(record.game(), None, own_offer.or(self.deadline(game))),
            false => self.their_turn(game, record, next, own_offer),
        }
    }

    fn waiting(&self, game: &LiveGame) -> Status {
        let Some(code) = game.ticket().code.as_ref() else {
            return self.card(phrase!("live-not-begun"), None, Vec::new());
        };
        let buttons = vec![
            act(Deed::Cancel).labelled(say!(self.locale, "live-call-off")),
            Action::open(INVITATION).primary(say!(self.locale, "live-invitation")),
        ];
        self.card(phrase!("status-waiting"), Some(phrase!("live-code-is", code = code.as_str())), buttons)
    }

    fn offer(&self, game: &LiveGame) -> Status {
        let name = game.friend();
        let title = match game.shown().and_then(|table| table.offer()) {
            Some(Offer::TakeBack(_)) => phrase!("live-asks-take-back", name = name),
            _ => phrase!("draw-from-friend", name = name),
        };
        let detail = if game.is_own_turn() { phrase!("live-or-play-on") } else { phrase!("draw-about-you") };
        Status { tone: Tone::Prompt, ..self.card(title, Some(detail), answers(game, &self.locale)) }
    }

    fn deadline(&self, game: &LiveGame) -> Option<Phrase> {
        let left = time_to_claim(game, self.online.now()).filter(|left| left.as_secs() < DAY - HOUR)?;
        Some(if left.is_zero() {
            phrase!("live-overdue")
        } else {
            phrase!("live-play-within", time = span(left))
        })
    }

    fn their_turn(
        &self,
        game: &LiveGame,
        record: &GameRecord,
        side: Side,
        own_offer: Option<Phrase>,
    ) -> Status {
        let (now, name) = (self.online.now(), words::player(&self.view.players, side));
        let title = match record.game().chain() {
            [] if game.is_away(side) => phrase!("live-away", name = name),
            [] => phrase!("status-thinking", name = name),
            _ => phrase!("status-playing", name = name),
        };
        if may_claim(game, now) {
            let claim = act(Deed::Claim).primary(say!(self.locale, "live-claim"));
            return Status {
                tone: Tone::Prompt,
                ..self.card(title, Some(phrase!("live-claim-about")), vec![claim])
            };
        }
        let away = match time_to_claim(game, now) {
            _ if game.side().is_none() => Some(phrase!("live-watching")),
            _ if !game.is_away(side) => None,
            Some(left) => Some(phrase!("live-claim-in", time = span(left))),
            None if record.game().turns().is_empty() => Some(phrase!("live-clock-waits")),
            None => Some(phrase!("live-clock-runs")),
        };
        let cancel = act(Deed::Cancel).labelled(say!(self.locale, "live-call-off"));
        let buttons = Vec::from_iter((game.is_away(side) && game.can_be_cancelled()).then_some(cancel));
        let mut status = self.card(title, own_offer.or(away), buttons);
        if status.detail.is_empty() {
            status.detail =
                self.guide.warning(record.game()).or(self.guide.opening(record.game())).unwrap_or_default();
        }
        status
    }
}
