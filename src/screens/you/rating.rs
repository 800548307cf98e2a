//! Both ratings, and the course of the one that is chosen.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, pos2};

use crate::{
    base::{Calendar, Locale, join_sentences},
    kit::{self, Button, chart, text, theme},
    rules::Progress,
    storage::Learning,
};

/// A few points up or down must not look like a cliff.
const LEAST_SPAN: i32 = 120;
/// More would be finer than the screen.
const MOST_POINTS: usize = 300;
const SCALE_WIDTH: f32 = 38.0;

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(in crate::screens) enum Kind {
    #[default]
    Games,
    Puzzles,
}

pub(super) fn show(
    ui: &mut Ui,
    shown: &mut Kind,
    height: f32,
    progress: &Progress,
    learning: &Learning,
    locale: &Locale,
) {
    let (games, puzzles) = (progress.rating().to_string(), learning.puzzles.rating().points.to_string());
    let tabs = [
        (Kind::Games, say!(locale, "rating-games", rating = games.as_str())),
        (Kind::Puzzles, say!(locale, "rating-puzzles", rating = puzzles.as_str())),
    ];
    *shown = kit::add_row(ui, tabs.map(|(kind, label)| (kind, Button::new(label).selected(kind == *shown))))
        .unwrap_or(*shown);
    let (rating, about, history, unrated) = match shown {
        Kind::Games => (
            games,
            say!(locale, "rating-games-about"),
            progress.rating_history(),
            say!(locale, "rating-games-none"),
        ),
        Kind::Puzzles => (
            puzzles,
            say!(locale, "rating-puzzles-about"),
            learning.puzzles.history(),
            say!(locale, "rating-puzzles-none"),
        ),
    };
    let now =
        if *shown == Kind::Games { progress.rating().get().into() } else { learning.puzzles.rating().points };
    let course = history.as_ref().map_or(unrated, |(day, ratings)| {
        let course = if *shown == Kind::Games {
            phrase!("rating-games-course")
        } else {
            phrase!("rating-puzzles-course")
        };
        let since =
            course.with("first", ratings[0].to_string()).with("date", Calendar::date_of(*day).to_string());
        locale.say(&since.with("count", ratings.len() - 1))
    });
    let room = kit::card(ui, height, &join_sentences([&format!("{rating} {about}"), &course]));
    let (top, rest) = room.split_top_bottom_at_y(room.top() + 36.0);
    let figure = text::paint(ui, top, Align2::LEFT_CENTER, &rating, theme::display(30.0));
    text::paint(ui, top.with_min_x(figure.right() + 10.0), Align2::LEFT_CENTER, &about, theme::CAPTION);
    let (plot, caption) = rest.split_top_bottom_at_y(rest.bottom() - 36.0);
    match &history {
        Some((_, ratings)) => paint_course(ui, plot, ratings),
        None => paint_course(ui, plot, &[now]),
    };
    text::paint(ui, caption, Align2::LEFT_BOTTOM, &course, theme::CAPTION);
}

/// A line at each round number.
fn paint_scale(ui: &Ui, plot: Rect, middle: f32, span: f32) {
    let step = [25, 50, 100, 200, 500]
        .into_iter()
        .find(|&step| step as f32 / span * plot.height() > 34.0)
        .unwrap_or(1000);
    let ratings = (middle - span / 2.0) as i32..=(middle + span / 2.0) as i32;
    for rating in ratings.filter(|rating| rating % step == 0) {
        let y = plot.center().y - (rating as f32 - middle) / span * plot.height();
        ui.painter().hline(plot.left() + SCALE_WIDTH..=plot.right(), y, (1.0, theme::BUTTON));
        text::at(ui, pos2(plot.left(), y), Align2::LEFT_CENTER, rating, theme::body(12.0).ink(theme::FAINT));
    }
}

fn paint_course(ui: &Ui, plot: Rect, history: &[i32]) -> Option<()> {
    let ratings = history.iter().map(|&rating| rating as f32);
    let (low, high) = (ratings.clone().reduce(f32::min)?, ratings.clone().reduce(f32::max)?);
    let (middle, span) = (low.midpoint(high), (high - low).max(LEAST_SPAN as f32) * 1.15);
    paint_scale(ui, plot, middle, span);
    let plot = plot.with_min_x(plot.left() + SCALE_WIDTH);
    let place = |(index, rating): (usize, f32)| {
        let x = plot.left() + (plot.width() - 4.0) * index as f32 / (history.len() - 1).max(1) as f32;
        pos2(x, plot.center().y - (rating - middle) / span * plot.height())
    };
    // From the end, so that the latest is never passed over.
    let mut points: Vec<_> =
        ratings.enumerate().rev().step_by(history.len().div_ceil(MOST_POINTS)).map(place).collect();
    points.reverse();
    chart::area(
        ui,
        &points,
        plot.bottom(),
        Stroke::new(2.0, theme::ACTION),
        theme::ACTION.gamma_multiply(0.16),
    );
    ui.painter().circle_filled(*points.last()?, 4.0, theme::ACTION);
    Some(())
}
