//! Asks before a resignation.

use fanorona_engine::Side;

use crate::{
    base::{Dialog, Locale},
    kit::{self, Action, Sheet},
    say,
};

pub const RESIGN: Dialog = Dialog::new("Resign");

/// It closes if there is no longer a side that could resign.
pub fn ask_about_resigning(sheet: &mut Sheet, locale: &Locale, resignation: Option<(Side, Action)>) {
    let Some((side, resign)) = resignation else { return sheet.navigation.close_all() };
    let buttons =
        [Action::close_all().labelled(say!(locale, "keep-playing")), resign.primary(say!(locale, "resign"))];
    sheet.show(&say!(locale, "resign-title"), Sheet::NARROW, buttons, |ui| {
        kit::note(ui, &say!(locale, "resign-about", side = side));
        None
    });
}
