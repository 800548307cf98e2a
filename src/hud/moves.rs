//! The list of turns, beside the board or in a dialog.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, pos2, vec2};
use fanorona_engine::{Game, Opening, Position, Side, Step, Turn};

use crate::{
    base::Locale,
    kit::{self, Control, Sheet, UiAction, text, theme},
    view::words,
};

const NUMBER_WIDTH: f32 = 28.0;

pub struct MoveList {
    pub start: Position,
    pub opening: Option<Opening>,
    pub cells: Vec<MoveCell>,
}

pub struct MoveCell {
    pub line: MoveText,
    pub ink: Color32,
    pub current: bool,
    pub action: Option<UiAction>,
    /// Side lines that begin here.
    pub others: Vec<(MoveText, UiAction)>,
}

/// A turn in the list.
pub struct MoveText {
    pub shown: String,
    /// In full, for the screen reader.
    pub spoken: String,
}

impl MoveText {
    /// Where the stone began and ended, and how many it took between these two positions: `c2→h3 ×14`.
    pub fn of(steps: &[Step], before: Position, after: Position) -> Self {
        let foe = before.side_to_move().other();
        let taken = before.stones(foe).len() - after.stones(foe).len();
        let shown = match (steps.first(), steps.last()) {
            (Some(first), Some(last)) if taken > 0 => format!("{}→{} ×{taken}", first.from, last.to),
            (Some(step), _) if !step.is_placement() => format!("{}→{}", step.from, step.to),
            (step, _) => step.map(|step| step.to.to_string()).unwrap_or_default(),
        };
        Self { spoken: shown.clone(), shown }
    }

    pub fn of_turn(turn: &Turn, before: Position, after: Position) -> Self {
        Self { spoken: turn.to_string(), ..Self::of(turn.steps(), before, after) }
    }

    /// Each turn of a line from where the game's turn began, as far as it can be played.
    pub fn of_line(game: &Game, line: &[Turn]) -> Vec<Self> {
        let mut game = game.clone();
        game.truncate(game.turns().len());
        let play = |turn| {
            let before = game.position();
            game.play_turn(turn).ok()?;
            Some(Self::of_turn(turn, before, game.position()))
        };
        line.iter().map_while(play).collect()
    }

    #[must_use]
    pub fn map(self, change: impl Fn(String) -> String) -> Self {
        Self { shown: change(self.shown), spoken: change(self.spoken) }
    }
}

impl MoveCell {
    fn plain(line: MoveText) -> Self {
        Self { line, ink: theme::TEXT, current: false, action: None, others: Vec::new() }
    }
}

impl MoveList {
    /// `choose` gives what pressing the turn with an index does. Unless one is chosen, the last stands out.
    pub fn of(game: &Game, chosen: Option<usize>, choose: impl Fn(usize) -> UiAction) -> Self {
        let cell = |(index, turn)| {
            let line = MoveText::of_turn(turn, game.position_before(index), game.position_before(index + 1));
            MoveCell { action: Some(choose(index)), ..MoveCell::plain(line) }
        };
        let mut cells: Vec<MoveCell> = game.turns().iter().enumerate().map(cell).collect();
        if !game.chain().is_empty() {
            cells.push(MoveCell::plain(
                MoveText::of(game.chain(), game.position(), game.board()).map(|text| text + " …"),
            ));
        }
        if let Some(cell) = chosen.or(cells.len().checked_sub(1)).and_then(|index| cells.get_mut(index)) {
            cell.current = true;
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
        if let Some(opening) = self.opening {
            kit::note(ui, &locale.say(&words::opening(opening)));
        }
    }

    /// Only in a dialog do the keys stop at each turn: beside the board they would bury the tools.
    pub(super) fn show(mut self, ui: &mut Ui, locale: &Locale, in_dialog: bool) -> Option<UiAction> {
        if self.cells.is_empty() {
            kit::note(ui, &say!(locale, "moves-none"));
        } else if self.start.side_to_move() == Side::Black {
            self.cells.insert(0, MoveCell::plain(MoveText { shown: "…".to_owned(), spoken: "…".to_owned() }));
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
                    cell.others.iter().map(|(line, action)| (line, theme::MUTED, false, Some(action)));
                for (MoveText { shown, spoken }, ink, current, action) in
                    [(&cell.line, cell.ink, cell.current, cell.action.as_ref())].into_iter().chain(others)
                {
                    let least = if in_dialog && action.is_some() { theme::TOUCH } else { 28.0 };
                    let galley = text::wrapped(ui, shown, theme::body(15.0).ink(ink), column - 10.0);
                    rect = Rect::from_min_size(
                        rect.left_bottom(),
                        vec2(column, least.max(galley.size().y + 8.0)),
                    );
                    let control = Control::new(
                        ui.id().with((number, left as i32, spoken)),
                        rect,
                        format!("{number}. {spoken}"),
                    );
                    let control = if action.is_some() { control.choice(current) } else { control.text() };
                    if answer(ui, Control { first: current, ..control }, in_dialog) {
                        chosen = action.cloned();
                    }
                    text::place(ui, rect.shrink2(vec2(5.0, 0.0)), Align2::LEFT_CENTER, galley);
                }
                bottom = bottom.max(rect.bottom());
            }
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), bottom - corner.y));
            text::at(ui, row.left_center(), Align2::LEFT_CENTER, number, theme::CAPTION);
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
        let is_clicked = pressable
            && kit::is_meant(ui, &control.label, rect)
            && ui.interact(rect, id, Sense::CLICK).clicked();
        return kit::list(ui, control) || is_clicked;
    }
    let state = kit::interact(ui, control);
    if state.focused {
        kit::ring(ui, rect.shrink(2.0), 4.0);
    }
    state.pressed
}
