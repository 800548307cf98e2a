//! The menu over a game.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::kit::{self, Button, Sheet, text, theme};
use crate::{
    board::Orbit,
    input::Shortcut,
    locale::Locale,
    navigation::{Dialog, Screen},
    rules::Session,
    say,
    settings::{Settings, View},
    storage::Library,
};

enum Item {
    Resume,
    Open(Dialog),
    Press(Shortcut),
    Home,
}

pub(super) fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    session: Res<Session>,
    library: Res<Library>,
    settings: Res<Settings>,
    orbit: Res<Orbit>,
    mut screen: ResMut<NextState<Screen>>,
    mut shortcuts: MessageWriter<Shortcut>,
) {
    let open = |dialog, label| (Item::Open(dialog), Button::new(label));
    let press = |shortcut, label, enabled| (Item::Press(shortcut), Button::new(label).shortcut(shortcut).enabled(enabled));
    let view = if settings.view == View::Solid { say!(locale, "to-view-flat") } else { say!(locale, "to-view-solid") };
    let rows = [
        vec![(Item::Resume, Button::new(say!(locale, "back-to-game")).primary())],
        vec![
            (Item::Open(Dialog::NewGame), Button::new(say!(locale, "new-game")).shortcut(Shortcut::NewGame)),
            (Item::Open(Dialog::Resign), Button::new(say!(locale, "resign")).enabled(session.is_unfinished())),
        ],
        vec![
            press(Shortcut::SwitchView, view, true),
            press(Shortcut::ResetCamera, say!(locale, "reset-camera"), *orbit != Orbit::default()),
        ],
        vec![open(Dialog::Moves, say!(locale, "moves")), open(Dialog::Help, say!(locale, "how-to-play"))],
        vec![open(Dialog::Settings, say!(locale, "settings")), (Item::Home, Button::new(say!(locale, "home")))],
    ];
    let mut chosen = None;
    sheet.show(&say!(locale, "menu"), Sheet::NARROW, None::<((), Button)>, |ui| {
        for row in rows {
            chosen = kit::add_row(ui, row).or(chosen.take());
        }
        if let Some(trouble) = library.trouble() {
            text::add(ui, &locale.say(&trouble.phrase()), theme::body(14.0), theme::CAPTURE, Align::Min);
        }
    });
    match chosen {
        Some(Item::Open(dialog)) => return sheet.dialogs.open(dialog),
        Some(Item::Press(shortcut)) => _ = shortcuts.write(shortcut),
        Some(Item::Home) => screen.set(Screen::Home),
        Some(Item::Resume) => {}
        None => return,
    }
    sheet.dialogs.close_all();
}
