//! The list of kept games. It reads one page at a time, so its size does not matter.

mod game;
mod transfer;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Ui, vec2};

use super::{
    Action, add_dialog,
    kit::{self, Button, Control, Sheet, diagram, icon, text, theme},
    words,
};
use crate::{locale::Locale, navigation::Dialog, rules::GameRecord, say, storage::Library};

const PAGE_LENGTH: usize = 12;

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, Dialog::Library, draw);
    add_dialog(app, Dialog::Game, game::draw);
    add_dialog(app, Dialog::Share, transfer::draw_share);
    add_dialog(app, Dialog::Transfer, transfer::draw_transfer);
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
struct Place {
    only_unfinished: bool,
    page: usize,
}

#[derive(Default)]
struct Page {
    place: Place,
    pages: usize,
    games: Vec<GameRecord>,
    can_restore: bool,
}

impl Page {
    fn read(library: &mut Library, place: Place) -> Self {
        let ids = if place.only_unfinished { library.unfinished_ids() } else { library.game_ids() };
        let pages = ids.len().div_ceil(PAGE_LENGTH).max(1);
        let place = Place { page: place.page.min(pages - 1), ..place };
        let shown = ids.into_iter().rev().skip(place.page * PAGE_LENGTH).take(PAGE_LENGTH);
        let games = shown.filter_map(|id| library.game(id)).collect();
        Self { place, pages, games, can_restore: !library.bin().is_empty() }
    }
}

fn draw(mut sheet: Sheet, locale: Res<Locale>, mut library: ResMut<Library>, mut page: Local<Page>) {
    let mut place = page.place;
    if library.is_changed() {
        *page = Page::read(library.bypass_change_detection(), place);
    }
    let mut restore = false;
    let transfer = Action::Open(Dialog::Transfer).labelled(say!(locale, "transfer"));
    sheet.show(&say!(locale, "games"), Sheet::WIDE, [transfer], |ui| {
        kit::tabs(
            ui,
            &mut place.only_unfinished,
            [(false, say!(locale, "games-all")), (true, say!(locale, "games-unfinished"))],
        );
        if let Some(trouble) = library.trouble() {
            text::add(ui, &locale.say(&trouble.phrase()), theme::body(14.0), theme::CAPTURE, Align::Min);
        }
        if page.pages > 1 {
            place.page = turn_page(ui, &locale, page.place.page, page.pages).unwrap_or(place.page);
        }
        if page.games.is_empty() {
            kit::note(ui, &say!(locale, "games-none"));
        }
        if page.can_restore {
            restore = Button::new(say!(locale, "games-restore")).add_across(ui);
        }
        let chosen = page
            .games
            .iter()
            .fold(None, |chosen, record| row(ui, &locale, record).then_some(record).or(chosen));
        chosen.map(|record| Action::OpenAbout(Dialog::Game, Box::new(record.clone())))
    });
    if restore {
        library.restore_last_deleted();
    }
    if restore || place != page.place {
        *page = Page::read(library.bypass_change_detection(), place);
    }
}

fn turn_page(ui: &mut Ui, locale: &Locale, page: usize, pages: usize) -> Option<usize> {
    kit::note(ui, &say!(locale, "games-page", number = page + 1, total = pages));
    let to = |target: usize, sign, label| (target, Button::new(label).icon(sign).enabled(target != page));
    kit::add_row(
        ui,
        [
            to(0, icon::FIRST, say!(locale, "browse-first")),
            to(page.saturating_sub(1), icon::PREVIOUS, say!(locale, "games-newer")),
            to((page + 1).min(pages - 1), icon::NEXT, say!(locale, "games-older")),
            to(pages - 1, icon::LAST, say!(locale, "browse-last")),
        ],
    )
}

/// Says whether it was pressed.
fn row(ui: &mut Ui, locale: &Locale, record: &GameRecord) -> bool {
    let (title, standing, date) =
        (words::title(record, locale), locale.say(&words::standing(record)), words::date(record));
    let control =
        Control::allocate(ui, vec2(ui.available_width(), 72.0), format!("{title}. {standing}. {date}"));
    let rect = control.rect;
    let state = kit::interact(ui, control);
    ui.painter().rect_filled(
        rect,
        theme::ROUND,
        if state.hovered { theme::BUTTON_LIT } else { theme::BUTTON },
    );
    if state.focused {
        kit::ring(ui, rect, theme::ROUND);
    }
    if ui.is_rect_visible(rect) {
        let (board, words) = rect.shrink(8.0).split_left_right_at_x(rect.left() + 98.0);
        _ = diagram::position(ui, board, record.game.board());
        let (above, below) = words.with_min_x(words.left() + 12.0).split_top_bottom_at_y(words.top() + 22.0);
        text::paint_label(ui, above, &title, theme::strong(15.0), theme::TEXT);
        let (middle, bottom) = below.split_top_bottom_at_fraction(0.5);
        let ink = if record.is_unfinished() { theme::ACTION } else { theme::TEXT };
        text::paint(ui, middle, Align2::LEFT_CENTER, &standing, theme::body(13.0), ink);
        text::paint(ui, bottom, Align2::LEFT_CENTER, &date, theme::body(12.0), theme::MUTED);
    }
    state.pressed
}
