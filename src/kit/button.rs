//! Buttons, alone and in rows.

use bevy_egui::egui::{Align, Align2, Id, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{Control, Prompt, canvas::is_sideways, focus, text, theme};
use crate::base::Shortcut;

const PADDING: f32 = 6.0;
const NARROWEST_IN_JOINED_ROW: f32 = 124.0;
pub(super) const HEIGHT: f32 = 48.0;

#[derive(Debug, Clone, Default)]
pub struct Button {
    label: String,
    /// What it is, where the label also tells a value that pressing it changes.
    name: Option<String>,
    icon: Option<&'static str>,
    shortcut: Option<Shortcut>,
    primary: bool,
    /// `None` unless it is one of several to choose from.
    selected: Option<bool>,
    disabled: bool,
    first: bool,
    /// It does what a gamepad's B does.
    goes_back: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn relabelled(self, label: String) -> Self {
        Self { name: Some(self.label), label, ..self }
    }

    /// What it acts on. Once that has changed it is a new button, and takes no second tap.
    pub fn about(self, subject: impl std::fmt::Debug) -> Self {
        Self { name: Some(format!("{} {subject:?}", self.label)), ..self }
    }

    /// Shows only this icon. The label is still read out.
    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn shortcut(self, shortcut: Shortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    /// The screen's main action, where the focus starts.
    pub fn primary(self) -> Self {
        Self { primary: true, first: true, ..self }
    }

    /// For where the screen has another main action.
    pub fn ordinary(self) -> Self {
        Self { primary: false, first: false, ..self }
    }

    pub fn going_back(self) -> Self {
        Self { goes_back: true, ..self }
    }

    pub fn first(self, first: bool) -> Self {
        Self { first, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    pub fn natural_width(&self, ui: &Ui) -> f32 {
        if self.icon.is_some() {
            return theme::TOUCH;
        }
        let prompt = self.prompt(ui).map_or(0.0, |prompt| prompt.width(ui) + theme::GAP);
        (text::width(ui, &self.label, theme::LABEL) + prompt + 32.0).max(theme::TOUCH)
    }

    /// With less, its longest word would be cut short.
    fn least_width(&self, ui: &Ui) -> f32 {
        let words = self.label.split(' ').filter(|_| self.icon.is_none());
        let widths = words.map(|word| text::width(ui, word, theme::strong(text::SMALLEST)) + 2.0 * PADDING);
        widths.fold(theme::TOUCH, f32::max)
    }

    fn prompt(&self, ui: &Ui) -> Option<Prompt> {
        Prompt::of(ui, self.shortcut?)
    }

    /// Says whether it was pressed.
    pub fn add_across(self, ui: &mut Ui) -> bool {
        add_row(ui, [((), self)]).is_some()
    }

    pub fn show(self, ui: &mut Ui, rect: Rect) -> bool {
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        self.show_as(ui, id, rect)
    }

    /// For a button that must stay the same one while the rows before it are rearranged.
    pub(super) fn show_as(self, ui: &Ui, id: Id, rect: Rect) -> bool {
        let control =
            Control { first: self.first, pressable: !self.disabled, ..Control::new(id, rect, &self.label) };
        let control = match self.selected {
            Some(is_chosen) => control.choice(is_chosen),
            None => control,
        };
        let is_selected = self.selected == Some(true);
        let state = focus::interact_as(ui, self.name.as_ref().unwrap_or(&self.label), control);
        let lit = state.hovered || state.held_down;
        let (fill, ink, prompt_ink) = match (self.disabled, self.primary) {
            (true, _) => (theme::CARD, theme::FAINT, theme::FAINT),
            (_, true) => (if lit { theme::ACTION_LIT } else { theme::ACTION }, theme::INK, theme::INK),
            _ => {
                let ink = if is_selected { theme::ACTION } else { theme::TEXT };
                (if lit { theme::BUTTON_LIT } else { theme::BUTTON }, ink, theme::MUTED)
            }
        };
        let edge = match (is_selected, self.disabled) {
            (true, _) => Stroke::new(2.0, theme::ACTION),
            (_, true) => Stroke::new(1.0, theme::BUTTON),
            _ => Stroke::NONE,
        };
        let face = rect.shrink(if state.held_down { 1.0 } else { 0.0 });
        ui.painter().rect(face, theme::ROUND, fill, edge, StrokeKind::Inside);
        if state.focused {
            focus::ring(ui, rect, theme::ROUND);
        }

        let mut inner = rect.shrink2(vec2(PADDING, 2.0));
        // The words matter more than the prompt, which goes to a corner where both would be cramped.
        let has_room = self.icon.is_none() && self.natural_width(ui) - 18.0 <= rect.width();
        let prompt = self.prompt(ui).filter(|_| has_room);
        let badge = if self.goes_back { Some(Prompt::BACK) } else { self.prompt(ui).filter(|_| !has_room) };
        if let Some(badge) = badge.filter(|_| ui.is_enabled() && !self.disabled) {
            badge.paint_on_corner(ui, rect, Align2::RIGHT_BOTTOM);
        }
        if let Some(icon) = self.icon {
            text::centred(ui, inner.center(), icon, theme::strong(19.0).ink(ink));
            return state.pressed;
        }
        inner.max.x -= prompt.map_or(0.0, |prompt| prompt.width(ui) + theme::GAP);
        let galley = text::fitted(ui, &self.label, theme::LABEL.ink(ink), Align::Center, inner.size());
        let taken = text::place(ui, inner, Align2::CENTER_CENTER, galley);
        if let Some(prompt) = prompt {
            prompt.paint(ui, taken.right() + theme::GAP, rect.center().y, prompt_ink);
        }
        state.pressed
    }
}

/// Shares a rectangle between buttons, and returns the value of the one pressed.
pub fn show_row<T>(ui: &mut Ui, rect: Rect, buttons: impl IntoIterator<Item = (T, Button)>) -> Option<T> {
    let buttons: Vec<(T, Button)> = buttons.into_iter().collect();
    let count = buttons.len() as f32;
    let room = rect.width() - theme::GAP * (count - 1.0);
    let wishes: Vec<f32> = buttons.iter().map(|(_, button)| button.natural_width(ui)).collect();
    // Equal widths look best; failing that, each gets a share by its need.
    let even = wishes.iter().all(|&wish| wish - 16.0 <= room / count);
    let least = |(_, button): &(T, Button)| if even { theme::TOUCH } else { button.least_width(ui) };
    let leasts: Vec<f32> = buttons.iter().map(least).collect();
    let needed: f32 = leasts.iter().sum();
    let extra = (wishes.iter().sum::<f32>() - needed).max(1.0);
    let (mut left, mut pressed) = (rect.left(), None);
    for (((value, button), wish), least) in buttons.into_iter().zip(wishes).zip(leasts) {
        let share = least + (room - needed) * (wish - least) / extra;
        let width = if even { room / count } else { share };
        if button.show(ui, Rect::from_min_size(pos2(left, rect.top()), vec2(width, rect.height()))) {
            pressed = Some(value);
        }
        left += width + theme::GAP;
    }
    pressed
}

pub fn add_row<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (T, Button)>) -> Option<T> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    show_row(ui, rect, buttons)
}

/// On a phone held sideways, height is scarce and width is not, so rows are run together.
pub fn add_rows<T>(
    ui: &mut Ui,
    rows: impl IntoIterator<Item: IntoIterator<Item = (T, Button)>>,
) -> Option<T> {
    let most =
        if is_sideways(ui.ctx()) { (ui.available_width() / NARROWEST_IN_JOINED_ROW) as usize } else { 0 };
    let mut joined: Vec<Vec<(T, Button)>> = Vec::new();
    for row in rows.into_iter().map(Vec::from_iter) {
        match joined.last_mut().filter(|last| last.len() + row.len() <= most) {
            Some(last) => last.extend(row),
            None => joined.push(row),
        }
    }
    joined.into_iter().fold(None, |pressed, row| add_row(ui, row).or(pressed))
}
