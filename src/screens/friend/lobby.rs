//! From an invitation or a button to a seat: asks before a new server, makes the request, and gives it up when it is left.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_client::{ClientEvent, GameAddress, SeatRequest, SeatRequestState};
use fanorona_engine::Rules;
use fanorona_protocol::{Code, Create, Invitation, Join, Seek, ServerAddress, SideChoice, Terms};
use fanorona_table::TimeControl;

use super::WAITING;
use crate::{
    base::{Dialog, Host, Locale, Navigation, Notice, Phase, Settings, Switching},
    kit::{self, Sheet, UiAction, add_dialog},
    online::{self, LiveGame, Online, OnlineEvent, Servers},
    requests::{Invited, PlayRequest, ShowLive},
    rules::{InPlay, Progress},
    storage::Library,
};

pub const NEW_SERVER: Dialog = Dialog::new("NewServer");
/// Everyone asks for the same game, so that any two who are waiting can be paired.
pub(super) const ANYONE_CLOCK: TimeControl = TimeControl::new(10, 5);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LobbyCommand>().init_resource::<Lobby>().add_systems(Startup, go_on_joining);
    // After the activities, which close all dialogs as they open.
    app.add_systems(
        Update,
        (choose, carry_out, follow_seat_request).chain().after(Switching).before(Phase::Apply),
    );
    add_dialog(app, NEW_SERVER, ask_about_server);
}

#[derive(Message, Debug, Clone)]
pub(super) enum LobbyCommand {
    /// These three go to the chosen server.
    Create(Terms, SideChoice),
    Join(Code),
    Seek,
    /// Its server may be contacted.
    Accept(Invitation),
    PlayMeanwhile,
}

enum LobbyStep {
    Create(Terms, SideChoice),
    Join(Code),
    Seek,
    Watch(GameAddress),
}

#[derive(Resource, Default)]
struct Lobby {
    /// It waits for the player's leave to contact its server.
    unconfirmed: Option<Invitation>,
    next: Option<(ServerAddress, LobbyStep)>,
    seeks_unseen: bool,
    /// As it is stored.
    joining: Option<(ServerAddress, Code)>,
}

fn step_of(invitation: &Invitation) -> (ServerAddress, LobbyStep) {
    let step = match invitation.clone() {
        Invitation::Join(code, _) => LobbyStep::Join(code),
        Invitation::Watch(game, server) => LobbyStep::Watch(GameAddress { server, game }),
    };
    (invitation.server().clone(), step)
}

fn go_on_joining(mut library: ResMut<Library>, mut lobby: ResMut<Lobby>) {
    lobby.joining = library.seats().joining;
    lobby.next = lobby.joining.clone().map(|(server, code)| (server, LobbyStep::Join(code)));
}

#[derive(SystemParam)]
struct WhileWaiting<'w> {
    in_play: Res<'w, InPlay>,
    progress: Res<'w, Progress>,
    requests: MessageWriter<'w, PlayRequest>,
}

impl WhileWaiting<'_> {
    fn begin(&mut self, rules: Rules) {
        self.requests.write(
            match self.in_play.get().filter(|game| game.opponent().is_some() && game.is_unfinished()) {
                Some(game) => PlayRequest::Resume(Box::new(game.clone())),
                None => PlayRequest::Challenge(self.progress.next_level(rules.variant), rules, None),
            },
        );
    }
}

fn choose(
    mut commands: MessageReader<LobbyCommand>,
    mut invitations: MessageReader<Invited>,
    servers: Servers,
    settings: Res<Settings>,
    mut while_waiting: WhileWaiting,
    mut lobby: ResMut<Lobby>,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
) {
    for invited in invitations.read() {
        match invited {
            Invited::ByLink(invitation) if servers.is_trusted(invitation.server(), &settings) => {
                lobby.next = Some(step_of(invitation));
            }
            Invited::ByLink(invitation) => {
                lobby.unconfirmed = Some(invitation.clone());
                navigation.open(NEW_SERVER);
            }
            Invited::ByCode(_) => {}
        }
    }
    for command in commands.read().cloned() {
        let chosen = |step| servers.chosen(&settings).map(|server| (server, step));
        lobby.next = match command {
            LobbyCommand::Create(terms, side) => chosen(LobbyStep::Create(terms, side)),
            LobbyCommand::Join(code) => chosen(LobbyStep::Join(code)),
            LobbyCommand::Seek => chosen(LobbyStep::Seek),
            LobbyCommand::Accept(invitation) => Some(step_of(&invitation)),
            LobbyCommand::PlayMeanwhile => {
                lobby.seeks_unseen = true;
                while_waiting.begin(settings.rules);
                None
            }
        };
    }
    if let Some((server, _)) = lobby.next.take_if(|(server, _)| !servers.is_reachable(server)) {
        notices.write(Notice(phrase!("live-not-secure", server = server.to_string())));
    }
}

fn carry_out(
    settings: Res<Settings>,
    mut lobby: ResMut<Lobby>,
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
    mut navigation: ResMut<Navigation>,
    mut requests: MessageWriter<ShowLive>,
) {
    let Some((server, step)) = lobby.next.take() else { return };
    let key = Some(online.use_server(&server, !matches!(step, LobbyStep::Watch(_)), &mut library));
    let name = settings.name.trim().to_owned();
    let seated_by = |code: &Code| {
        online
            .games()
            .iter()
            .find(|game| game.at().server == server && game.ticket().code.as_ref() == Some(code))
    };
    let mut show = |at| _ = requests.write(ShowLive(at));
    let request = match step {
        LobbyStep::Watch(at) => return show(at),
        // The player's own invitation, or one that has been opened before.
        LobbyStep::Join(code) if let Some(game) = seated_by(&code) => return show(game.at().clone()),
        LobbyStep::Join(code) => {
            // Before it is sent, or a reload could lose the seat with the code.
            keep_joining(Some((server.clone(), code.clone())), &mut lobby, &mut library);
            SeatRequest::Join(Join { name, code, key })
        }
        LobbyStep::Create(terms, side) => SeatRequest::Create(Create { name, side, terms }),
        LobbyStep::Seek => {
            SeatRequest::Seek(Seek { name, terms: Terms::new(Rules::STANDARD, Some(ANYONE_CLOCK)), key })
        }
    };
    online.client.lock().request_seat(server, request);
    lobby.seeks_unseen = false;
    navigation.open(WAITING);
}

fn keep_joining(joining: Option<(ServerAddress, Code)>, lobby: &mut Lobby, library: &mut Library) {
    if lobby.joining != joining {
        lobby.joining.clone_from(&joining);
        library.change_seats(move |seats| seats.joining.clone_from(&joining));
    }
}

fn follow_seat_request(
    mut events: MessageReader<OnlineEvent>,
    online: Res<Online>,
    mut lobby: ResMut<Lobby>,
    mut library: ResMut<Library>,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
) {
    if events.read().any(|event| **event == ClientEvent::SeekExpired) {
        notices.write(Notice(phrase!("live-nobody-found")));
        navigation.dismiss(WAITING);
    }
    // Closing it, once it has been opened again, gives the search up.
    lobby.seeks_unseen &= !navigation.is_open(WAITING);
    if navigation.is_open(WAITING) {
        return;
    }
    let is_timed = |game: &LiveGame| {
        game.allowed().resign && game.state().is_some_and(|state| state.terms.clock.is_some())
    };
    let mut client = online.client.lock();
    match client.pending_seat().map(|pending_seat| &pending_seat.state) {
        Some(&SeatRequestState::Refused(cause)) if lobby.seeks_unseen => {
            notices.write(Notice(online::cause(cause)));
            client.withdraw_seat_request();
        }
        Some(_) if lobby.seeks_unseen && online.shown().is_some_and(is_timed) => {
            notices.write(Notice(phrase!("live-seek-stopped")));
            client.withdraw_seat_request();
        }
        Some(_) if !lobby.seeks_unseen => client.withdraw_seat_request(),
        _ => {}
    }
    keep_joining(None, &mut lobby, &mut library);
}

fn ask_about_server(
    mut sheet: Sheet,
    locale: Res<Locale>,
    host: Res<Host>,
    lobby: Res<Lobby>,
    mut settings: ResMut<Settings>,
) {
    let Some(invitation) = &lobby.unconfirmed else { return sheet.navigation.close() };
    let is_to_play = matches!(invitation, Invitation::Join(..));
    let label = if is_to_play { say!(locale, "live-join") } else { say!(locale, "live-watch") };
    let accept = UiAction::send(LobbyCommand::Accept(invitation.clone())).primary(label);
    let mut name = settings.name.clone();
    let buttons = [UiAction::close().labelled(say!(locale, "live-not-now")), accept];
    sheet.show(&say!(locale, "live-new-server"), Sheet::NARROW, buttons, |ui| {
        kit::text_card(
            ui,
            (&say!(locale, "live-server"), kit::theme::MUTED),
            &invitation.server().to_string(),
            false,
        );
        kit::paragraph(ui, &say!(locale, "live-new-server-about"));
        if is_to_play {
            kit::text_field(ui, &locale, &host, &say!(locale, "your-name"), &mut name);
        }
        None
    });
    if settings.name != name {
        settings.name = name;
    }
}
