//! The list of turns, beside the board or in a dialog.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, ScrollArea, Ui, vec2};
use fanorona_engine::{Capture, Side, Step};

use crate::{
    locale::Locale,
    rules::Session,
    say,
    ui::{
        kit::{Button, Control, Sheet, interact, ring, scroll, text, theme},
        words,
    },
};

const NUMBER_WIDTH: f32 = 28.0;

pub(super) fn draw_panel(ui: &mut Ui, rect: Rect, session: &Session, locale: &Locale) {
    scroll(ui, rect, ScrollArea::vertical().stick_to_bottom(true), |ui| list(ui, session, locale, false));
}

pub(super) fn draw_dialog(mut sheet: Sheet, session: Res<Session>, locale: Res<Locale>) {
    sheet.show(&say!(locale, "moves"), Sheet::NARROW, None::<((), Button)>, |ui| {
        if let Some(opening) = session.game.opening() {
            text::add(ui, &locale.say(&words::opening(opening)), theme::body(15.0), theme::MUTED, Align::Min);
        }
        list(ui, &session, &locale, true);
    });
}

fn unfinished(chain: &[Step]) -> Option<String> {
    let links = chain.iter().map(|step| format!("-{}{}", step.to, if step.capture == Some(Capture::Approach) { 'A' } else { 'W' }));
    Some(format!("{}{} …", chain.first()?.from, links.collect::<String>()))
}

fn list(ui: &mut Ui, session: &Session, locale: &Locale, focusable: bool) {
    let game = &session.game;
    let skipped = (game.start().side_to_move() == Side::Black).then(|| "…".to_owned());
    let cells: Vec<String> =
        skipped.into_iter().chain(game.turns().iter().map(ToString::to_string)).chain(unfinished(game.chain())).collect();
    if game.turns().is_empty() && game.chain().is_empty() {
        text::add(ui, &say!(locale, "moves-none"), theme::body(15.0), theme::MUTED, Align::Min);
        return;
    }
    let column = (ui.available_width() - NUMBER_WIDTH) / 2.0;
    for (row, pair) in cells.chunks(2).enumerate() {
        let number = (game.start().move_number() as usize + row).to_string();
        let galleys = pair.iter().enumerate().map(|(index, cell)| {
            let latest = 2 * row + index + 1 == cells.len();
            let (font, ink) = if latest { (theme::strong(14.0), theme::ACTION) } else { (theme::body(14.0), theme::TEXT) };
            text::wrapped(ui, cell, font, ink, column - 6.0)
        });
        let galleys: Vec<_> = galleys.collect();
        let height = galleys.iter().map(|galley| galley.size().y).fold(0.0, f32::max) + 4.0;
        let control = Control::allocate(ui, vec2(ui.available_width(), height), format!("{number}. {}", pair.join(" ")));
        let rect = control.rect;
        let last = 2 * row + 2 >= cells.len();
        if focusable && interact(ui, Control { pressable: false, first: last, ..control }).focused {
            ring(ui, rect.expand(2.0), 4.0);
        }
        if !ui.is_rect_visible(rect) {
            continue;
        }
        text::place(ui, rect, Align2::LEFT_TOP, text::wrapped(ui, &number, theme::body(14.0), theme::MUTED, f32::INFINITY));
        for (index, galley) in galleys.into_iter().enumerate() {
            text::place(ui, rect.with_min_x(rect.left() + NUMBER_WIDTH + column * index as f32), Align2::LEFT_TOP, galley);
        }
    }
}
