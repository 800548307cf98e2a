//! The one sentence that always says what to do now, or why something was refused.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::{Capture, Point, QUIET_TURN_LIMIT, Refusal, Side, Step, Variant};

use super::{Status, Tone};
use crate::{
    ai::{Coach, Hint, Search},
    board::Choreography,
    exchange::Exchange,
    input::{Selection, Shortcut},
    locale::{self, Locale, Phrase},
    navigation::Dialog,
    phrase,
    rules::{GameEvent, GameKind, Intent, Refused, Seat, Session},
    say,
    ui::{Action, kit::Button, words},
};

/// The warning starts when each side has this many turns left to make a capture.
const DRAW_WARNING_TURNS: u32 = 10;

/// A refusal stays on show until the player does something that is allowed.
#[derive(Resource, Default)]
pub struct LastRefusal(Option<Refusal>);

pub(super) fn remember_refusal(
    mut refusals: MessageReader<Refused>,
    mut events: MessageReader<GameEvent>,
    selection: Res<Selection>,
    mut last: ResMut<LastRefusal>,
    mut hand: Local<(Option<Point>, Option<[Step; 2]>)>,
) {
    let now = (selection.held, selection.choice);
    if (events.read().count() > 0) | (std::mem::replace(&mut *hand, now) != now) {
        last.0 = None;
    }
    last.0 = refusals.read().last().map(|refused| refused.0).or(last.0);
}

/// Works out the status of the game in play.
#[derive(SystemParam)]
pub struct Guide<'w> {
    session: Res<'w, Session>,
    selection: Res<'w, Selection>,
    choreography: Res<'w, Choreography>,
    refusal: Res<'w, LastRefusal>,
    hint: Res<'w, Hint>,
    coach: Res<'w, Coach>,
    locale: Res<'w, Locale>,
}

impl Guide<'_> {
    /// Whether the status asks a question that must be answered before play goes on.
    pub fn awaits_answer(&self) -> bool {
        matches!(*self.coach, Coach::Warning(_))
    }

    /// The side whose turn the stones have yet to finish showing.
    pub fn performer(&self) -> Option<Side> {
        self.choreography.performer()
    }

    pub fn status(&self) -> Status {
        let (session, locale) = (&self.session, &self.locale);
        let status =
            |title: Phrase, detail: String| Status { title: locale.say(&title), detail, ..default() };
        let acting = self.performer().unwrap_or(session.side_to_move());
        if let Some(verdict) = session.verdict().filter(|_| !self.choreography.is_behind()) {
            let next = Action::Open(Dialog::Result).primary(say!(locale, "what-next"));
            let reason = locale.say(&words::reason(session, verdict));
            return Status { buttons: vec![next], ..status(words::verdict(session, verdict), reason) };
        }
        if let Coach::Warning(explanation) = &*self.coach {
            let buttons = vec![
                Action::PlayOn.labelled(say!(locale, "coach-play-on")),
                Action::Intent(Intent::Undo).primary(say!(locale, "coach-take-back")),
            ];
            return Status {
                tone: Tone::Bad,
                buttons,
                ..status(phrase!("coach-warning"), locale.say(&explanation.warning()))
            };
        }
        match session.seat(acting) {
            Seat::Computer(level) if self.choreography.is_behind() => {
                status(phrase!("status-playing", level = level), self.opening().unwrap_or_default())
            }
            Seat::Computer(level) => status(
                phrase!("status-thinking", level = level),
                self.warning().or(self.opening()).unwrap_or_default(),
            ),
            Seat::Script => status(phrase!("status-side-to-move", side = acting), String::new()),
            Seat::Person => {
                let (title, advice) = self.advice();
                let (tone, detail) = match (self.refusal(), self.hint(), self.warning()) {
                    (Some(refusal), ..) => (Tone::Bad, refusal),
                    (_, Some(hint), _) => (Tone::Good, hint),
                    (.., Some(warning)) if self.selection.choice.is_none() => (Tone::Bad, warning),
                    _ => (
                        Tone::Plain,
                        self.opening().map(|name| name + ". ").unwrap_or_default() + &locale.say(&advice),
                    ),
                };
                Status { tone, buttons: self.buttons(), ..status(title, detail) }
            }
        }
    }

    pub fn refusal(&self) -> Option<String> {
        self.refusal.0.map(|refusal| self.locale.say(&locale::refusal(refusal)))
    }

    /// The buttons that the turn in progress needs.
    pub fn buttons(&self) -> Vec<(Action, Button)> {
        let primary = |label, shortcut| Action::Shortcut(shortcut).primary(label);
        if self.selection.choice.is_some() {
            let approach = primary(say!(self.locale, "approach"), Shortcut::Approach);
            vec![approach, primary(say!(self.locale, "withdraw"), Shortcut::Withdraw)]
        } else if self.session.person_to_move() && self.session.game.can_end_turn() {
            vec![primary(say!(self.locale, "end-turn"), Shortcut::EndTurn)]
        } else if self.has_link_to_send() {
            let copy = Action::Exchange(Exchange::CopyLink(Box::new(self.session.clone())));
            vec![copy.primary(say!(self.locale, "copy-link"))]
        } else {
            Vec::new()
        }
    }

    fn has_link_to_send(&self) -> bool {
        self.session.kind == GameKind::ByLink
            && self.session.side_to_move() != self.session.near
            && self.selection.held.is_none()
    }

    /// The opening's name, while it is still news.
    fn opening(&self) -> Option<String> {
        let game = &self.session.game;
        let opening = game.opening().filter(|_| game.turns().len() <= 2 && self.selection.held.is_none())?;
        Some(self.locale.say(&words::opening(opening)))
    }

    fn advice(&self) -> (Phrase, Phrase) {
        let game = &self.session.game;
        let taken = |capture| self.selection.chosen(capture).map_or(0, |step| game.victims(step).len());
        if self.selection.choice.is_some() {
            let (approach, withdrawal) = (taken(Capture::Approach), taken(Capture::Withdrawal));
            return (
                phrase!("status-choose"),
                phrase!("advice-choose", approach = approach, withdrawal = withdrawal),
            );
        }
        let title = match (game.chain().is_empty(), game.can_end_turn()) {
            (true, _) if self.session.lone_person().is_some() => phrase!("status-your-turn"),
            (true, _) => phrase!("status-side-to-move", side = self.session.side_to_move()),
            (false, true) => phrase!("status-chain-or-stop"),
            (false, false) => phrase!("status-chain"),
        };
        let any = game.legal_steps().first().copied();
        let advice = match self.selection.previewed(game)[..] {
            [Step { to, .. }, _] => phrase!("advice-both-ways", point = to.to_string()),
            [step @ Step { to, capture: Some(capture), .. }] => {
                let (point, count) = (to.to_string(), game.victims(step).len());
                match capture {
                    Capture::Approach => phrase!("advice-approach", point = point, count = count),
                    Capture::Withdrawal => phrase!("advice-withdrawal", point = point, count = count),
                }
            }
            _ if self.selection.held.is_some() => phrase!("advice-step"),
            _ if self.has_link_to_send() => phrase!("advice-send-link"),
            _ if let Some(count) = game.stones_to_eat().filter(|&count| count > 0) => {
                match game.rules().vela == Some(self.session.side_to_move()) {
                    true => phrase!("advice-eater", count = count),
                    false => phrase!("advice-giver", count = count),
                }
            }
            _ if any.is_some_and(Step::is_placement) => phrase!("advice-place"),
            _ if any.is_some_and(|step| step.capture.is_some()) => phrase!("advice-capture"),
            _ if game.rules().variant == Variant::Telo => phrase!("advice-line-up"),
            _ => phrase!("advice-paika"),
        };
        (title, advice)
    }

    fn hint(&self) -> Option<String> {
        match &self.hint.0 {
            Search::Idle => None,
            Search::Running(_) => Some(say!(self.locale, "hint-thinking")),
            Search::Found(turn) if turn.steps() == self.session.game.chain() => {
                Some(say!(self.locale, "hint-stop"))
            }
            Search::Found(turn) => Some(say!(self.locale, "hint-turn", turn = turn.to_string())),
        }
    }

    fn warning(&self) -> Option<String> {
        let game = &self.session.game;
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
