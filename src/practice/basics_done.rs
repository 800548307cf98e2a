//! What follows the last lesson of the basics.

use bevy::prelude::*;
use fanorona_coach::lessons;
use fanorona_engine::Level;

use crate::{
    base::{Dialog, Locale, Settings},
    kit::{self, Sheet, UiAction},
    requests::PlayRequest,
    storage::Learning,
};

pub const BASICS_DONE: Dialog = Dialog::new("BasicsDone");

pub(super) fn draw(mut sheet: Sheet, locale: Res<Locale>, learning: Res<Learning>, settings: Res<Settings>) {
    let more = UiAction::open(Dialog::LEARN).labelled(say!(locale, "more-lessons"));
    let play = UiAction::send_and_stay(PlayRequest::Ladder(Level::Novice, settings.rules, None))
        .primary(say!(locale, "play-character", level = Level::Novice));
    let basics = lessons().iter().filter(|lesson| lesson.basics);
    let (title, about) = match basics.map(|lesson| learning.tasks_left(lesson).count()).sum::<usize>() {
        0 => (say!(locale, "basics-done"), say!(locale, "basics-done-about")),
        skipped => (say!(locale, "basics-end"), say!(locale, "basics-skipped", count = skipped)),
    };
    sheet.show(&title, Sheet::NARROW, [more, play], |ui| {
        kit::note(ui, &about);
        None
    });
}
