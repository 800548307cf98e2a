//! The one sentence under a game that always says what to do now.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::{Game, Side};
use fanorona_table::Action as TableAction;

use super::giving_up::{GiveUp, GivingUp};
use crate::{
    ai::{AskedTurn, Coach, Hint, PlayOn},
    base::{Errand, Host, Locale, Phrase, Shortcut},
    exchange::{Handover, Outgoing},
    hud::{Guide, RESULT, Recalled, Status, Tone, next_step},
    kit::{Action, Item},
    phrase,
    rules::{GameRecord, Intent},
    say,
    view::{BoardView, words},
};

#[derive(SystemParam)]
pub(super) struct Narrator<'w> {
    guide: Guide<'w>,
    view: Res<'w, BoardView>,
    hint: Res<'w, Hint>,
    coach: Res<'w, Coach>,
    giving_up: Res<'w, GivingUp>,
    recalled: Res<'w, Recalled>,
    locale: Res<'w, Locale>,
    host: Res<'w, Host>,
}

pub(super) fn link_button(record: &GameRecord, host: &Host, locale: &Locale) -> Item {
    let handover = Handover::usual(host);
    Action::send_and_stay(Outgoing::Link(Box::new(record.clone()), handover))
        .labelled(locale.say(&handover.label()))
}

pub(super) fn as_primary((action, button): Item) -> Item {
    (action, button.primary())
}

impl Narrator<'_> {
    pub fn status(&self, record: &GameRecord) -> Status {
        let (locale, game, players) = (&self.locale, record.game(), &self.view.players);
        let (performer, next) = (self.guide.performer(), game.position().side_to_move());
        let acting = performer.unwrap_or(next);
        if let Some(earlier) = self.recalled.status(record, &self.view, locale) {
            return earlier;
        }
        if let Some(end) = record.table.conclusion().filter(|_| performer.is_none()) {
            let onward = Action::open(RESULT);
            let buttons = match record.is_unsent() {
                true => vec![
                    onward.labelled(say!(locale, "what-next")),
                    as_primary(link_button(record, &self.host, locale)),
                ],
                false => vec![onward.primary(say!(locale, "what-next"))],
            };
            return self.card(words::result(players, end), locale.say(&words::reason(end, next)), buttons);
        }
        if let Coach::Warning(explanation) = &*self.coach {
            let buttons = vec![
                Action::send(PlayOn).labelled(say!(locale, "coach-play-on")),
                Action::send(Shortcut::Undo).primary(say!(locale, "coach-take-back")),
            ];
            return Status {
                tone: Tone::Bad,
                ..self.card(phrase!("coach-warning"), locale.say(&explanation.warning()), buttons)
            };
        }
        if let Some(side) = record.person_who(|allowed| allowed.answer).filter(|_| performer.is_none()) {
            return self.offer(side);
        }
        let (title, detail) = match record.computer(acting) {
            Some(computer) if performer.is_some() => {
                (phrase!("status-playing", name = computer.name()), self.guide.opening(game))
            }
            Some(computer) => (
                phrase!("status-thinking", name = computer.name()),
                self.guide.warning(game).or(self.guide.opening(game)),
            ),
            None if record.friend() == performer && performer.is_some() => {
                (phrase!("status-playing", name = words::player(players, acting)), self.guide.opening(game))
            }
            None if record.friend() == Some(next) && record.is_unfinished() => return self.waiting(record),
            None => return self.offer_to_give_up().unwrap_or_else(|| self.own_turn(record)),
        };
        self.card(title, detail.unwrap_or_default(), Vec::new())
    }

    fn card(&self, title: Phrase, detail: String, buttons: Vec<Item>) -> Status {
        Status { title: self.locale.say(&title), detail, tone: Tone::Plain, buttons }
    }

    fn offer_to_give_up(&self) -> Option<Status> {
        let GivingUp::Offered { stones_behind } = *self.giving_up else { return None };
        let buttons = vec![
            Action::send(GiveUp(false)).labelled(say!(self.locale, "keep-playing")),
            Action::send(GiveUp(true)).primary(say!(self.locale, "give-up")),
        ];
        let is_idle = self.guide.selection.held.is_none()
            && self.guide.refusal().is_none()
            && **self.hint == AskedTurn::Unasked;
        let about = say!(self.locale, "give-up-about");
        is_idle.then(|| self.card(phrase!("give-up-title", count = stones_behind), about, buttons))
    }

    /// The other side's offer, for this one to answer.
    fn offer(&self, side: Side) -> Status {
        let (locale, players) = (&self.locale, &self.view.players);
        let buttons = vec![
            Action::send(Intent::Act(side, TableAction::Decline)).primary(say!(locale, "keep-playing")),
            Action::send(Intent::Act(side, TableAction::Accept)).labelled(say!(locale, "draw-accept")),
        ];
        let (title, detail) = match players[side].is_you {
            true => (
                phrase!("draw-from-friend", name = words::player(players, side.other())),
                phrase!("draw-about-you"),
            ),
            false => (phrase!("draw-title", side = side.other()), phrase!("draw-about", side = side)),
        };
        Status { tone: Tone::Prompt, ..self.card(title, locale.say(&detail), buttons) }
    }

    /// It is the turn of a friend who plays by link.
    fn waiting(&self, record: &GameRecord) -> Status {
        let locale = &self.locale;
        let link = link_button(record, &self.host, locale);
        let paste = Action::send(Errand::Paste).labelled(say!(locale, "paste-reply"));
        let has_offer = record.table.offer().is_some();
        let buttons = match record.is_unsent() || has_offer {
            true => vec![as_primary(link), paste],
            false => vec![link, as_primary(paste)],
        };
        let (title, detail) = match record.is_unsent() {
            true if Handover::usual(&self.host) == Handover::ShareSheet => {
                (phrase!("status-send-link"), phrase!("advice-share-link"))
            }
            true => (phrase!("status-send-link"), phrase!("advice-send-link")),
            false => (waiting_for(record), phrase!("advice-waiting")),
        };
        self.card(title, locale.say(&if has_offer { phrase!("draw-in-link") } else { detail }), buttons)
    }

    fn own_turn(&self, record: &GameRecord) -> Status {
        let offer = record.table.offer().map(|_| phrase!("draw-with-turn"));
        self.guide.own_turn(record.game(), self.hint(record.game()), offer)
    }

    fn hint(&self, game: &Game) -> Option<String> {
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
