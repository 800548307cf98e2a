//! On a line that is paid for by the byte, asks before a new release is fetched.

use bevy::prelude::*;

use crate::{
    base::{Dialog, FetchState, Host, Locale, Navigation, Notice, Phase, PlatformRequest, Screen},
    kit::{self, Sheet, UiAction, add_dialog},
};

const UPDATE: Dialog = Dialog::new("Update");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_update, ask_again).in_set(Phase::Show));
    add_dialog(app, UPDATE, draw);
}

/// It asks once a visit, on Home, where it interrupts nothing.
fn follow_update(
    host: Res<Host>,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
    mut told: Local<Option<FetchState>>,
) {
    let Some(state) = host.update.map(|update| update.state).filter(|&state| Some(state) != *told) else {
        return;
    };
    match state {
        FetchState::Offered if navigation.screen() != Screen::HOME || navigation.dialog().is_some() => return,
        FetchState::Offered => navigation.open(UPDATE),
        FetchState::Running => {}
        FetchState::Failed => _ = notices.write(Notice(phrase!("update-failed"))),
        FetchState::Done => _ = notices.write(Notice(phrase!("update-ready"))),
    }
    *told = Some(state);
}

/// What this release never fetched may have left the host.
fn ask_again(mut notices: MessageReader<Notice>, host: Res<Host>, mut navigation: ResMut<Navigation>) {
    let failures = [phrase!("download-failed"), phrase!("search-failed")];
    let has_failed = notices.read().filter(|Notice(phrase)| failures.contains(phrase)).count() > 0;
    if has_failed && host.update.is_some_and(|update| update.state == FetchState::Offered) {
        navigation.open(UPDATE);
    }
}

fn draw(mut sheet: Sheet, host: Res<Host>, locale: Res<Locale>) {
    let Some(update) = host.update.filter(|update| update.state == FetchState::Offered) else {
        return sheet.navigation.close();
    };
    let buttons = [
        UiAction::close().primary(say!(locale, "live-not-now")),
        UiAction::send_and_close(PlatformRequest::AcceptUpdate).labelled(say!(locale, "update-accept")),
    ];
    sheet.show(&say!(locale, "update-title"), Sheet::NARROW, buttons, |ui| {
        kit::paragraph(ui, &say!(locale, "update-about", size = update.megabytes()));
        None
    });
}
