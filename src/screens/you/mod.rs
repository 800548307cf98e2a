//! The player's own page: ratings over time, results, records, mistakes and days.

mod days;
mod rating;
mod results;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use crate::{
    base::{Calendar, Locale, Phrase, Settings},
    kit::{self, Page, UiAction, chart, text, theme},
    requests::PracticeRequest,
    rules::Progress,
    storage::{Cost, Due, Learning},
    view::words,
};

/// Older games say little about how someone plays now.
const RECENT_REVIEWS: usize = 20;
const FAULTS_SHOWN: usize = 3;
const FAULT_HEIGHT: f32 = 36.0;
const HEADING_HEIGHT: f32 = 24.0;

pub(super) fn draw(
    mut page: Page,
    progress: Res<Progress>,
    learning: Res<Learning>,
    settings: Res<Settings>,
    due: Res<Due>,
    calendar: Res<Calendar>,
    locale: Res<Locale>,
    mut shown: Local<rating::Kind>,
) {
    let retry = (!due.now.is_empty()).then(|| {
        UiAction::send_and_stay(PracticeRequest::Mistakes).primary(say!(
            locale,
            "retry-mistakes",
            count = due.now.len()
        ))
    });
    page.show(|ui, room| {
        let mut chosen = None;
        // Where everything is in sight at once, the graph takes the height that is left.
        let has_columns = room.width() > 680.0;
        let graph = if has_columns { (room.height() - 330.0).clamp(142.0, 520.0) } else { 142.0 };
        let mut ratings = |ui: &mut Ui| {
            rating::show(ui, &mut shown, graph, &progress, &learning, &locale);
            results::opponents(ui, settings.rules.variant, &progress, &locale);
        };
        let records = |ui: &mut Ui| {
            results::records(ui, &progress, &learning, calendar.today(), &locale);
            results::challenges(ui, &progress, &locale);
            faults(ui, &learning, &locale);
            days::show(ui, &progress, &learning, calendar.today(), &locale);
            if retry.is_none() {
                let words = locale.say(&words::mistakes_waiting(due.next_in));
                kit::text_card(ui, (&say!(locale, "my-mistakes"), theme::TEXT), &words, false);
            }
        };
        let mut offer = |ui: &mut Ui| chosen = kit::add_rows(ui, retry.clone().map(|button| [button]));
        if has_columns {
            let (left, right) = room.split_left_right_at_fraction(0.58);
            kit::scroll(
                ui,
                left.with_max_x(left.right() - 12.0),
                ScrollArea::vertical().id_salt("left"),
                ratings,
            );
            kit::scroll(
                ui,
                right.with_min_x(right.left() + 12.0),
                ScrollArea::vertical().id_salt("right"),
                |ui| {
                    offer(ui);
                    records(ui);
                },
            );
        } else {
            kit::scroll(ui, room, ScrollArea::vertical(), |ui| {
                offer(ui);
                ratings(ui);
                records(ui);
            });
        }
        chosen
    });
}

/// Paints a card's heading with a remark at its right, and returns the room under it.
fn heading(ui: &Ui, room: Rect, title: &str, remark: &str) -> Rect {
    let (line, rest) = room.split_top_bottom_at_y(room.top() + HEADING_HEIGHT);
    let taken = text::paint(ui, line, Align2::LEFT_TOP, title, theme::LABEL);
    let beside = line.with_min_x(taken.right() + theme::GAP).translate(vec2(0.0, 2.0));
    text::paint(ui, beside, Align2::RIGHT_TOP, remark, theme::CAPTION);
    rest
}

fn faults(ui: &mut Ui, learning: &Learning, locale: &Locale) {
    let (title, (games, costs)) =
        (say!(locale, "costs-most"), learning.notebook.costs(RECENT_REVIEWS, i64::MAX));
    let all: u64 = costs.iter().map(|cost| u64::from(cost.total)).sum();
    if all == 0 {
        kit::text_card(ui, (&title, theme::TEXT), &say!(locale, "costs-none", count = games), false);
        return;
    }
    let share = |cost: &Cost| (100 * u64::from(cost.total) + all / 2) / all;
    let rows: Vec<_> = costs
        .iter()
        .take(FAULTS_SHOWN)
        .map(|cost| (locale.say(&Phrase::new(cost.fault.key())), share(cost)))
        .collect();
    let source = say!(locale, "costs-from", count = games);
    let spoken: String = rows.iter().map(|(name, share)| format!(" {name}: {share}%.")).collect();
    let height = HEADING_HEIGHT + rows.len() as f32 * FAULT_HEIGHT + 18.0;
    let room = kit::card(ui, height, &format!("{title}.{spoken} {source}"));
    let room = heading(ui, room, &title, "");
    for (index, (name, share)) in rows.iter().enumerate() {
        let line =
            Rect::from_min_size(room.min + vec2(0.0, index as f32 * FAULT_HEIGHT), vec2(room.width(), 18.0));
        let figure = text::paint(ui, line, Align2::RIGHT_TOP, &format!("{share}%"), theme::CAPTION);
        text::paint(ui, line.with_max_x(figure.left()), Align2::LEFT_TOP, name, theme::CAPTION);
        let track = Rect::from_min_size(line.left_bottom() + vec2(0.0, 2.0), vec2(room.width(), 8.0));
        chart::bar(ui, track, *share as f32 / 100.0, [theme::ACTION, theme::BUTTON]);
    }
    text::paint(
        ui,
        room.with_min_y(room.bottom() - 18.0),
        Align2::LEFT_BOTTOM,
        &source,
        theme::CAPTION.ink(theme::FAINT),
    );
}
