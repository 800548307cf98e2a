//! Continuing on another device: the link that this one gives, and taking up the games that a link or a backup brings.

use bevy::prelude::*;
use fanorona_client::ClientEvent;
use fanorona_protocol::{Identity, Invitation, ServerAddress};

use crate::{
    base::{Dialog, Host, Locale, Navigation, Notice, Phase, Settings},
    exchange::Handover,
    kit::{self, Sheet, UiAction, add_dialog},
    online::{self, Online, OnlineEvent, Servers},
    requests::ContinueHere,
    storage::{Library, Seats},
};

pub const CONTINUE_HERE: Dialog = Dialog::new("ContinueHere");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Confirmed>().init_resource::<Outgoing>().init_resource::<Incoming>();
    // After the library, which a backup opens.
    app.add_systems(Update, (make_link, (ask, take_up, report).chain()).in_set(Phase::Show));
    add_dialog(app, Dialog::OTHER_DEVICE, draw_link);
    add_dialog(app, CONTINUE_HERE, draw_question);
}

#[derive(Resource, Default)]
struct Outgoing(Option<Invitation>);

#[derive(Resource, Default)]
struct Incoming {
    /// It waits for the player's word, since it chooses whom the game contacts and who can use its seats.
    unconfirmed: Option<ContinueHere>,
    /// The servers whose answers the player is waiting for.
    awaited: Vec<ServerAddress>,
}

#[derive(Message, Debug, Clone)]
struct Confirmed(ContinueHere);

/// It holds the keys for one server, and not the secret, since that server's own site may open it.
fn make_link(
    navigation: Res<Navigation>,
    settings: Res<Settings>,
    mut online: ParamSet<(Servers, ResMut<Online>)>,
    mut library: ResMut<Library>,
    mut outgoing: ResMut<Outgoing>,
) {
    if !navigation.is_open(Dialog::OTHER_DEVICE) {
        outgoing.0 = None;
    } else if outgoing.0.is_none() {
        let of_game = online.p1().on_show().map(|at| at.server.clone());
        outgoing.0 = of_game.or_else(|| online.p0().chosen(&settings)).map(|server| {
            let keys = online.p1().play_on(&server, &mut library);
            Invitation::Continue(Identity { name: settings.name.trim().to_owned(), keys }, server)
        });
    }
}

fn draw_link(
    mut sheet: Sheet,
    outgoing: Res<Outgoing>,
    servers: Servers,
    locale: Res<Locale>,
    host: Res<Host>,
) {
    let Some(invitation) = &outgoing.0 else { return sheet.navigation.close() };
    let link = servers.link(invitation);
    sheet.show(
        &say!(locale, "live-other-device-title"),
        Sheet::NARROW,
        Handover::buttons(&link, &host, &locale),
        |ui| {
            kit::qr_with(ui, &link, |ui| {
                kit::paragraph(ui, &say!(locale, "live-other-device-about"));
                kit::warning(ui, &say!(locale, "live-other-device-private"));
                if online::is_this_device(invitation.server()) {
                    kit::warning(ui, &say!(locale, "live-only-here"));
                }
            });
            None
        },
    );
}

/// Whether this device is that player already, on all of those servers.
fn is_known(request: &ContinueHere, seats: &Seats) -> bool {
    request.servers.iter().all(|(server, keys)| {
        let (own, is_trusted) =
            (seats.keys_for(server), seats.servers.iter().any(|known| known.address == *server));
        is_trusted && own.last() == keys.last() && keys.iter().all(|key| own.contains(key))
    })
}

fn ask(
    mut requests: MessageReader<ContinueHere>,
    mut library: ResMut<Library>,
    mut incoming: ResMut<Incoming>,
    mut navigation: ResMut<Navigation>,
    mut confirmed: MessageWriter<Confirmed>,
) {
    for request in requests.read() {
        if !is_known(request, &library.seats()) {
            incoming.unconfirmed = Some(request.clone());
            navigation.open(CONTINUE_HERE);
        } else if request.name.is_some() {
            confirmed.write(Confirmed(request.clone()));
        }
    }
}

fn take_up(
    mut confirmed: MessageReader<Confirmed>,
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut incoming: ResMut<Incoming>,
    mut navigation: ResMut<Navigation>,
) {
    for Confirmed(ContinueHere { name, servers }) in confirmed.read().cloned() {
        if let Some(name) = name.filter(|name| !name.is_empty()) {
            settings.name = name;
        }
        for (server, keys) in servers {
            let address = server.clone();
            library.change_seats(move |seats| {
                let known = &mut seats.server_mut(&address).keys;
                known.retain(|key| !keys.contains(key));
                known.extend(keys.iter().cloned());
            });
            online.play_on(&server, &mut library);
            online.client.lock().find_games(&server);
            incoming.awaited.push(server);
        }
        navigation.close_all();
        navigation.open(Dialog::FRIEND);
    }
}

fn report(
    mut events: MessageReader<OnlineEvent>,
    mut incoming: ResMut<Incoming>,
    mut notices: MessageWriter<Notice>,
) {
    for event in events.read() {
        if let ClientEvent::Searched(server, found) = &**event
            && incoming.awaited.contains(server)
        {
            incoming.awaited.retain(|awaited| awaited != server);
            notices.write(Notice(match *found {
                Some(0) => phrase!("live-found-none"),
                Some(count) => phrase!("live-found", count = count),
                None => phrase!("live-found-later", server = server.to_string()),
            }));
        }
    }
}

fn draw_question(mut sheet: Sheet, incoming: Res<Incoming>, locale: Res<Locale>) {
    let Some(request) = &incoming.unconfirmed else { return sheet.navigation.close() };
    let buttons = [
        UiAction::close().labelled(say!(locale, "live-not-now")),
        UiAction::send_and_close(Confirmed(request.clone())).primary(say!(locale, "live-continue-here")),
    ];
    sheet.show(&say!(locale, "live-continue-title"), Sheet::NARROW, buttons, |ui| {
        if let Some(name) = request.name.as_deref().filter(|name| !name.is_empty()) {
            kit::text_card(ui, (&say!(locale, "live-your-name"), kit::theme::MUTED), name, false);
        }
        for (server, _) in &request.servers {
            kit::text_card(ui, (&say!(locale, "live-server"), kit::theme::MUTED), &server.to_string(), false);
        }
        kit::paragraph(ui, &say!(locale, "live-continue-about"));
        None
    });
}
