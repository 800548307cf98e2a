//! One focus for keys and gamepads, moved by where controls are on screen.

use bevy::math::IVec2;
use bevy_egui::egui::{Color32, Context, CursorIcon, Id, Rect, Response, Sense, StrokeKind, Ui, vec2};

use super::{Control, Controls, listing, taps, theme};
use crate::base::{Device, Dialog, MenuCommand, MenuInput};

/// A new size or language takes this many frames to move everything to its place.
const REFLOW_FRAMES: u32 = 4;

#[derive(Clone, Default)]
struct Focus {
    current: Option<Id>,
    confirmed: bool,
    command: Option<MenuCommand>,
    /// What a screen reader has typed in a field.
    typed: Option<(u64, String)>,
    /// The focus is there only because it had to be somewhere, and goes back to the board when that takes the keys.
    is_by_default: bool,
    /// With no control focused, the keys are the board's.
    has_board: bool,
    /// A code has asked for the letters in this frame.
    is_spelling: bool,
    just_moved: bool,
    /// The control last pressed, and for how many more frames it is kept in sight while its effect settles.
    pressed: Option<(Id, u32)>,
    device: Option<Device>,
    dialog: Option<Dialog>,
    /// Where the focus was under each open dialog.
    beneath: Vec<(Option<Dialog>, Option<Id>)>,
    controls: Vec<Control>,
    cut_short: Vec<String>,
    texts: Vec<(Rect, bool)>,
    prompts: Vec<&'static str>,
}

fn with_focus<R>(context: &Context, act: impl FnOnce(&mut Focus) -> R) -> R {
    context.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

pub(super) fn device(context: &Context) -> Device {
    with_focus(context, |focus| focus.device.unwrap_or(Device::Mouse))
}

pub(super) fn note_cut_short(context: &Context, text: &str) {
    with_focus(context, |focus| focus.cut_short.push(text.to_owned()));
}

pub(super) fn note_prompt(context: &Context, name: &'static str) {
    with_focus(context, |focus| focus.prompts.push(name));
}

pub(super) fn note_text(context: &Context, rect: Rect, is_title: bool) {
    with_focus(context, |focus| focus.texts.push((rect, is_title)));
}

/// Call on every frame in which the letter keys are wanted. Gives this frame's command.
pub(super) fn spell(context: &Context) -> Option<MenuCommand> {
    with_focus(context, |focus| {
        focus.is_spelling = true;
        focus.command
    })
}

pub(super) fn take_is_spelling(context: &Context) -> bool {
    with_focus(context, |focus| std::mem::take(&mut focus.is_spelling))
}

pub(super) fn is_pressed_unseen(context: &Context, id: Id) -> bool {
    with_focus(context, |focus| focus.command == Some(MenuCommand::Press(id.value())))
}

pub(super) fn take_typed(context: &Context, id: Id) -> Option<String> {
    with_focus(context, |focus| focus.typed.take_if(|(field, _)| *field == id.value()).map(|(_, text)| text))
}

pub(super) fn begin(context: &Context, menu: &mut MenuInput, device: Device, dialog: Option<Dialog>) {
    let command = menu.command.take();
    with_focus(context, |focus| {
        focus.typed = menu.typed.take();
        let controls = std::mem::take(&mut focus.controls);
        let before = focus.current;
        let at = controls.iter().position(|control| Some(control.id) == before);
        focus.device = Some(device);
        focus.pressed = focus.pressed.and_then(|(id, frames)| Some((id, frames.checked_sub(1)?)));
        focus.command = command;
        focus.confirmed = command == Some(MenuCommand::Confirm);
        match (command, at) {
            (Some(MenuCommand::Leave), _) => focus.current = None,
            (Some(MenuCommand::Tab(by)), _) if !controls.is_empty() => {
                // The board is one more stop, after the last.
                let stops = controls.len() + usize::from(focus.has_board);
                let next = at.map_or(by.min(0) - i32::from(by < 0 && focus.has_board), |at| at as i32 + by);
                focus.current =
                    controls.get(next.rem_euclid(stops as i32) as usize).map(|control| control.id);
            }
            (Some(MenuCommand::Focus(id)), _) => {
                focus.current =
                    controls.iter().map(|control| control.id).find(|each| each.value() == id).or(before);
            }
            (Some(MenuCommand::Move(direction)), Some(at)) => {
                focus.current = neighbour(&controls, &controls[at], direction).or(before);
            }
            _ => {}
        }
        let was_by_default = focus.is_by_default;
        focus.is_by_default &= focus.current == before;
        if dialog != focus.dialog {
            let returning = focus.beneath.iter().position(|(scope, _)| *scope == dialog);
            focus.beneath.push((focus.dialog, before.filter(|_| !was_by_default)));
            focus.is_by_default = false;
            focus.current = returning.and_then(|depth| focus.beneath.drain(depth..).next()?.1);
            focus.dialog = dialog;
        }
        focus.just_moved |= focus.current != before;
    });
}

/// The nearest control that way. Those in the same list come first, since some are scrolled out of sight,
/// but a list straight above or below is entered rather than jumped over.
fn neighbour(controls: &[Control], from: &Control, direction: IVec2) -> Option<Id> {
    let vertical = direction.y != 0;
    let sign = if vertical { direction.y } else { direction.x } as f32;
    let ranges = |rect: Rect| {
        if vertical { (rect.y_range(), rect.x_range()) } else { (rect.x_range(), rect.y_range()) }
    };
    let cost = |to: &Control| {
        let same_list = to.window == from.window;
        let seen = |control: &Control| {
            let top = control
                .rect
                .top()
                .min(control.window.bottom() - control.rect.height())
                .max(control.window.top());
            control.rect.translate(vec2(0.0, if same_list { 0.0 } else { top - control.rect.top() }))
        };
        let ((from_along, from_across), (along, across)) = (ranges(seen(from)), ranges(seen(to)));
        let ahead = if sign > 0.0 { along.min - from_along.max } else { from_along.min - along.max };
        let aside = (across.min - from_across.max).max(from_across.min - across.max).max(0.0);
        let reachable =
            ahead > -2.0 && (vertical || aside == 0.0 || !same_list && to.window.intersects(to.rect));
        let drift =
            (across.center() - from_across.center()).abs() * 0.01 + (seen(to).top() - to.rect.top()).abs();
        let enters_list = vertical
            && from.window.contains_rect(to.window)
            && to.window.x_range().contains(from.rect.center().x);
        reachable.then_some(ahead + aside * 0.05 + drift + if same_list || enters_list { 0.0 } else { 1e5 })
    };
    controls
        .iter()
        .filter_map(|to| Some((cost(to)?, to.id)))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, id)| id)
}

/// `must_focus` is set where there is no board to take the keys.
pub(super) fn end(context: &Context, must_focus: bool) -> Controls {
    let listing = listing::take(context);
    with_focus(context, |focus| {
        focus.has_board = !must_focus;
        let mut focused = focus.controls.iter().find(|control| Some(control.id) == focus.current);
        if focused.is_none() && must_focus {
            focused = focus.controls.iter().find(|control| control.first).or(focus.controls.first());
            focus.is_by_default = true;
        } else if focus.is_by_default && !must_focus {
            (focused, focus.is_by_default) = (None, false);
        }
        let current = focused.map(|control| control.id);
        focus.just_moved = current != focus.current;
        focus.current = current;
        Controls {
            all: focus.controls.clone(),
            listing,
            focused: focused.cloned(),
            cut_short: std::mem::take(&mut focus.cut_short),
            texts: std::mem::take(&mut focus.texts),
            prompts: std::mem::take(&mut focus.prompts),
            was_pressed: focus.pressed.is_some_and(|(_, frames)| frames == REFLOW_FRAMES),
        }
    })
}

pub struct Interaction {
    pub pressed: bool,
    pub hovered: bool,
    pub held_down: bool,
    /// Has the focus, on a device that needs to see it.
    pub focused: bool,
    pub has_just_been_focused: bool,
    pub response: Response,
}

/// Makes a rectangle answer to every device.
pub fn interact(ui: &Ui, control: Control) -> Interaction {
    interact_as(ui, &control.label.clone(), control)
}

/// `name` tells a double tap that this is still the same control.
pub(super) fn interact_as(ui: &Ui, name: &str, mut control: Control) -> Interaction {
    let sense = if control.pressable { Sense::CLICK } else { Sense::hover() };
    let response = ui.interact(control.rect, control.id, sense);
    control.window = ui.clip_rect();
    listing::note_stop(ui, control.clone());
    let (id, rect, pressable) = (control.id, control.rect, control.pressable && ui.is_enabled());
    let (current, confirmed, just_moved, just_pressed) = with_focus(ui.ctx(), |focus| {
        let current = ui.is_enabled() && focus.current == Some(id);
        if ui.is_enabled() {
            focus.controls.push(control);
        }
        (current, focus.confirmed, focus.just_moved, focus.pressed.is_some_and(|(pressed, _)| pressed == id))
    });
    let slipped_away = just_pressed && !ui.clip_rect().contains_rect(rect);
    if (current && just_moved || slipped_away) && ui.clip_rect() != ui.ctx().viewport_rect() {
        // Some room to spare shows the heading above, and that there is more below.
        let spare = ((ui.clip_rect().height() - rect.height()) / 2.0).clamp(0.0, 56.0);
        ui.scroll_to_rect(rect.expand2(vec2(0.0, spare)), None);
    }
    let device = device(ui.ctx());
    let hovered = pressable && response.hovered() && device != Device::Touch;
    if hovered {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    let clicked = pressable && taps::is_meant(ui, name, rect) && response.clicked();
    let pressed = clicked || pressable && (current && confirmed || is_pressed_unseen(ui.ctx(), id));
    if pressed {
        with_focus(ui.ctx(), |focus| focus.pressed = Some((id, REFLOW_FRAMES)));
    }
    if pressed || just_pressed {
        // The effect is seen, and the dialog it opens is drawn, only in later frames.
        ui.ctx().request_repaint();
    }
    let held_down = pressable && response.is_pointer_button_down_on();
    let focused = current && device.needs_focus();
    Interaction {
        pressed,
        hovered,
        held_down,
        focused,
        has_just_been_focused: focused && just_moved,
        response,
    }
}

/// A control on a rounded face, with the second fill under the pointer.
pub fn tile(ui: &Ui, control: Control, [usual, lit]: [Color32; 2]) -> (Rect, Interaction) {
    let (rect, state) = (control.rect, interact(ui, control));
    ui.painter().rect_filled(rect, theme::ROUND, if state.hovered || state.held_down { lit } else { usual });
    if state.focused {
        ring(ui, rect, theme::ROUND);
    }
    (rect, state)
}

pub fn ring(ui: &Ui, rect: Rect, corner: f32) {
    ui.painter().rect_stroke(rect.expand(1.5), corner + 1.5, (2.5, theme::TEXT), StrokeKind::Outside);
}

/// Marks a tile as the chosen one, or as one that waits for the player.
pub fn outline(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(rect, theme::ROUND, (2.0, theme::ACTION), StrokeKind::Inside);
}
