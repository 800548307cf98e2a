//! Sharing one game, and moving the whole library in and out.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use crate::{
    base::{Dialog, Host, Locale, Navigation, PlatformRequest, Switching},
    exchange::{Handover, LibraryJobs, Outgoing, WORKING},
    kit::{self, Sheet, UiAction, add_dialog, text, theme},
    requests::Share,
};

const SHARE: Dialog = Dialog::new("Share");
pub(super) const TRANSFER: Dialog = Dialog::new("Transfer");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_share.in_set(Switching));
    add_dialog(app, SHARE, draw_share);
    add_dialog(app, TRANSFER, draw_transfer);
    add_dialog(app, WORKING, draw_working);
}

#[derive(Resource)]
struct Sharing(Share);

fn open_share(
    mut requests: MessageReader<Share>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    if let Some(share) = requests.read().last() {
        commands.insert_resource(Sharing(share.clone()));
        navigation.open(SHARE);
    }
}

fn draw_share(mut sheet: Sheet, locale: Res<Locale>, host: Res<Host>, sharing: Res<Sharing>) {
    let Share { record, position } = &sharing.0;
    let send = UiAction::send_and_stay;
    sheet.show(&say!(locale, "share"), Sheet::NARROW, None, |ui| {
        kit::note(ui, &say!(locale, "share-about"));
        let link = |handover| send(Outgoing::Link(record.clone(), handover));
        let (copy, copy_label) = (link(Handover::Clipboard), say!(locale, "copy-link"));
        let links = if host.can_share {
            vec![link(Handover::ShareSheet).primary(say!(locale, "send-link")), copy.labelled(copy_label)]
        } else {
            vec![copy.primary(copy_label)]
        };
        kit::add_rows(
            ui,
            [
                links,
                vec![send(Outgoing::RecordFile(record.clone())).labelled(say!(locale, "save-record"))],
                vec![send(Outgoing::RecordText(record.clone())).labelled(say!(locale, "copy-record"))],
                vec![send(Outgoing::Position(*position)).labelled(say!(locale, "copy-position"))],
            ],
        )
    });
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
