//! The day's puzzle, and the friends who are waiting.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use crate::{
    base::{Calendar, Dialog, Locale},
    kit::{self, Action, Control, text, theme},
    requests::{NewGameWith, PlayRequest, PracticeRequest},
    rules::GameRecord,
    say,
    screens::library::needs_you,
    storage::{Learning, Library},
};

const DAYS_SHOWN: u32 = 7;

/// The games by link that need something from here.
#[derive(Resource, Default)]
pub(super) struct Waiting(Vec<GameRecord>);

pub(super) fn count_waiting(
    mut library: ResMut<Library>,
    mut waiting: ResMut<Waiting>,
    mut seen: Local<Option<u64>>,
) {
    if *seen != Some(library.revision()) {
        waiting.0 = library.games_by_link().unwrap_or_default().into_iter().filter(needs_you).collect();
        *seen = Some(library.revision());
    }
}

#[derive(SystemParam)]
pub(super) struct Tiles<'w> {
    learning: Res<'w, Learning>,
    waiting: Res<'w, Waiting>,
    calendar: Res<'w, Calendar>,
    locale: Res<'w, Locale>,
}

/// Returns the middle of its three lines, and whether it was pressed.
fn tile(ui: &Ui, rect: Rect, title: &str, middle: &str, (foot, ink): (&str, Color32)) -> (Rect, bool) {
    let label =
        [title, middle, foot].into_iter().filter(|words| !words.is_empty()).collect::<Vec<_>>().join(". ");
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
    text::paint(ui, above, Align2::LEFT_CENTER, title, theme::strong(15.0), theme::TEXT);
    text::paint(ui, below, Align2::LEFT_CENTER, foot, theme::body(13.0), ink);
    (between, state.pressed)
}

impl Tiles<'_> {
    pub fn show(&self, ui: &mut Ui, row: Rect) -> Option<Action> {
        let (left, right) = row.split_left_right_at_fraction(0.5);
        let puzzle = self.puzzle(ui, left.with_max_x(left.right() - theme::GAP / 2.0));
        self.friend(ui, right.with_min_x(right.left() + theme::GAP / 2.0)).or(puzzle)
    }

    fn puzzle(&self, ui: &Ui, rect: Rect) -> Option<Action> {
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
        pressed.then(|| Action::send(PracticeRequest::DailyPuzzle))
    }

    fn friend(&self, ui: &Ui, rect: Rect) -> Option<Action> {
        let (locale, games) = (&self.locale, &self.waiting.0);
        let (middle, foot, ink) = match games.len() {
            0 => (say!(locale, "friend-here"), say!(locale, "friend-by-link"), theme::MUTED),
            count => {
                (say!(locale, "status-your-turn"), say!(locale, "friend-games", count = count), theme::HINT)
            }
        };
        let (line, pressed) = tile(ui, rect, &say!(locale, "play-friend"), &middle, (&foot, theme::MUTED));
        let font = if games.is_empty() { theme::body(13.0) } else { theme::strong(14.0) };
        text::paint(ui, line, Align2::LEFT_CENTER, &middle, font, ink);
        pressed.then(|| match &games[..] {
            [] => Action::send(NewGameWith::Friend),
            [only] => Action::send(PlayRequest::Resume(Box::new(only.clone()))),
            _ => Action::open(Dialog::LIBRARY),
        })
    }
}
