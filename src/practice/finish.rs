//! The end of a run, a rush, or a sitting of mistakes.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::{Attempt, SCREEN, Series, SeriesKind, Source, badge::signed};
use crate::{
    base::{Dialog, Locale, Screen, join_sentences},
    kit::{self, Sheet, UiAction, add_dialog_over, icon, text, theme},
    requests::PracticeRequest,
    storage::{Due, Learning},
    view::words,
};

pub const FINISH: Dialog = Dialog::new("Finish");
const TICK_PITCH: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    add_dialog_over(app, SCREEN, FINISH, draw);
}

fn draw(
    mut sheet: Sheet,
    attempt: Res<Attempt>,
    learning: Res<Learning>,
    due: Res<Due>,
    locale: Res<Locale>,
) {
    let Some(series) = &attempt.series else { return sheet.navigation.close() };
    let (solved, again) = (series.solved(), UiAction::send_and_stay);
    let mut figures = vec![(format!("{solved}/{}", series.results.len()), say!(locale, "figure-first-try"))];
    let (title, about, go_on) = match series.kind {
        SeriesKind::Run { rating_before } => {
            let rating = learning.puzzles.rating().points;
            figures.push((
                rating.to_string(),
                say!(locale, "figure-rating", change = signed(rating - rating_before)),
            ));
            let theme = if let Source::Puzzle { theme, .. } = attempt.source { theme } else { None };
            let title =
                if series.missed() == 0 { say!(locale, "run-perfect") } else { say!(locale, "run-done") };
            (title, None, Some(again(PracticeRequest::Run(theme)).primary(say!(locale, "run-again"))))
        }
        SeriesKind::Rush { best_before, time_left, .. } => {
            figures = vec![
                (solved.to_string(), say!(locale, "figure-solved")),
                (learning.best_rush.to_string(), say!(locale, "figure-best-rush")),
            ];
            let title = match time_left.is_zero() {
                _ if solved > best_before => say!(locale, "rush-new-best"),
                true => say!(locale, "rush-time-up"),
                false => say!(locale, "rush-missed"),
            };
            (title, None, Some(again(PracticeRequest::Rush).primary(say!(locale, "rush-again"))))
        }
        SeriesKind::Mistakes(_) => {
            let more = say!(locale, "retry-mistakes", count = due.now.len());
            let go_on = (!due.now.is_empty()).then(|| again(PracticeRequest::Mistakes).primary(more));
            let about = go_on.is_none().then(|| locale.say(&words::mistakes_waiting(due.next_in)));
            (say!(locale, "my-mistakes"), about, go_on)
        }
    };
    let home = UiAction::go(Screen::HOME);
    let home = if go_on.is_some() {
        home.labelled(say!(locale, "home"))
    } else {
        home.primary(say!(locale, "home"))
    };
    sheet.show(&title, Sheet::NARROW, [home].into_iter().chain(go_on), |ui| {
        let spoken = join_sentences(figures.iter().map(|(number, name)| format!("{number} {name}")));
        let has_ticks = series.length().is_some();
        let room = kit::card(ui, if has_ticks { 108.0 } else { 72.0 }, &spoken);
        let size = vec2(room.width() / figures.len() as f32, 72.0);
        for (index, (number, name)) in figures.iter().enumerate() {
            kit::figure(
                ui,
                Rect::from_min_size(room.min + vec2(index as f32 * size.x, 0.0), size),
                number,
                name,
            );
        }
        if has_ticks {
            paint_ticks(ui, room.with_min_y(room.top() + size.y), series);
        }
        if let Some(about) = &about {
            kit::paragraph(ui, about);
        }
        None
    });
}

fn paint_ticks(ui: &Ui, room: Rect, series: &Series) {
    for (index, &solved) in series.results.iter().enumerate() {
        let centre =
            room.center() + vec2((index as f32 + 0.5 - series.results.len() as f32 / 2.0) * TICK_PITCH, 0.0);
        let (sign, ink) = if solved { (icon::CHECK, theme::HINT) } else { (icon::CLOSE, theme::CAPTURE) };
        ui.painter().circle_filled(centre, 12.0, ink);
        text::centred(ui, centre, sign, theme::body(14.0).ink(theme::INK));
    }
}
