//! From an invitation or a button to a seat: asks before a new server, makes the request, and gives it up when it is left.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_client::{ClientEvent, ClubAccess, ClubTicket, GameAddress, SeatRequest, SeatRequestState};
use fanorona_engine::Rules;
use fanorona_protocol::{Code, Create, Invitation, Join, Key, Peek, Seek, ServerAddress, SideChoice, Terms};

use super::{INVITED, NEW_SERVER, WAITING};
use crate::{
    base::{Dialog, Navigation, Notice, Phase, Settings, Switching},
    online::{self, LiveGame, Online, OnlineEvent, Servers},
    requests::{ContinueHere, Invited, PlayRequest, ShowClub, ShowLive},
    rules::{InPlay, Progress},
    storage::Library,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LobbyCommand>().init_resource::<Lobby>().add_systems(Startup, go_on_joining);
    // After the activities, which close all dialogs as they open.
    app.add_systems(
        Update,
        (choose, carry_out, show_invitation, follow_seat_request)
            .chain()
            .after(Switching)
            .before(Phase::Apply),
    );
}

#[derive(Message, Debug, Clone)]
pub(in crate::screens) enum LobbyCommand {
    /// These four go to the chosen server.
    NewClub(String),
    Create(Terms, SideChoice),
    Peek(Code),
    Seek(Terms),
    /// Its server may be contacted.
    Open(Invitation),
    Join(ServerAddress, Code),
    PlayMeanwhile,
}

enum LobbyStep {
    Create(Terms, SideChoice),
    Peek(Code),
    Join(Code),
    Seek(Terms),
    Watch(GameAddress),
    Continue(ContinueHere),
    /// With the organiser's key, if a link has brought one.
    Club(ClubAccess, Option<Key>),
}

#[derive(Resource, Default)]
pub(super) struct Lobby {
    /// It waits for the player's leave to contact its server.
    pub unconfirmed: Option<Invitation>,
    next: Option<(ServerAddress, LobbyStep)>,
    seeks_unseen: bool,
    /// As it is stored.
    joining: Option<(ServerAddress, Code)>,
}

fn step_of(invitation: &Invitation) -> (ServerAddress, LobbyStep) {
    let step = match invitation.clone() {
        Invitation::Join(code, _) => LobbyStep::Peek(code),
        Invitation::Club(code, _) => LobbyStep::Club(ClubAccess::Code(code), None),
        Invitation::Organise(club, key, _) => LobbyStep::Club(ClubAccess::Id(club), Some(key)),
        Invitation::Watch(game, server) => LobbyStep::Watch(GameAddress { server, game }),
        Invitation::Continue(identity, server) => LobbyStep::Continue(ContinueHere {
            name: Some(identity.name),
            servers: vec![(server, identity.keys)],
        }),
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
                None => PlayRequest::Ladder(self.progress.next_level(rules.variant), rules, None),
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
            // It has a question of its own.
            Invited::ByLink(invitation @ Invitation::Continue(..)) => lobby.next = Some(step_of(invitation)),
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
            LobbyCommand::NewClub(title) => chosen(LobbyStep::Club(ClubAccess::New(title), None)),
            LobbyCommand::Peek(code) => chosen(LobbyStep::Peek(code)),
            LobbyCommand::Seek(terms) => chosen(LobbyStep::Seek(terms)),
            LobbyCommand::Join(server, code) => Some((server, LobbyStep::Join(code))),
            LobbyCommand::Open(invitation) => Some(step_of(&invitation)),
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
    mut continuing: MessageWriter<ContinueHere>,
    mut clubs: MessageWriter<ShowClub>,
    mut notices: MessageWriter<Notice>,
) {
    let Some((server, step)) = lobby.next.take() else { return };
    let name = settings.name.trim().to_owned();
    let seated_by = |code: &Code| {
        let is_its_game =
            |game: &&LiveGame| game.at().server == server && game.ticket().code.as_ref() == Some(code);
        online.games().iter().find(is_its_game).map(|game| game.at().clone())
    };
    let request = match step {
        LobbyStep::Continue(request) => {
            continuing.write(request);
            return;
        }
        // A club is the organiser's only for as long as their key is stored. A member's place can be given back.
        LobbyStep::Club(ClubAccess::New(_), _) if !library.has_store() => {
            notices.write(Notice(phrase!("live-no-saves")));
            return;
        }
        LobbyStep::Club(access, given) => {
            let own = if given.is_some() {
                online.use_server(&server, &mut library)
            } else {
                online.play_on(&server, &mut library)
            };
            match given.or(own.last().cloned()) {
                Some(key) => _ = clubs.write(ShowClub(ClubTicket { server, key, access })),
                None => _ = notices.write(Notice(phrase!("storage-read-failed"))),
            }
            return;
        }
        LobbyStep::Watch(at) => {
            online.use_server(&server, &mut library);
            requests.write(ShowLive(at));
            return;
        }
        // The player's own invitation, or one that has been accepted before.
        LobbyStep::Peek(code) | LobbyStep::Join(code) if let Some(at) = seated_by(&code) => {
            requests.write(ShowLive(at));
            return;
        }
        LobbyStep::Peek(code) => {
            SeatRequest::Peek(Peek { code, key: online.use_server(&server, &mut library).pop() })
        }
        LobbyStep::Join(code) => {
            // Before it is sent, so that a reload comes back to the game.
            keep_joining(Some((server.clone(), code.clone())), &mut lobby, &mut library);
            SeatRequest::Join(Join { name, code, key: online.play_on(&server, &mut library).pop() })
        }
        LobbyStep::Create(terms, side) => SeatRequest::Create(Create {
            name,
            side,
            terms,
            key: online.play_on(&server, &mut library).pop(),
        }),
        LobbyStep::Seek(terms) => {
            SeatRequest::Seek(Seek { name, terms, key: online.play_on(&server, &mut library).pop() })
        }
    };
    // Once the key and the server are stored, a seat can always be found again.
    if !matches!(request, SeatRequest::Peek(_)) && !library.are_seats_stored() {
        notices.write(Notice(if library.has_store() {
            phrase!("live-no-room")
        } else {
            phrase!("live-no-saves")
        }));
        return;
    }
    online.client.lock().request_seat(server, request);
    lobby.seeks_unseen = false;
    navigation.dismiss(Dialog::ANYONE);
    navigation.open(WAITING);
}

/// An invitation has a screen for as long as it is being looked at or accepted.
fn show_invitation(online: Res<Online>, mut navigation: ResMut<Navigation>) {
    let client = online.client.lock();
    match client.pending_seat() {
        Some(pending)
            if navigation.is_open(WAITING) && (pending.preview.is_some() || pending.taken_game.is_some()) =>
        {
            navigation.go(INVITED)
        }
        None if navigation.screen() == INVITED && !navigation.is_open(WAITING) => navigation.back(),
        _ => {}
    }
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
    for event in events.read() {
        match &**event {
            ClientEvent::SeekExpired => {
                notices.write(Notice(phrase!("live-nobody-found")));
                navigation.dismiss(WAITING);
            }
            ClientEvent::ClubCode(server, code) => {
                lobby.next = Some(step_of(&Invitation::Club(code.clone(), server.clone())))
            }
            _ => {}
        }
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
    let is_looked_at = navigation.screen() == INVITED
        && client.pending_seat().is_some_and(|pending| matches!(pending.request, SeatRequest::Peek(_)));
    match client.pending_seat().map(|pending_seat| &pending_seat.state) {
        Some(&SeatRequestState::Refused(cause)) if lobby.seeks_unseen => {
            notices.write(Notice(online::cause(cause)));
            client.withdraw_seat_request();
        }
        Some(_) if lobby.seeks_unseen && online.shown().is_some_and(is_timed) => {
            notices.write(Notice(phrase!("live-seek-stopped")));
            client.withdraw_seat_request();
        }
        Some(_) if !lobby.seeks_unseen && !is_looked_at => client.withdraw_seat_request(),
        _ => {}
    }
    keep_joining(None, &mut lobby, &mut library);
}
