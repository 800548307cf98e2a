//! Moving the whole library in and out.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use crate::{
    base::{Dialog, Locale, PlatformRequest},
    exchange::{LibraryJobs, Outgoing, WORKING},
    kit::{self, Sheet, UiAction, add_dialog, text, theme},
};

pub(super) const TRANSFER: Dialog = Dialog::new("Transfer");

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, TRANSFER, draw_transfer);
    add_dialog(app, WORKING, draw_working);
}

fn draw_transfer(mut sheet: Sheet, locale: Res<Locale>) {
    sheet.show(&say!(locale, "transfer"), Sheet::NARROW, None, |ui| {
        kit::note(ui, &say!(locale, "import-about"));
        let imports = [
            UiAction::send_and_stay(PlatformRequest::OpenFile).labelled(say!(locale, "open-file")),
            UiAction::send_and_stay(PlatformRequest::Paste).labelled(say!(locale, "paste")),
        ];
        let import = kit::add_row(ui, imports);
        kit::note(ui, &say!(locale, "backup-about"));
        kit::warning(ui, &say!(locale, "backup-private"));
        let exports = [
            [UiAction::send_and_stay(Outgoing::Backup).labelled(say!(locale, "save-backup"))],
            [UiAction::send_and_stay(Outgoing::AllRecords).labelled(say!(locale, "save-all-records"))],
        ];
        kit::add_rows(ui, exports).or(import)
    });
}

fn draw_working(mut sheet: Sheet, locale: Res<Locale>, jobs: Res<LibraryJobs>) {
    let Some((doing, part)) = jobs.progress() else { return };
    let cancel = UiAction::close().labelled(say!(locale, "cancel"));
    sheet.show(&locale.say(&doing), Sheet::NARROW, [cancel], |ui| {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 24.0));
        let track = row.shrink2(vec2(0.0, 4.0)).with_max_x(row.right() - 56.0);
        ui.painter().rect_filled(track, 8.0, theme::GROUND);
        ui.painter().rect_filled(track.split_left_right_at_fraction(part).0, 8.0, theme::ACTION);
        text::paint(ui, row, Align2::RIGHT_CENTER, &format!("{:.0}%", (part * 100.0).floor()), theme::LABEL);
        None
    });
}
