//! A live game's menu.

use bevy::prelude::*;
use fanorona_client::ConnectionStatus;
use fanorona_protocol::{Invitation, LiveAction};

use super::{LiveCommand, act, keep_button, status::may_claim, to_club};
use crate::{
    base::{Dialog, Host, Locale, Screen},
    exchange::Handover,
    hud::{Menu, add_menu},
    kit::{self, Sheet, UiAction, add_dialog_over},
    online::{self, Online, Servers},
    play::referee::Referees,
};

const ABANDON: Dialog = Dialog::new("Abandon");

pub(super) fn plugin(app: &mut App) {
    add_dialog_over(app, Screen::LIVE, ABANDON, draw_abandoning);
    add_menu(app, Screen::LIVE, draw);
}

fn draw(
    mut menu: Menu,
    referees: Referees,
    online: Res<Online>,
    servers: Servers,
    locale: Res<Locale>,
    host: Res<Host>,
) {
    let Some(live) = online.shown() else { return menu.show([]) };
    let mut entries = Vec::new();
    if let Some(game) = referees.game_on(Screen::LIVE) {
        if live.can_be_cancelled(game.now) {
            entries.extend([
                game.draw_button(&locale),
                act(LiveAction::Cancel).labelled(say!(locale, "live-call-off")),
            ]);
        } else if game.may_resign() {
            entries.extend([game.draw_button(&locale), game.resign_button(&locale)]);
        }
        if game.may_resign() {
            entries.push(match live.state().and_then(|state| state.terms.clock) {
                Some(_) if !may_claim(live, game.now) => {
                    act(LiveAction::GiveTime).labelled(say!(locale, "live-give-time"))
                }
                _ => act(LiveAction::Claim).offered_if(may_claim(live, game.now), say!(locale, "live-claim")),
            });
        }
    }
    entries.extend(online.club_of(live).map(|_| to_club().labelled(say!(locale, "club-back"))));
    entries.extend(keep_button(live, &locale));
    let at = live.at().clone();
    let link = Handover::usual(&host).request(servers.link(&Invitation::Watch(at.game, at.server)));
    entries.push(UiAction::send_and_stay(link).offered_if(!live.is_gone(), say!(locale, "live-watch-link")));
    entries.push(UiAction::open(Dialog::MOVES).offered_if(live.record.is_some(), say!(locale, "moves")));
    if live.side().is_some() {
        entries.push(UiAction::open(Dialog::OTHER_DEVICE).labelled(say!(locale, "live-other-device")));
    }
    if matches!(live.connection, ConnectionStatus::Lost | ConnectionStatus::Refused(_))
        && live.standing().is_some()
    {
        entries.push(UiAction::open(ABANDON).labelled(say!(locale, "live-abandon")));
    }
    let about =
        live.state().map(|state| format!("{} · {}", online::terms(&state.terms, &locale), live.at().server));
    menu.show_about(about, entries);
}

fn draw_abandoning(mut sheet: Sheet, locale: Res<Locale>) {
    let title = say!(locale, "live-abandon");
    let buttons = [
        UiAction::close_all().primary(say!(locale, "live-keep-waiting")),
        UiAction::send(LiveCommand::Abandon).labelled(title.clone()),
    ];
    sheet.show(&title, Sheet::NARROW, buttons, |ui| {
        kit::paragraph(ui, &say!(locale, "live-abandon-about"));
        None
    });
}
