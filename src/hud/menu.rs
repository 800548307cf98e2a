//! The menu over a board. The activity on show gives it its middle rows.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use crate::{
    base::{Dialog, Locale, Screen, Settings, Shortcut, View},
    kit::{self, Item, Sheet, UiAction},
    storage::Library,
    view::Orbit,
};

#[derive(SystemParam)]
pub struct Menu<'w> {
    sheet: Sheet<'w>,
    locale: Res<'w, Locale>,
    library: Res<'w, Library>,
    orbit: Res<'w, Orbit>,
    settings: ResMut<'w, Settings>,
}

impl Menu<'_> {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn show(&mut self, rows: Vec<Vec<Item>>) {
        self.show_with(rows, |_, _| {});
    }

    /// `below` adds the settings that belong with this board.
    pub fn show_with(&mut self, middle: Vec<Vec<Item>>, below: impl FnOnce(&mut Ui, &mut Settings)) {
        let (locale, mut settings) = (&*self.locale, self.settings.clone());
        let view = match settings.view {
            View::Solid => say!(locale, "to-view-flat"),
            View::Flat => say!(locale, "to-view-solid"),
        };
        let mut rows = vec![vec![UiAction::close_all().primary(say!(locale, "back-to-board"))]];
        rows.extend(middle);
        rows.push(vec![
            UiAction::shortcut(Shortcut::SwitchView, locale, |button| button.relabelled(view)),
            UiAction::shortcut(Shortcut::ResetCamera, locale, |button| {
                button.enabled(*self.orbit != Orbit::default())
            }),
        ]);
        rows.push(vec![
            UiAction::open(Dialog::HELP).labelled(say!(locale, "how-to-play")),
            UiAction::open(Dialog::SETTINGS).labelled(say!(locale, "settings")),
        ]);
        let home = UiAction::go(Screen::HOME).labelled(say!(locale, "home"));
        self.sheet.show(&say!(locale, "menu"), Sheet::NARROW, [home], |ui| {
            let chosen = kit::add_rows(ui, rows);
            below(ui, &mut settings);
            if let Some(trouble) = self.library.error() {
                kit::warning(ui, &locale.say(&trouble.phrase()));
            }
            chosen
        });
        self.settings.set_if_neq(settings);
    }
}
