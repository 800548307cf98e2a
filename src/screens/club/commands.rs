//! What a club's buttons ask of its server, and what becomes of each answer.

use bevy::prelude::*;
use fanorona_client::{ClientEvent, FollowedClub};
use fanorona_protocol::{
    Cause, Reply, Request, Terms,
    club::{
        AskRecords, ClubAct, ClubAction, Format, GameNumber, JoinClub, MemberId, MemberName, NextRound,
        Records, StartTournament,
    },
};

use crate::{
    base::{Navigation, Notice, Phase, Phrase, PlatformRequest, Screen},
    exchange::file_name,
    kit::UiAction,
    online::{self, Online, OnlineEvent},
    storage::Library,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ClubCommand>().add_message::<Answered>();
    app.add_systems(Update, send.in_set(Phase::Direct));
    app.add_systems(Update, (take_answers, save_records).chain().in_set(Phase::React));
}

#[derive(Message, Debug, Clone)]
pub(super) enum ClubCommand {
    Act(ClubAction),
    Join {
        name: String,
        claim: bool,
    },
    StartTournament {
        format: Format,
        terms: Terms,
        real_boards: bool,
        players: Vec<MemberId>,
    },
    NextRound,
    /// From this game on, or else from the start of the evening.
    Save(Option<GameNumber>),
    /// For a club whose server is gone.
    Forget,
}

/// A request, with why it was refused if it was.
#[derive(Message, Debug, Clone)]
pub(super) struct Answered(pub Request, pub Result<Reply, Cause>);

/// It leaves the dialogs open, since the answer may be a refusal.
pub(super) fn act(action: ClubAction) -> UiAction {
    UiAction::send_and_stay(ClubCommand::Act(action))
}

fn request(command: ClubCommand, followed: &FollowedClub) -> Option<Request> {
    let (seen, key) = (followed.seen.as_ref()?, followed.ticket.key.clone());
    let club = seen.id.clone();
    Some(match command {
        ClubCommand::Act(action) => Request::ClubAct(ClubAct { club, key, action }),
        ClubCommand::Join { name, claim } => {
            Request::JoinClub(JoinClub { code: seen.view.code.clone(), name, key, claim })
        }
        ClubCommand::StartTournament { format, terms, real_boards, players } => {
            let players = Some(players.into_iter().map(MemberName::Id).collect());
            Request::StartTournament(StartTournament { club, key, format, terms, players, real_boards })
        }
        ClubCommand::NextRound => {
            Request::NextRound(NextRound { tournament: seen.view.tournament.as_ref()?.id.clone(), key })
        }
        ClubCommand::Save(from) => Request::Records(AskRecords { club, key, from }),
        ClubCommand::Forget => return None,
    })
}

fn send(
    mut commands: MessageReader<ClubCommand>,
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
) {
    for command in commands.read().cloned() {
        let Some(club) = online.club() else { continue };
        if matches!(command, ClubCommand::Forget) {
            let ticket = club.ticket.clone();
            online.client.lock().follow_club(None);
            online.forget_club(&ticket, &mut library);
            navigation.go(Screen::HOME);
        } else if !request(command, club).is_some_and(|request| online.client.lock().ask_club(request)) {
            notices.write(Notice(phrase!("club-not-sent")));
        }
    }
}

pub(super) fn refusal(cause: Cause) -> Phrase {
    match cause {
        Cause::BadCode => phrase!("club-bad-code"),
        Cause::Unavailable => phrase!("club-unavailable"),
        Cause::Unconfirmed => phrase!("club-unconfirmed"),
        Cause::NotNow => phrase!("club-moved-on"),
        cause => online::cause(cause),
    }
}

fn take_answers(
    mut events: MessageReader<OnlineEvent>,
    online: Res<Online>,
    mut answers: MessageWriter<Answered>,
    mut notices: MessageWriter<Notice>,
) {
    for event in events.read() {
        let ClientEvent::ClubAnswered(request, reply) = &**event else { continue };
        let answer = match &**reply {
            Reply::Error(refused) => Err(refused.cause),
            reply => Ok(reply.clone()),
        };
        match (&**request, &answer) {
            // The way in has a question for this.
            (Request::JoinClub(_), Err(Cause::NameTaken)) if !online.organises_a_club() => {}
            (_, Err(cause)) => _ = notices.write(Notice(refusal(*cause))),
            _ => {}
        }
        answers.write(Answered(Request::clone(request), answer));
    }
}

/// The pages so far, with the request that brings the next.
struct Download {
    records: Records,
    next: GameNumber,
}

fn save_records(
    mut answers: MessageReader<Answered>,
    mut commands: MessageWriter<ClubCommand>,
    mut platform: MessageWriter<PlatformRequest>,
    mut notices: MessageWriter<Notice>,
    mut download: Local<Option<Download>>,
) {
    for Answered(request, answer) in answers.read() {
        let Request::Records(asked) = request else { continue };
        let Ok(Reply::Records(page)) = answer else { continue };
        let records = match download.take_if(|earlier| Some(earlier.next) == asked.from) {
            Some(Download { records, .. }) => Records { fgn: records.fgn + "\n" + &page.fgn, ..records },
            // A second tap has begun it again, and this page is of the first.
            None if asked.from > Some(0) => continue,
            None => page.clone(),
        };
        if let Some(next) = page.next.filter(|&next| Some(next) > asked.from) {
            *download = Some(Download { records, next });
            commands.write(ClubCommand::Save(Some(next)));
        } else if records.fgn.trim().is_empty() {
            notices.write(Notice(phrase!("club-no-games")));
        } else {
            let files =
                vec![(file_name("-club.fgn"), records.fgn), (file_name("-standings.csv"), records.csv)];
            platform.write(PlatformRequest::SaveFiles(files));
        }
    }
}
