//! The one sentence under a game that always says what to do now.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::{Game, QUIET_TURN_LIMIT, Side};
use fanorona_table::Action as TableAction;

use super::{
    RESULT,
    giving_up::{GiveUp, GivingUp},
    recall::{Recall, Recalled},
};
use crate::{
    ai::{AskedTurn, Coach, Hint, PlayOn},
    base::{Errand, Host, Locale, Phrase, Shortcut},
    exchange::{Handover, Outgoing},
    hud::{Guide, Status, Tone, next_step},
    kit::{Action, Item},
    phrase,
    rules::{GameRecord, Intent},
    say,
    view::{BoardView, words},
};

/// The warning starts when each side has this many turns left to make a capture.
const DRAW_WARNING_TURNS: u32 = 10;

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

/// On a phone the share sheet is the way to a friend. Elsewhere it seldom offers the program that is wanted.
fn handover(host: &Host) -> Handover {
    if host.can_share && host.touch_first { Handover::ShareSheet } else { Handover::Clipboard }
}

pub(super) fn link_button(record: &GameRecord, host: &Host, locale: &Locale) -> Item {
    Action::send_and_stay(Outgoing::Link(Box::new(record.clone()), handover(host))).labelled(
        match handover(host) {
            Handover::ShareSheet => say!(locale, "send-link"),
            Handover::Clipboard => say!(locale, "copy-link"),
        },
    )
}

pub(super) fn as_primary((action, button): Item) -> Item {
    (action, button.primary())
}

impl Narrator<'_> {
    pub fn status(&self, record: &GameRecord) -> Status {
        let (locale, game, players) = (&self.locale, record.game(), &self.view.players);
        let (performer, next) = (self.guide.performer(), game.position().side_to_move());
        let acting = performer.unwrap_or(next);
        if let Some(index) = self.recalled.index() {
            return self.earlier_turn(record, index);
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
                (phrase!("status-playing", name = computer.name()), self.opening(game))
            }
            Some(computer) => (
                phrase!("status-thinking", name = computer.name()),
                self.warning(game).or(self.opening(game)),
            ),
            None if record.friend() == performer && performer.is_some() => {
                (phrase!("status-playing", name = words::player(players, acting)), self.opening(game))
            }
            None if record.friend() == Some(next) && record.is_unfinished() => return self.waiting(record),
            None => return self.offer_to_give_up().unwrap_or_else(|| self.own_turn(record, next)),
        };
        self.card(title, detail.unwrap_or_default(), Vec::new())
    }

    fn card(&self, title: Phrase, detail: String, buttons: Vec<Item>) -> Status {
        Status { title: self.locale.say(&title), detail, tone: Tone::Plain, buttons }
    }

    fn earlier_turn(&self, record: &GameRecord, index: usize) -> Status {
        let name = words::player(&self.view.players, record.table.side_of_turn(index));
        let number = record.game().position_before(index).move_number() as usize;
        let detail = say!(
            self.locale,
            "recall-about",
            count = record.taken_by(index),
            turn = &record.game().turns()[index]
        );
        let back = Action::send(Recall(None)).primary(say!(self.locale, "recall-end"));
        self.card(phrase!("recall-title", number = number, name = name), detail, vec![back])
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
            true if handover(&self.host) == Handover::ShareSheet => {
                (phrase!("status-send-link"), phrase!("advice-share-link"))
            }
            true => (phrase!("status-send-link"), phrase!("advice-send-link")),
            false => (waiting_for(record), phrase!("advice-waiting")),
        };
        self.card(title, locale.say(&if has_offer { phrase!("draw-in-link") } else { detail }), buttons)
    }

    fn own_turn(&self, record: &GameRecord, side: Side) -> Status {
        let (game, guide) = (record.game(), &self.guide);
        let (tone, detail) = match (guide.refusal(), self.hint(game), self.warning(game)) {
            (Some(refusal), ..) => (Tone::Bad, refusal),
            (_, Some(hint), _) => (Tone::Good, hint),
            (.., Some(warning)) if guide.selection.choice.is_none() => (Tone::Bad, warning),
            _ => {
                let offer = record.table.offer().map(|_| phrase!("draw-with-turn"));
                let advice =
                    guide.advice_in_hand().or(offer).or(vela_advice(game)).unwrap_or_else(|| guide.advice());
                (
                    Tone::Plain,
                    self.opening(game).map(|name| name + ". ").unwrap_or_default()
                        + &self.locale.say(&advice),
                )
            }
        };
        Status { tone, ..self.card(guide.title(side), detail, guide.buttons()) }
    }

    /// The opening's name, while it is still news.
    fn opening(&self, game: &Game) -> Option<String> {
        let opening =
            game.opening().filter(|_| game.turns().len() <= 2 && self.guide.selection.held.is_none())?;
        Some(self.locale.say(&words::opening(opening)))
    }

    fn hint(&self, game: &Game) -> Option<String> {
        Some(self.locale.say(&match &**self.hint {
            AskedTurn::Unasked => return None,
            AskedTurn::Awaited(_) => phrase!("hint-thinking"),
            AskedTurn::Found(turn) if turn.steps() == game.chain() => phrase!("hint-stop"),
            AskedTurn::Found(turn) => next_step(turn, game.chain()),
        }))
    }

    fn warning(&self, game: &Game) -> Option<String> {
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

pub fn waiting_for(record: &GameRecord) -> Phrase {
    match record.friend().map(|side| record.names[side].as_str()).filter(|name| !name.is_empty()) {
        Some(name) => phrase!("status-waiting-for", name = name),
        None => phrase!("status-waiting"),
    }
}

fn vela_advice(game: &Game) -> Option<Phrase> {
    let count = game.stones_to_eat()?;
    Some(match game.rules().vela == Some(game.position().side_to_move()) {
        true => phrase!("advice-eater", count = count),
        false => phrase!("advice-giver", count = count),
    })
}
