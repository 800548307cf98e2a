//! The live game's menu, and the question before a resignation.

use bevy::prelude::*;
use fanorona_client::Contact;
use fanorona_protocol::{Action as Deed, Invitation};

use super::{
    LiveCommand, SCREEN, act,
    status::{answers, may_claim},
};
use crate::{
    base::{Dialog, Host, Locale},
    exchange::Handover,
    hud::{Menu, RESIGN, ask_about_resigning},
    kit::{self, Action, Sheet, add_dialog_over},
    online::{self, Online, Servers},
    say,
};

const ABANDON: Dialog = Dialog::new("Abandon");

pub(super) fn plugin(app: &mut App) {
    add_dialog_over(app, SCREEN, ABANDON, draw_abandoning);
    add_dialog_over(app, SCREEN, Dialog::MENU, draw);
    add_dialog_over(app, SCREEN, RESIGN, draw_resigning);
}

fn draw(mut menu: Menu, online: Res<Online>, servers: Servers, locale: Res<Locale>, host: Res<Host>) {
    let Some(game) = online.shown() else { return menu.show(Vec::new()) };
    let (at, allowed) = (game.at().clone(), game.allowed());
    let mut rows = vec![answers(game, &locale)];
    if allowed.resign || game.can_be_cancelled() {
        let leave = match game.can_be_cancelled() {
            true => act(Deed::Cancel).labelled(say!(locale, "live-call-off")),
            false => Action::open(RESIGN).labelled(say!(locale, "resign")),
        };
        rows.push(vec![
            act(Deed::OfferDraw).offered_if(allowed.offer_draw, say!(locale, "draw-offer")),
            leave,
        ]);
    }
    let of_time = match game.state().and_then(|state| state.terms.clock) {
        Some(_) => act(Deed::GiveTime).labelled(say!(locale, "live-give-time")),
        None => act(Deed::Claim).offered_if(may_claim(game, online.now()), say!(locale, "live-claim")),
    };
    let link = Handover::usual(&host).errand(servers.link(&Invitation::Watch(at.game, at.server)));
    let watch = Action::send_and_stay(link).offered_if(!game.is_gone(), say!(locale, "live-watch-link"));
    rows.push(allowed.resign.then_some(of_time).into_iter().chain([watch]).collect());
    rows.push(vec![Action::open(Dialog::MOVES).offered_if(game.record.is_some(), say!(locale, "moves"))]);
    let is_cut_off = matches!(game.contact, Contact::Lost | Contact::Refused(_)) && game.standing().is_some();
    rows.extend(is_cut_off.then(|| vec![Action::open(ABANDON).labelled(say!(locale, "live-abandon"))]));
    rows.retain(|row| !row.is_empty());
    menu.show_with(rows, |ui, _| {
        if let Some(state) = game.state() {
            kit::paragraph(ui, &format!("{} · {}", online::terms(&state.terms, &locale), game.at().server));
        }
    });
}

fn draw_resigning(mut sheet: Sheet, locale: Res<Locale>, online: Res<Online>) {
    let side = online.shown().filter(|game| game.allowed().resign).and_then(|game| game.side());
    ask_about_resigning(&mut sheet, &locale, side.map(|side| (side, act(Deed::Resign))));
}

fn draw_abandoning(mut sheet: Sheet, locale: Res<Locale>) {
    let title = say!(locale, "live-abandon");
    let buttons = [
        Action::close_all().primary(say!(locale, "live-keep-waiting")),
        Action::send(LiveCommand::Abandon).labelled(title.clone()),
    ];
    sheet.show(&title, Sheet::NARROW, buttons, |ui| {
        kit::paragraph(ui, &say!(locale, "live-abandon-about"));
        None
    });
}
