//! The day's puzzle, and the friends who are waiting.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use crate::{
    base::{Calendar, Dialog, Locale, join_sentences},
    kit::{self, Control, UiAction, text, theme},
    online::{LiveGame, Online},
    requests::{PracticeRequest, ShowLive},
    screens::friend::ByLink,
    storage::Learning,
};

const DAYS_SHOWN: u32 = 7;

#[derive(SystemParam)]
pub(super) struct Tiles<'w> {
    learning: Res<'w, Learning>,
    by_link: Res<'w, ByLink>,
    online: Res<'w, Online>,
    calendar: Res<'w, Calendar>,
    locale: Res<'w, Locale>,
}

/// Returns the middle of its three lines, and whether it was pressed.
fn tile(ui: &Ui, rect: Rect, title: &str, middle: &str, (foot, ink): (&str, Color32)) -> (Rect, bool) {
    let label = join_sentences([title, middle, foot]);
    let state = kit::interact(ui, Control::new(ui.id().with(title), rect, label));
    kit::plate(ui, rect);
    if state.hovered || state.held_down {
        ui.painter().rect_filled(rect, theme::CARD_ROUND, theme::BUTTON);
    }
    if state.focused {
        kit::ring(ui, rect, theme::CARD_ROUND);
    }
    let inner = rect.shrink2(vec2(12.0, (rect.height() - 54.0) / 2.6));
    let (above, rest) = inner.split_top_bottom_at_fraction(0.36);
    let (between, below) = rest.split_top_bottom_at_fraction(0.5);
    text::paint(ui, above, Align2::LEFT_CENTER, title, theme::LABEL);
    text::paint(ui, below, Align2::LEFT_CENTER, foot, theme::CAPTION.ink(ink));
    (between, state.pressed)
}

impl Tiles<'_> {
    pub fn show(&self, ui: &mut Ui, row: Rect) -> Option<UiAction> {
        let (left, right) = row.split_left_right_at_fraction(0.5);
        let puzzle = self.puzzle(ui, left.with_max_x(left.right() - theme::GAP / 2.0));
        self.friend(ui, right.with_min_x(right.left() + theme::GAP / 2.0)).or(puzzle)
    }

    fn puzzle(&self, ui: &Ui, rect: Rect) -> Option<UiAction> {
        let (today, locale) = (self.calendar.today(), &self.locale);
        let foot = match self.learning.days_running(today) {
            0 => say!(locale, "daily-unsolved"),
            count => say!(locale, "daily-streak", count = count),
        };
        let ink = if self.learning.days_solved.contains(&today) { theme::HINT } else { theme::MUTED };
        let (line, pressed) = tile(ui, rect, &say!(locale, "puzzle-daily"), "", (&foot, ink));
        for back in 0..DAYS_SHOWN {
            let centre = line.left_center() + vec2(5.0 + (DAYS_SHOWN - 1 - back) as f32 * 15.0, 0.0);
            let is_solved = self.learning.days_solved.contains(&(today - back));
            let rim = if back == 0 { theme::ACTION } else { Color32::TRANSPARENT };
            ui.painter().circle(
                centre,
                5.0,
                if is_solved { theme::ACTION } else { theme::BUTTON_LIT },
                (1.2, rim),
            );
        }
        pressed.then(|| UiAction::send(PracticeRequest::DailyPuzzle))
    }

    fn friend(&self, ui: &Ui, rect: Rect) -> Option<UiAction> {
        let (locale, online) = (&self.locale, &self.online);
        let needing: Vec<&LiveGame> = online.games().iter().filter(|game| game.need().is_some()).collect();
        let own_turns = self.by_link.len() + needing.iter().filter(|game| game.is_own_turn()).count();
        let going_on = online.games().iter().filter(|game| game.standing().is_some()).count();
        let (middle, foot, ink) = match needing.first().and_then(|game| Some((game.need()?, game.friend()))) {
            _ if own_turns > 0 => {
                (phrase!("status-your-turn"), phrase!("friend-games", count = own_turns), theme::HINT)
            }
            Some((need, name)) => (need, name, theme::HINT),
            None if online.pending_seat().is_some_and(|(pending_seat, _)| pending_seat.is_seek()) => {
                (phrase!("friend-seeking"), phrase!("live-anyone"), theme::TEXT)
            }
            None if let Some(club) = online.own_club() => {
                (phrase!("named", name = club.view.title.as_str()), phrase!("club-yours"), theme::TEXT)
            }
            None if going_on > 0 => {
                (phrase!("friend-waiting"), phrase!("friend-games", count = going_on), theme::TEXT)
            }
            None => (phrase!("friend-live"), phrase!("friend-other-ways"), theme::MUTED),
        };
        let (middle, foot) = (locale.say(&middle), locale.say(&foot));
        let (line, pressed) = tile(ui, rect, &say!(locale, "play-friend"), &middle, (&foot, theme::MUTED));
        let font = if ink == theme::HINT { theme::strong(14.0) } else { theme::body(13.0) };
        if online.own_club().is_some_and(|club| club.view.title == middle) {
            text::paint_label(ui, line, &middle, font.ink(ink));
        } else {
            text::paint(ui, line, Align2::LEFT_CENTER, &middle, font.ink(ink));
        }
        // With a clock running there is no time for the list.
        let is_pressing = |game: &&&LiveGame| {
            game.is_own_turn() && game.state().is_some_and(|state| state.terms.clock.is_some())
        };
        let pressing = needing.iter().find(is_pressing).map(|game| ShowLive(game.at().clone()));
        pressed.then(|| pressing.map_or(UiAction::open(Dialog::FRIEND), UiAction::send))
    }
}
