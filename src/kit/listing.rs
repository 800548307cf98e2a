//! Lists all that a frame shows, in the order of drawing, for a screen reader.

use bevy_egui::egui::{Context, Id, Rect, Ui};

use super::{Control, Role, focus};

#[derive(Debug, Clone, PartialEq)]
pub struct Listed {
    pub control: Control,
    /// The keys stop at it.
    pub takes_focus: bool,
    /// Words that are painted on it and are not in its label.
    pub description: String,
}

#[derive(Debug, Clone, Default)]
pub struct Listing {
    /// Of the dialog or the page.
    pub title: Option<String>,
    pub items: Vec<Listed>,
}

#[derive(Clone, Default)]
struct Notes {
    title: Option<String>,
    /// Each says whether it is only words that were painted, which may belong to a control.
    items: Vec<(Listed, bool)>,
}

fn with_notes<R>(context: &Context, act: impl FnOnce(&mut Notes) -> R) -> R {
    context.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

fn note(ui: &Ui, control: Control, takes_focus: bool, is_painted: bool) {
    if ui.is_enabled() && !control.label.is_empty() {
        let control = Control { window: ui.clip_rect(), ..control };
        let item = Listed { control, takes_focus, description: String::new() };
        with_notes(ui.ctx(), |notes| notes.items.push((item, is_painted)));
    }
}

pub(super) fn note_stop(ui: &Ui, control: Control) {
    note(ui, control, true, false);
}

pub(super) fn note_words(ui: &Ui, rect: Rect, words: &str, is_title: bool) {
    let control = Control::new(Id::new(words), rect, words).text();
    note(ui, if is_title { Control { role: Role::Heading, ..control } } else { control }, false, true);
}

pub(super) fn note_title(ui: &Ui, title: &str) {
    if ui.is_enabled() {
        with_notes(ui.ctx(), |notes| notes.title = Some(title.to_owned()));
    }
}

/// Lists a control at which the keys do not stop. Says whether a screen reader has pressed it.
pub fn list(ui: &Ui, control: Control) -> bool {
    let is_pressed = control.pressable && ui.is_enabled() && focus::is_pressed_unseen(ui.ctx(), control.id);
    note(ui, control, false, false);
    is_pressed
}

/// One sentence, to be read in the place of all that is painted here.
pub fn describe(ui: &Ui, name: impl std::hash::Hash + std::fmt::Debug, rect: Rect, words: String) {
    list(ui, Control::new(Id::new(name), rect, words).text());
}

pub(super) fn take(context: &Context) -> Listing {
    let Notes { title, mut items } = with_notes(context, std::mem::take);
    let mut is_kept = vec![true; items.len()];
    for index in 0..items.len() {
        let (Listed { control: words, .. }, true) = &items[index] else { continue };
        let is_owner = |(item, is_painted): &(Listed, bool)| {
            !is_painted
                && item.control.window == words.window
                && item.control.rect.contains(words.rect.center())
        };
        let (Some(owner), words) = (items.iter().position(is_owner), words.label.clone()) else { continue };
        is_kept[index] = false;
        let (owner, _) = &mut items[owner];
        if owner.control.role != Role::Text && !owner.control.label.contains(&words) {
            owner.description = format!("{} {words}", owner.description).trim_start().to_owned();
        }
    }
    let kept = items.into_iter().zip(is_kept).filter(|(_, is_kept)| *is_kept);
    Listing { title, items: kept.map(|((item, _), _)| item).collect() }
}
