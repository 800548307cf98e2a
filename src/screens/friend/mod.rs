//! Playing a friend: the games that are going on, and the ways to begin one.

mod anyone;
mod code;
mod invited;
mod lobby;
mod new_server;
mod other_device;
mod server;
mod terms;
mod waiting;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use fanorona_protocol::ServerAddress;

pub(super) use self::lobby::LobbyCommand;
pub use self::{
    code::CODE, invited::INVITED, new_server::NEW_SERVER, other_device::CONTINUE_HERE, server::SERVER,
    terms::INVITE, waiting::WAITING,
};
use super::{
    club,
    library::{needs_you, standing},
};
use crate::{
    base::{Dialog, HasServer, Host, Locale, Navigation, Phase, PlatformRequest, Screen, Settings},
    kit::{self, Sheet, UiAction, add_dialog},
    online::{self, Online, Servers},
    requests::{NewGameWith, PlayRequest, ShowLive},
    rules::GameRecord,
    storage::Library,
    view::words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ByLink>().add_systems(Update, (list_games_by_link, find_server).in_set(Phase::Show));
    app.add_plugins((
        lobby::plugin,
        anyone::plugin,
        code::plugin,
        invited::plugin,
        other_device::plugin,
        terms::plugin,
    ));
    add_dialog(app, Dialog::FRIEND, draw);
    add_dialog(app, NEW_SERVER, new_server::draw);
    add_dialog(app, SERVER, server::draw);
    add_dialog(app, WAITING, waiting::draw);
}

/// The games by link that need something from here.
#[derive(Resource, Default, Deref)]
pub(super) struct ByLink(Vec<GameRecord>);

fn list_games_by_link(
    navigation: Res<Navigation>,
    mut library: ResMut<Library>,
    mut games: ResMut<ByLink>,
    mut seen: Local<Option<u64>>,
) {
    let is_wanted = navigation.screen() == Screen::HOME || navigation.is_open(Dialog::FRIEND);
    if is_wanted && *seen != Some(library.revision()) {
        games.0 = library.games_by_link().unwrap_or_default().into_iter().filter(needs_you).collect();
        *seen = Some(library.revision());
    }
}

/// Only when it matters, and again each time in case there was no network.
fn find_server(
    navigation: Res<Navigation>,
    host: Res<Host>,
    mut platform: MessageWriter<PlatformRequest>,
    mut was_open: Local<bool>,
) {
    let is_open = [Dialog::FRIEND, CODE, INVITE, SERVER].into_iter().any(|dialog| navigation.is_open(dialog));
    if !std::mem::replace(&mut *was_open, is_open) && is_open && host.has_server != HasServer::Yes {
        platform.write(PlatformRequest::FindServer);
    }
}

/// What the other player will see. Every way to a seat has it, so nobody is without a name unless they choose to be.
pub(super) fn name_field(ui: &mut Ui, locale: &Locale, host: &Host, settings: &mut ResMut<Settings>) {
    let mut name = settings.name.clone();
    kit::note(ui, &say!(locale, "live-your-name"));
    kit::text_field(ui, locale, host, &say!(locale, "live-type-name"), &mut name);
    if settings.name != name {
        settings.name = name;
    }
}

fn draw(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    settings: Res<Settings>,
    online: Res<Online>,
    servers: Servers,
    by_link: Res<ByLink>,
) {
    let server = servers.chosen(&settings);
    let is_looking = host.has_server == HasServer::Unknown && settings.server.trim().is_empty();
    let link = UiAction::send_and_stay(NewGameWith::FriendByLink);
    let main = match server {
        None if !is_looking => link.clone().primary(say!(locale, "live-play-by-link")),
        _ => {
            let (invite, button) = UiAction::open(INVITE).primary(say!(locale, "live-invite"));
            (invite, button.enabled(server.is_some()))
        }
    };
    sheet.show(&say!(locale, "play-friend"), Sheet::NARROW, [main], |ui| {
        let game = show_games(ui, &locale, &online, &by_link).or(club::show_kept(ui, &locale, &online));
        let live = match &server {
            None if !is_looking => {
                kit::paragraph(ui, &say!(locale, "live-no-server"));
                None
            }
            _ => show_live(ui, &locale, server.as_ref(), &online),
        };
        let live = club::show_ways_to_begin(ui, &locale, &host, server.is_some()).or(live);
        kit::note(ui, &say!(locale, "live-other-ways"));
        let here = UiAction::send_and_stay(NewGameWith::FriendHere).labelled(say!(locale, "at-this-device"));
        let others = kit::add_row(ui, [here, link.labelled(say!(locale, "by-link"))]);
        let about = match &server {
            Some(server) => server.to_string(),
            None if is_looking => say!(locale, "live-finding-server"),
            None => say!(locale, "live-how-to-host"),
        };
        let opens_server =
            kit::text_card(ui, (&say!(locale, "live-server"), kit::theme::MUTED), &about, true);
        game.or(live).or(others).or(opens_server.then(|| UiAction::open(SERVER)))
    });
}

/// Those that need the player come first.
fn show_games(ui: &mut Ui, locale: &Locale, online: &Online, by_link: &[GameRecord]) -> Option<UiAction> {
    let live = online.games().iter().filter_map(|game| {
        let name = match &game.ticket().code {
            Some(code) if game.is_invitation() => code.as_str().to_owned(),
            _ => locale.say(&game.friend()),
        };
        let terms = game.state().map(|state| format!(" · {}", online::terms(&state.terms, locale)));
        let show = UiAction::send(ShowLive(game.at().clone()));
        Some((game.need().is_some(), name + &terms.unwrap_or_default(), game.standing()?, show))
    });
    let by_link = by_link.iter().filter_map(|record| {
        let name = locale.say(&words::player(&record.players(), record.friend()?));
        let resume = UiAction::send(PlayRequest::Resume(Box::new(record.clone())));
        Some((true, format!("{name} · {}", say!(locale, "by-link")), standing(record), resume))
    });
    let mut games: Vec<_> = live.chain(by_link).collect();
    games.sort_by_key(|(needs_you, ..)| !needs_you);
    games.into_iter().fold(None, |chosen, (needs_you, name, standing, action)| {
        kit::entry(ui, &name, &locale.say(&standing), needs_you).then_some(action).or(chosen)
    })
}

fn show_live(
    ui: &mut Ui,
    locale: &Locale,
    server: Option<&ServerAddress>,
    online: &Online,
) -> Option<UiAction> {
    kit::note(ui, &say!(locale, "live-about"));
    let anyone = match online.pending_seat() {
        Some((pending_seat, _)) if pending_seat.is_seek() => UiAction::open(WAITING),
        _ => UiAction::open(Dialog::ANYONE),
    };
    let ways =
        [(UiAction::open(CODE), say!(locale, "live-enter-code")), (anyone, say!(locale, "live-anyone"))];
    let elsewhere = [(UiAction::open(Dialog::OTHER_DEVICE), say!(locale, "live-other-device"))];
    let offered = |(action, label): (UiAction, String)| action.offered_if(server.is_some(), label);
    kit::add_row(ui, ways.map(offered)).or(kit::add_row(ui, elsewhere.map(offered)))
}
