//! The menu over a board. It has at most seven entries, and so has its second list, which holds whatever is left.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Quitting;
use crate::{
    base::{Dialog, Locale, Screen, Shortcut},
    kit::{self, Item, Sheet, UiAction, add_dialog_over},
    storage::Library,
    view::Orbit,
};

const MORE: Dialog = Dialog::passing_keys("MenuMore");
/// Beside the way back, Settings, Home and Quit.
const FREE_ENTRIES: usize = 3;

/// `draw` gives a [`Menu`] the activity's entries.
pub fn add_menu<M>(app: &mut App, screen: Screen, draw: impl IntoSystem<(), (), M> + Copy) {
    add_dialog_over(app, screen, Dialog::MENU, draw);
    add_dialog_over(app, screen, MORE, draw);
}

#[derive(SystemParam)]
pub struct Menu<'w> {
    sheet: Sheet<'w>,
    locale: Res<'w, Locale>,
    library: Res<'w, Library>,
    orbit: Res<'w, Orbit>,
    quitting: Quitting<'w>,
}

impl Menu<'_> {
    /// The entries that are wanted most come first.
    pub fn show(&mut self, entries: impl IntoIterator<Item = Item>) {
        self.show_about(None, entries);
    }

    /// With a line about the game under it.
    pub fn show_about(&mut self, about: Option<String>, entries: impl IntoIterator<Item = Item>) {
        let (locale, mut entries) = (&*self.locale, Vec::from_iter(entries));
        entries.push(UiAction::open(Dialog::HELP).labelled(say!(locale, "how-to-play")));
        if *self.orbit != Orbit::default() {
            entries.push(UiAction::shortcut(Shortcut::ResetCamera, locale, |button| button));
        }
        let rest =
            if entries.len() > FREE_ENTRIES { entries.split_off(FREE_ENTRIES - 1) } else { Vec::new() };
        if self.sheet.canvas.dialog == Some(MORE) {
            self.sheet.show(&say!(locale, "more"), Sheet::NARROW, None, |ui| {
                kit::add_rows(ui, rest.into_iter().map(|entry| [entry]))
            });
            return;
        }
        if !rest.is_empty() {
            entries.push(UiAction::open_instead(MORE).labelled(say!(locale, "more")));
        }
        entries.push(kit::page_button(Dialog::SETTINGS, locale));
        let (back, button) = UiAction::close_all().primary(say!(locale, "back-to-board"));
        let mut rows = vec![vec![(back, button.going_back())]];
        rows.extend(entries.into_iter().map(|entry| vec![entry]));
        let home = UiAction::go(Screen::HOME).labelled(say!(locale, "home"));
        rows.push([home].into_iter().chain(self.quitting.button()).collect());
        self.sheet.show_menu(&say!(locale, "menu"), |ui| {
            let chosen = kit::add_rows(ui, rows);
            if let Some(about) = about {
                kit::note(ui, &about);
            }
            if let Some(trouble) = self.library.error() {
                kit::warning(ui, &locale.say(&trouble.phrase()));
            }
            chosen
        });
    }
}
