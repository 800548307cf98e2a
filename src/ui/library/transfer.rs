//! Sharing one game, and moving the whole library in and out.

use bevy::prelude::*;

use crate::{
    exchange::Exchange,
    locale::Locale,
    say,
    ui::{
        Action,
        action::Subject,
        kit::{self, Button, Sheet},
    },
};

fn offer(request: Exchange, label: String) -> (Action, Button) {
    Action::Exchange(request).labelled(label)
}

pub(super) fn draw_share(mut sheet: Sheet, locale: Res<Locale>, subject: Res<Subject>) {
    let Some(record) = &subject.0 else { return };
    let this = || Box::new(record.clone());
    sheet.show(&say!(locale, "share"), Sheet::NARROW, None, |ui| {
        kit::note(ui, &say!(locale, "share-about"));
        kit::add_rows(
            ui,
            [
                [Action::Exchange(Exchange::CopyLink(this())).primary(say!(locale, "copy-link"))],
                [offer(Exchange::SaveRecord(this()), say!(locale, "save-record"))],
                [offer(Exchange::CopyRecord(this()), say!(locale, "copy-record"))],
                [offer(Exchange::CopyPosition(this()), say!(locale, "copy-position"))],
            ],
        )
    });
}

pub(super) fn draw_transfer(mut sheet: Sheet, locale: Res<Locale>) {
    sheet.show(&say!(locale, "transfer"), Sheet::NARROW, None, |ui| {
        kit::note(ui, &say!(locale, "import-about"));
        let import = kit::add_row(
            ui,
            [
                offer(Exchange::OpenFile, say!(locale, "open-file")),
                offer(Exchange::Paste, say!(locale, "paste")),
            ],
        );
        kit::note(ui, &say!(locale, "backup-about"));
        let exports = [
            [offer(Exchange::SaveBackup, say!(locale, "save-backup"))],
            [offer(Exchange::SaveAllRecords, say!(locale, "save-all-records"))],
        ];
        kit::add_rows(ui, exports).or(import)
    });
}
