//! From an invitation or a button to a seat: asks before a new server, makes the wish, and gives it up when it is left.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_client::{GameAddress, News, Wish, WishStage};
use fanorona_engine::Rules;
use fanorona_protocol::{Code, Create, Invitation, Join, Seek, ServerAddress, SideChoice, Terms};
use fanorona_table::TimeControl;

use super::WAITING;
use crate::{
    base::{Dialog, Host, Locale, Navigation, Notice, Opening, Phase, Settings},
    kit::{self, Action, Sheet, add_dialog},
    online::{self, LiveGame, LiveNews, Online, Servers},
    phrase,
    requests::{Invited, PlayRequest, ShowLive},
    rules::{InPlay, Progress},
    say,
    storage::Library,
};

pub const NEW_SERVER: Dialog = Dialog::new("NewServer");
/// Everyone asks for the same game, so that any two who are waiting can be paired.
pub(super) const ANYONE_CLOCK: TimeControl = TimeControl::new(10, 5);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LobbyCommand>().init_resource::<Lobby>().add_systems(Startup, go_on_joining);
    // After the activities, which close all dialogs as they open.
    app.add_systems(Update, (choose, carry_out, follow_wish).chain().after(Opening).before(Phase::Apply));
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

enum Step {
    Create(Terms, SideChoice),
    Join(Code),
    Seek,
    Watch(GameAddress),
}

#[derive(Resource, Default)]
struct Lobby {
    /// It waits for the player's leave to contact its server.
    doubtful: Option<Invitation>,
    next: Option<(ServerAddress, Step)>,
    seeks_unseen: bool,
    /// As it is stored.
    joining: Option<(ServerAddress, Code)>,
}

fn step_of(invitation: &Invitation) -> Option<(ServerAddress, Step)> {
    let step = match invitation.clone() {
        Invitation::Join(code, _) => Step::Join(code),
        Invitation::Watch(game, server) => Step::Watch(GameAddress { server, game }),
        _ => return None,
    };
    Some((invitation.server().clone(), step))
}

fn go_on_joining(mut library: ResMut<Library>, mut lobby: ResMut<Lobby>) {
    lobby.joining = library.seats().joining;
    lobby.next = lobby.joining.clone().map(|(server, code)| (server, Step::Join(code)));
}

#[derive(SystemParam)]
struct Meanwhile<'w> {
    in_play: Res<'w, InPlay>,
    progress: Res<'w, Progress>,
    requests: MessageWriter<'w, PlayRequest>,
}

impl Meanwhile<'_> {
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
    mut meanwhile: Meanwhile,
    mut lobby: ResMut<Lobby>,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
) {
    for invited in invitations.read() {
        match invited {
            Invited::ByLink(invitation) if servers.is_trusted(invitation.server(), &settings) => {
                lobby.next = step_of(invitation);
            }
            Invited::ByLink(invitation) => {
                lobby.doubtful = Some(invitation.clone());
                navigation.open(NEW_SERVER);
            }
            Invited::ByCode(_) => {}
        }
    }
    for command in commands.read().cloned() {
        let chosen = |step| servers.chosen(&settings).map(|server| (server, step));
        lobby.next = match command {
            LobbyCommand::Create(terms, side) => chosen(Step::Create(terms, side)),
            LobbyCommand::Join(code) => chosen(Step::Join(code)),
            LobbyCommand::Seek => chosen(Step::Seek),
            LobbyCommand::Accept(invitation) => step_of(&invitation),
            LobbyCommand::PlayMeanwhile => {
                lobby.seeks_unseen = true;
                meanwhile.begin(settings.rules);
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
    let key = Some(online.use_server(&server, !matches!(step, Step::Watch(_)), &mut library));
    let name = settings.name.trim().to_owned();
    let seated_by = |code: &Code| {
        online
            .games()
            .iter()
            .find(|game| game.at().server == server && game.ticket().code.as_ref() == Some(code))
    };
    let mut show = |at| _ = requests.write(ShowLive(at));
    let wish = match step {
        Step::Watch(at) => return show(at),
        // The player's own invitation, or one that has been opened before.
        Step::Join(code) if let Some(game) = seated_by(&code) => return show(game.at().clone()),
        Step::Join(code) => {
            // Before it is sent, or a reload could lose the seat with the code.
            keep_joining(Some((server.clone(), code.clone())), &mut lobby, &mut library);
            Wish::Join(Join::new(name, code, key))
        }
        Step::Create(terms, side) => Wish::Create(Create::new(name, side, terms)),
        Step::Seek => Wish::Seek(Seek::new(name, Terms::new(Rules::STANDARD, Some(ANYONE_CLOCK)), key)),
    };
    online.client.lock().wish(server, wish);
    lobby.seeks_unseen = false;
    navigation.open(WAITING);
}

fn keep_joining(joining: Option<(ServerAddress, Code)>, lobby: &mut Lobby, library: &mut Library) {
    if lobby.joining != joining {
        lobby.joining.clone_from(&joining);
        library.change_seats(move |seats| seats.joining.clone_from(&joining));
    }
}

fn follow_wish(
    mut news: MessageReader<LiveNews>,
    online: Res<Online>,
    mut lobby: ResMut<Lobby>,
    mut library: ResMut<Library>,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
) {
    if news.read().any(|news| **news == News::SeekLapsed) {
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
    match client.wishing().map(|wishing| &wishing.stage) {
        Some(&WishStage::Refused(cause)) if lobby.seeks_unseen => {
            notices.write(Notice(online::cause(cause)));
            client.withdraw_wish();
        }
        Some(_) if lobby.seeks_unseen && online.shown().is_some_and(is_timed) => {
            notices.write(Notice(phrase!("live-seek-stopped")));
            client.withdraw_wish();
        }
        Some(_) if !lobby.seeks_unseen => client.withdraw_wish(),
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
    let Some(invitation) = &lobby.doubtful else { return sheet.navigation.close() };
    let is_to_play = matches!(invitation, Invitation::Join(..));
    let label = if is_to_play { say!(locale, "live-join") } else { say!(locale, "live-watch") };
    let accept = Action::send(LobbyCommand::Accept(invitation.clone())).primary(label);
    let mut name = settings.name.clone();
    let buttons = [Action::close().labelled(say!(locale, "live-not-now")), accept];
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
