//! Playing anyone: who is here, and a choice of clocks.

use bevy::prelude::*;
use fanorona_engine::Rules;
use fanorona_protocol::Terms;
use fanorona_table::TimeControl;

use super::{WAITING, lobby::LobbyCommand, name_field, terms::USUAL_CLOCK};
use crate::{
    base::{Dialog, Host, Locale, Navigation, Phase, Phrase, Settings},
    kit::{self, Sheet, UiAction, add_dialog},
    online::{Online, Servers},
    storage::Library,
};

/// Few, so that two who are waiting are likely to meet.
const CLOCKS: [TimeControl; 3] = [TimeControl::new(3, 2), USUAL_CLOCK, TimeControl::new(20, 10)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, watch_lobby.in_set(Phase::Show));
    add_dialog(app, Dialog::ANYONE, draw);
}

fn watch_lobby(
    navigation: Res<Navigation>,
    settings: Res<Settings>,
    mut online: ParamSet<(Servers, ResMut<Online>)>,
    mut library: ResMut<Library>,
    mut was_wanted: Local<bool>,
) {
    let is_seeking = online.p1().pending_seat().is_some_and(|(pending, _)| pending.is_seek());
    let is_wanted = navigation.is_open(Dialog::ANYONE) || navigation.is_open(WAITING) && is_seeking;
    if std::mem::replace(&mut *was_wanted, is_wanted) != is_wanted {
        let servers = online.p0();
        let server = servers.chosen(&settings).filter(|server| is_wanted && servers.is_reachable(server));
        if let Some(server) = &server {
            online.p1().use_server(server, &mut library);
        }
        online.p1().client.lock().watch_lobby(server.as_ref());
    }
}

pub(super) fn who_is_here(online: &Online) -> Option<Phrase> {
    Some(match online.lobby()?.here {
        0 => phrase!("live-nobody-here"),
        count => phrase!("live-here", count = count),
    })
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    online: Res<Online>,
    mut settings: ResMut<Settings>,
) {
    sheet.show(&say!(locale, "live-anyone"), Sheet::NARROW, None, |ui| {
        kit::paragraph(ui, &locale.say(&who_is_here(&online).unwrap_or(phrase!("live-connecting"))));
        name_field(ui, &locale, &host, &mut settings);
        kit::note(ui, &say!(locale, "live-choose-clock"));
        let mut chosen = None;
        for clock in CLOCKS {
            let terms = Terms::new(Rules::STANDARD, Some(clock));
            let is_sought = online.lobby().is_some_and(|lobby| lobby.seeks.contains(&terms));
            let label =
                format!("{clock} · {}", say!(locale, "live-minutes", count = usize::from(clock.minutes)));
            let standing =
                if is_sought { say!(locale, "live-someone-waits") } else { kit::icon::NEXT.to_owned() };
            if kit::entry(ui, &label, &standing, is_sought) {
                chosen = Some(UiAction::send_and_stay(LobbyCommand::Seek(terms)));
            }
        }
        chosen
    });
}
