//! Inside another app's own browser: says once that saves stay there, and offers the way out.

use bevy::prelude::*;

use super::WELCOME;
use crate::{
    base::{Dialog, Host, Locale, Navigation, OpenLink, Pace, Phase, PlatformRequest, Screen},
    exchange::Outgoing,
    kit::{self, Item, Sheet, UiAction, add_dialog},
    play::RESULT,
    storage::{Learning, Tip},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell_once.run_if(|host: Res<Host>| host.is_in_app).in_set(Phase::Show));
    add_dialog(app, Dialog::IN_APP, draw);
}

pub(super) fn button(locale: &Locale) -> Item {
    UiAction::open(Dialog::IN_APP).labelled(say!(locale, "in-app-leave"))
}

/// Not while a friend is waiting: over an invitation, or before a live game has ended.
fn tell_once(
    link: Res<OpenLink>,
    pace: Res<Pace>,
    mut learning: ResMut<Learning>,
    mut navigation: ResMut<Navigation>,
) {
    let is_free = match navigation.dialog() {
        None => navigation.screen() != Screen::LIVE,
        Some(dialog) => dialog == WELCOME || dialog == RESULT,
    };
    if is_free
        && link.fragment().is_none()
        && pace.has_shown_a_picture()
        && !learning.tips.contains(&Tip::InAppBrowser)
    {
        learning.tips.insert(Tip::InAppBrowser);
        navigation.open(Dialog::IN_APP);
    }
}

fn draw(mut sheet: Sheet, locale: Res<Locale>) {
    let link = |hand_over| UiAction::send_and_stay(Outgoing::ProgressLink(hand_over));
    let leave = link(PlatformRequest::OpenInBrowser).primary(say!(locale, "in-app-leave"));
    let others = vec![
        link(PlatformRequest::Copy).labelled(say!(locale, "copy-link")),
        UiAction::close().labelled(say!(locale, "in-app-stay")),
    ];
    sheet.show_with_main(&say!(locale, "in-app-title"), (Sheet::NARROW, None), leave, others, |ui| {
        kit::paragraph(ui, &say!(locale, "in-app-about"));
        kit::paragraph(ui, &say!(locale, "in-app-by-hand"));
        None
    });
}
