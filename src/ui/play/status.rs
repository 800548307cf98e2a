//! The one sentence that always says what to do now, or why something was refused.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align, Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use fanorona_engine::{Capture, Point, QUIET_TURN_LIMIT, Refusal, Step};

use super::Action;
use crate::{
    ai::{Hint, Search},
    board::Choreography,
    input::{Selection, Shortcut},
    locale::{Locale, Phrase},
    navigation::Dialog,
    phrase,
    rules::{GameEvent, Refused, Seat, Session},
    say,
    ui::{
        kit::{Button, show_row, text, theme},
        words,
    },
};

/// The warning starts when each side has this many turns left to make a capture.
const DRAW_WARNING_TURNS: u32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

#[derive(Debug, Default)]
pub struct Status {
    pub title: String,
    pub detail: String,
    pub tone: Tone,
    pub buttons: Vec<(Action, Button)>,
}

impl Status {
    pub(super) fn show(self, ui: &mut Ui, card: Rect) -> Option<Action> {
        let accent = match self.tone {
            Tone::Plain => None,
            Tone::Good => Some(theme::HINT),
            Tone::Bad => Some(theme::CAPTURE),
        };
        let edge = accent.map_or(Stroke::NONE, |accent| Stroke::new(1.5, accent));
        ui.painter().rect(card, theme::CARD_ROUND, theme::CARD, edge, StrokeKind::Inside);
        let long = card.width() > 520.0 && card.height() < 120.0;
        let mut words = card.shrink2(if long { vec2(20.0, 8.0) } else { vec2(12.0, 10.0) });
        let mut row = words.with_min_y(words.bottom() - theme::TOUCH);
        if long {
            let widest = self.buttons.iter().map(|(_, button)| button.natural_width(ui)).fold(0.0, f32::max);
            let width = ((widest + theme::GAP) * self.buttons.len() as f32).min(words.width() * 0.55);
            row = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, 48.0), words);
            words.max.x = row.left() - theme::GAP;
        } else if !self.buttons.is_empty() {
            words.max.y = row.top() - 4.0;
        }
        let title_room = vec2(words.width(), if words.height() > 110.0 { 54.0 } else { 26.0 });
        let title_font = theme::display(if long { 21.0 } else { 18.0 });
        let title = text::fitted(ui, &self.title, title_font, accent.unwrap_or(theme::TEXT), Align::Min, title_room);
        let room = words.size() - vec2(0.0, title.size().y + 2.0);
        let ink = if accent.is_some() { theme::TEXT } else { theme::MUTED };
        let detail = text::fitted(ui, &self.detail, theme::body(15.0), ink, Align::Min, room);
        let block = words.shrink2(vec2(0.0, (room.y - detail.size().y).max(0.0) / 2.0));
        text::place(ui, block, Align2::LEFT_TOP, title);
        text::place(ui, block, Align2::LEFT_BOTTOM, detail);
        show_row(ui, row, self.buttons)
    }
}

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
    locale: Res<'w, Locale>,
}

impl Guide<'_> {
    pub fn status(&self) -> Status {
        let (session, locale) = (&self.session, &self.locale);
        let status = |title: Phrase, detail: String| Status { title: locale.say(&title), detail, ..default() };
        let acting = self.choreography.performer().unwrap_or(session.side_to_move());
        if let Some(verdict) = session.verdict().filter(|_| !self.choreography.is_behind()) {
            let next = (Action::Open(Dialog::Result), Button::new(say!(locale, "what-next")).primary());
            let reason = locale.say(&words::reason(session, verdict));
            return Status { buttons: vec![next], ..status(words::verdict(session, verdict), reason) };
        }
        match session.seat(acting) {
            Seat::Computer(level) if self.choreography.is_behind() => {
                status(phrase!("status-playing", level = level), String::new())
            }
            Seat::Computer(level) => status(phrase!("status-thinking", level = level), self.warning().unwrap_or_default()),
            Seat::Script => status(phrase!("status-side-to-move", side = acting), String::new()),
            Seat::Person => {
                let (title, advice) = self.advice();
                let (tone, detail) = match (self.refusal(), self.hint(), self.warning()) {
                    (Some(refusal), ..) => (Tone::Bad, refusal),
                    (_, Some(hint), _) => (Tone::Good, hint),
                    (.., Some(warning)) if self.selection.choice.is_none() => (Tone::Bad, warning),
                    _ => (Tone::Plain, locale.say(&advice)),
                };
                Status { tone, buttons: self.buttons(), ..status(title, detail) }
            }
        }
    }

    pub fn refusal(&self) -> Option<String> {
        self.refusal.0.map(|refusal| self.locale.say(&words::refusal(refusal)))
    }

    /// The buttons that the turn in progress needs.
    pub fn buttons(&self) -> Vec<(Action, Button)> {
        let primary = |label, shortcut| {
            let (action, button) = Action::button(label, shortcut);
            (action, button.primary())
        };
        if self.selection.choice.is_some() {
            let approach = primary(say!(self.locale, "approach"), Shortcut::Approach);
            vec![approach, primary(say!(self.locale, "withdraw"), Shortcut::Withdraw)]
        } else if self.session.person_to_move() && self.session.game.can_end_turn() {
            vec![primary(say!(self.locale, "end-turn"), Shortcut::EndTurn)]
        } else {
            Vec::new()
        }
    }

    fn advice(&self) -> (Phrase, Phrase) {
        let game = &self.session.game;
        let taken = |capture| self.selection.chosen(capture).map_or(0, |step| game.victims(step).len());
        if self.selection.choice.is_some() {
            let (approach, withdrawal) = (taken(Capture::Approach), taken(Capture::Withdrawal));
            return (phrase!("status-choose"), phrase!("advice-choose", approach = approach, withdrawal = withdrawal));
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
            _ if any.is_some_and(Step::is_placement) => phrase!("advice-place"),
            _ if any.is_some_and(|step| step.capture.is_some()) => phrase!("advice-capture"),
            _ => phrase!("advice-paika"),
        };
        (title, advice)
    }

    fn hint(&self) -> Option<String> {
        match &self.hint.0 {
            Search::Idle => None,
            Search::Running(_) => Some(say!(self.locale, "hint-thinking")),
            Search::Found(turn) if turn.steps() == self.session.game.chain() => Some(say!(self.locale, "hint-stop")),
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
            (left <= DRAW_WARNING_TURNS).then(|| say!(self.locale, "warning-no-captures", count = left as usize))
        }
    }
}
