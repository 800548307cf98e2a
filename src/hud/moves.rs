//! The list of turns, beside the board or in a dialog.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, pos2, vec2};
use fanorona_engine::{Capture, Game, Opening, Position, Side, Step};

use crate::{
    base::Locale,
    kit::{self, Action, Control, Sheet, text, theme},
    say,
    view::words,
};

const NUMBER_WIDTH: f32 = 28.0;

pub struct MoveList {
    pub start: Position,
    pub opening: Option<Opening>,
    pub cells: Vec<Cell>,
}

pub struct Cell {
    pub text: String,
    pub ink: Color32,
    pub current: bool,
    pub action: Option<Action>,
    /// Side lines that begin here.
    pub others: Vec<(String, Action)>,
}

impl Cell {
    fn plain(text: String) -> Self {
        Self { text, ink: theme::TEXT, current: false, action: None, others: Vec::new() }
    }
}

fn unfinished(chain: &[Step]) -> Option<String> {
    let links = chain.iter().map(|step| {
        format!("-{}{}", step.to, if step.capture == Some(Capture::Approach) { 'A' } else { 'W' })
    });
    Some(format!("{}{} …", chain.first()?.from, links.collect::<String>()))
}

impl MoveList {
    pub fn of(game: &Game) -> Self {
        let texts = game.turns().iter().map(ToString::to_string).chain(unfinished(game.chain()));
        let mut cells: Vec<Cell> = texts.map(Cell::plain).collect();
        if let Some(last) = cells.last_mut() {
            last.current = true;
        }
        Self { start: game.start(), opening: game.opening(), cells }
    }

    pub fn show_dialog(self, sheet: &mut Sheet, locale: &Locale) {
        sheet.show(&say!(locale, "moves"), Sheet::NARROW, None, |ui| {
            self.show_opening(ui, locale);
            self.show(ui, locale, true)
        });
    }

    pub(super) fn show_opening(&self, ui: &mut Ui, locale: &Locale) {
        self.opening.into_iter().for_each(|opening| kit::note(ui, &locale.say(&words::opening(opening))));
    }

    /// Only in a dialog do the keys stop at each turn: beside the board they would bury the tools.
    pub(super) fn show(mut self, ui: &mut Ui, locale: &Locale, in_dialog: bool) -> Option<Action> {
        if self.cells.is_empty() {
            kit::note(ui, &say!(locale, "moves-none"));
        } else if self.start.side_to_move() == Side::Black {
            self.cells.insert(0, Cell::plain("…".to_owned()));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let column = (ui.available_width() - NUMBER_WIDTH) / 2.0;
        let mut chosen = None;
        for (number, pair) in (u64::from(self.start.move_number())..).zip(self.cells.chunks(2)) {
            let corner = ui.cursor().min;
            let mut bottom = corner.y;
            for (cell, left) in pair.iter().zip([corner.x + NUMBER_WIDTH, corner.x + NUMBER_WIDTH + column]) {
                let mut rect = Rect::from_min_size(pos2(left, corner.y), vec2(column, 0.0));
                let others =
                    cell.others.iter().map(|(text, action)| (text, theme::MUTED, false, Some(action)));
                for (text, ink, current, action) in
                    [(&cell.text, cell.ink, cell.current, cell.action.as_ref())].into_iter().chain(others)
                {
                    let least = if in_dialog && action.is_some() { theme::TOUCH } else { 28.0 };
                    let galley = text::wrapped(ui, text, theme::body(14.0), ink, column - 10.0);
                    rect = Rect::from_min_size(
                        rect.left_bottom(),
                        vec2(column, least.max(galley.size().y + 8.0)),
                    );
                    let control = Control::new(
                        ui.id().with((number, left as i32, text)),
                        rect,
                        format!("{number}. {text}"),
                    );
                    if answer(
                        ui,
                        Control { pressable: action.is_some(), first: current, ..control },
                        in_dialog,
                    ) {
                        chosen = action.cloned();
                    }
                    text::place(ui, rect.shrink2(vec2(5.0, 0.0)), Align2::LEFT_CENTER, galley);
                }
                bottom = bottom.max(rect.bottom());
            }
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), bottom - corner.y));
            ui.painter().text(
                row.left_center(),
                Align2::LEFT_CENTER,
                number,
                theme::body(13.0),
                theme::MUTED,
            );
        }
        chosen
    }
}

/// Marks the current turn and keeps it in sight. Says whether this one was pressed.
fn answer(ui: &Ui, control: Control, in_dialog: bool) -> bool {
    let Control { id, rect, pressable, first: current, .. } = control;
    if current {
        ui.painter().rect_filled(rect, 6.0, theme::BUTTON_LIT);
        let followed = ui.data_mut(|data| data.get_temp_mut_or_default::<Option<_>>(ui.id()).replace(id));
        if followed != Some(id) {
            ui.scroll_to_rect(rect.expand(28.0), None);
        }
    }
    if !in_dialog {
        return pressable
            && kit::is_meant(ui, &control.label, rect)
            && ui.interact(rect, id, Sense::CLICK).clicked();
    }
    let state = kit::interact(ui, control);
    if state.focused {
        kit::ring(ui, rect.shrink(2.0), 4.0);
    }
    state.pressed
}
