//! The parts of the status that only a game on this device has.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::Game;

use super::giving_up::{GiveUp, GivingUp};
use crate::{
    ai::{AskedTurn, Coach, Hint, PlayOn},
    base::{Host, Locale, Phrase, PlatformRequest, Shortcut, Tab},
    exchange::{Handover, Outgoing},
    hud::{Status, Tone, next_step},
    kit::{Item, UiAction},
    play::status::card,
    rules::GameRecord,
};

#[derive(SystemParam)]
pub struct LocalNarrator<'w> {
    hint: Res<'w, Hint>,
    coach: Res<'w, Coach>,
    giving_up: Res<'w, GivingUp>,
    locale: Res<'w, Locale>,
    host: Res<'w, Host>,
    tab: Res<'w, Tab>,
}

pub(super) fn link_button(record: &GameRecord, host: &Host, locale: &Locale) -> Item {
    let handover = Handover::usual(host);
    UiAction::send_and_stay(Outgoing::Link(Box::new(record.clone()), handover))
        .labelled(locale.say(&handover.label()))
}

pub(super) fn as_primary((action, button): Item) -> Item {
    (action, button.primary())
}

impl LocalNarrator<'_> {
    pub fn main_link_button(&self, record: &GameRecord) -> Item {
        as_primary(link_button(record, &self.host, &self.locale))
    }

    /// Why nothing moves here, if nothing does.
    pub fn hold_up(&self) -> Option<Status> {
        match *self.tab {
            Tab::Active => self.coach_warning(),
            Tab::Following => Some(card(
                &self.locale,
                phrase!("status-other-tab"),
                Some(phrase!("advice-other-tab")),
                Vec::new(),
            )),
        }
    }

    fn coach_warning(&self) -> Option<Status> {
        let (Coach::Warning(explanation), locale) = (&*self.coach, &self.locale) else { return None };
        let buttons = vec![
            UiAction::send(PlayOn).labelled(say!(locale, "coach-play-on")),
            UiAction::send(Shortcut::Undo).primary(say!(locale, "coach-take-back")),
        ];
        let status = card(locale, phrase!("coach-warning"), Some(explanation.warning()), buttons);
        Some(Status { tone: Tone::Bad, ..status })
    }

    pub fn offer_to_give_up(&self) -> Option<Status> {
        let (&GivingUp::Offered { stones_behind }, AskedTurn::Unasked) = (&*self.giving_up, &**self.hint)
        else {
            return None;
        };
        let buttons = vec![
            UiAction::send(GiveUp(false)).labelled(say!(self.locale, "keep-playing")),
            UiAction::send(GiveUp(true)).primary(say!(self.locale, "give-up")),
        ];
        let title = phrase!("give-up-title", count = stones_behind);
        Some(card(&self.locale, title, Some(phrase!("give-up-about")), buttons))
    }

    pub fn waiting_for_link(&self, record: &GameRecord) -> Status {
        let locale = &self.locale;
        let link = link_button(record, &self.host, locale);
        let paste = UiAction::send(PlatformRequest::Paste).labelled(say!(locale, "paste-reply"));
        let has_offer = record.table.offer().is_some();
        let buttons = if record.is_unsent() || has_offer {
            vec![as_primary(link), paste]
        } else {
            vec![link, as_primary(paste)]
        };
        let (title, detail) = if !record.is_unsent() {
            (waiting_for(record), phrase!("advice-waiting"))
        } else if Handover::usual(&self.host) == Handover::ShareSheet {
            (phrase!("status-send-link"), phrase!("advice-share-link"))
        } else {
            (phrase!("status-send-link"), phrase!("advice-send-link"))
        };
        card(locale, title, Some(if has_offer { phrase!("draw-in-link") } else { detail }), buttons)
    }

    pub fn hint(&self, game: &Game) -> Option<String> {
        Some(self.locale.say(&match &**self.hint {
            AskedTurn::Unasked => return None,
            AskedTurn::Awaited(_) => phrase!("hint-thinking"),
            AskedTurn::Found(turn) if turn.steps() == game.chain() => phrase!("hint-stop"),
            AskedTurn::Found(turn) => next_step(turn, game.chain()),
        }))
    }
}

pub fn waiting_for(record: &GameRecord) -> Phrase {
    match record.friend().map(|side| record.names[side].as_str()).filter(|name| !name.is_empty()) {
        Some(name) => phrase!("status-waiting-for", name = name),
        None => phrase!("status-waiting"),
    }
}
