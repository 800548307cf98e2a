//! What a club does unasked, on any screen: it takes the player to their board, and brings challenges and positions.

use std::time::Duration;

use bevy::prelude::*;
use fanorona_client::{ClientEvent, GameAddress, SeenClub};
use fanorona_protocol::{ClubId, Status, club::MemberId};

use super::{
    WALL,
    cards::{challenge_card, challengers},
    position::SENT_POSITION,
    shows_club, words,
};
use crate::{
    base::{Announcement, Dialog, Locale, Navigation, Notice, Pace, Phase, Screen},
    kit::{Sheet, add_dialog},
    online::{Online, OnlineEvent},
    requests::ShowLive,
    view::Cue,
};

const CHALLENGE: Dialog = Dialog::new("ClubChallenge");
/// To see how one game ended, before the next.
const PAUSE_BETWEEN_GAMES: Duration = Duration::from_secs(6);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_to_board, tell).in_set(Phase::React));
    add_dialog(app, CHALLENGE, draw_challenge);
}

fn is_at_own_board(online: &Online) -> bool {
    online.shown().is_some_and(|game| game.side().is_some() && game.is_playing())
}

/// A game under way is finished first, and the wall is left as it is.
fn take_to_board(
    mut events: MessageReader<OnlineEvent>,
    online: Res<Online>,
    navigation: Res<Navigation>,
    mut show: MessageWriter<ShowLive>,
    mut notices: MessageWriter<Notice>,
    mut cues: MessageWriter<Cue>,
    mut pace: ResMut<Pace>,
    mut next: Local<Option<GameAddress>>,
    mut free_from: Local<Duration>,
) {
    let is_busy = is_at_own_board(&online);
    if is_busy {
        *free_from = online.now() + PAUSE_BETWEEN_GAMES;
    }
    for event in events.read() {
        if let ClientEvent::ClubGameBegan(at) = &**event
            && online.on_show() != Some(at)
        {
            *next = Some(at.clone());
            cues.write(Cue::Solved);
            if is_busy
                || navigation.screen() == WALL
                || online.now() < *free_from && online.on_show().is_some()
            {
                notices.write(Notice(phrase!("club-next-game-ready")));
            }
        }
    }
    let Some(at) = next.as_ref() else { return };
    let is_on = online
        .game(at)
        .is_some_and(|game| !game.is_gone() && matches!(game.status(), None | Some(Status::Playing)));
    if !is_on || online.on_show() == Some(at) {
        *next = None;
    } else if online.on_show().is_some() && online.now() < *free_from {
        pace.count_seconds();
    } else if navigation.screen() != WALL {
        show.write(ShowLive(at.clone()));
        *next = None;
    }
}

/// What the player has been told.
#[derive(PartialEq)]
struct Told {
    club: ClubId,
    challengers: Vec<MemberId>,

    position: Option<u64>,
    claims: usize,
    /// The first game of the latest round, and whether the tournament is over.
    round: Option<(u32, bool)>,
}

impl Told {
    fn of(club: &SeenClub) -> Self {
        let view = &club.view;
        Self {
            club: club.id.clone(),
            challengers: challengers(club).collect(),

            position: view.position.as_ref().map(|position| position.number),
            claims: view.claims.len(),
            round: view.tournament.as_ref().map(|it| (it.latest_games().start, it.over)),
        }
    }
}

fn tell(
    online: Res<Online>,
    locale: Res<Locale>,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
    mut announcements: MessageWriter<Announcement>,
    mut cues: MessageWriter<Cue>,
    mut told: Local<Option<Told>>,
) {
    let Some(club) = online.own_club() else { return *told = None };
    let now = Told::of(club);
    let Some(before) =
        told.replace(Told::of(club)).filter(|before| before.club == now.club && *before != now)
    else {
        return;
    };
    let (screen, is_paired) =
        (navigation.screen(), club.member.is_some_and(|own| club.view.live_game_of(own).is_some()));
    let may_interrupt = !is_at_own_board(&online) && !is_paired && screen != WALL;
    if let Some(&from) = now.challengers.iter().find(|from| !before.challengers.contains(from)) {
        cues.write(Cue::Button);
        announcements.write(Announcement(say!(locale, "club-challenges-you", name = club.view.name(from))));
        if may_interrupt && (screen != Screen::CLUB || navigation.dialog().is_some()) {
            navigation.open(CHALLENGE);
        }
    }
    if now.position.is_some() && now.position != before.position && !club.is_organiser && may_interrupt {
        cues.write(Cue::Button);
        navigation.open(SENT_POSITION);
    }
    if club.is_organiser && now.claims > before.claims && screen != Screen::CLUB {
        notices.write(Notice(phrase!("club-claim-waits")));
    }
    // A game of the player's own speaks for itself.
    if let Some(tournament) =
        club.view.tournament.as_ref().filter(|_| now.round != before.round && !is_paired)
    {
        let words = words::winners(club).filter(|_| tournament.over).unwrap_or(words::round(tournament));
        if shows_club(screen) {
            announcements.write(Announcement(locale.say(&words)));
        } else {
            notices.write(Notice(phrase!("club-news", title = club.view.title.as_str(), news = words)));
        }
    }
}

fn draw_challenge(mut sheet: Sheet, online: Res<Online>, locale: Res<Locale>) {
    let card =
        online.own_club().and_then(|club| Some(challenge_card(club, challengers(club).next()?, &locale)));
    let Some(card) = card else { return sheet.navigation.close() };
    sheet.show(&say!(locale, "club-challenge"), Sheet::NARROW, None, |ui| card.show(ui));
}
