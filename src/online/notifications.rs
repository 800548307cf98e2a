//! Tells of what happens in live games that are not on the board.

use bevy::{platform::collections::HashMap, prelude::*};
use fanorona_client::{ClientEvent, GameAddress};
use fanorona_protocol::Status;

use super::{LiveGame, Online, OnlineEvent};
use crate::{
    base::{Navigation, Notice, Phrase, Screen},
    requests::ShowLive,
    view::Cue,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Snapshot {
    status: Option<Status>,
    is_gone: bool,
    is_own_turn: bool,
    is_asked_again: bool,
}

impl Snapshot {
    fn of(game: &LiveGame) -> Self {
        let is_asked_again = game.asked_next().is_some_and(|(_, asker)| Some(asker) != game.side());
        Self {
            status: game.status(),
            is_gone: game.is_gone(),
            is_own_turn: game.is_own_turn(),
            is_asked_again,
        }
    }
}

pub(super) fn notify(
    mut events: MessageReader<OnlineEvent>,
    online: Res<Online>,
    navigation: Res<Navigation>,
    mut notices: MessageWriter<Notice>,
    mut show: MessageWriter<ShowLive>,
    mut cues: MessageWriter<Cue>,
    mut told: Local<HashMap<GameAddress, Snapshot>>,
) {
    let mut about_to_show = None;
    for event in events.read() {
        match &**event {
            ClientEvent::SeatGranted(at) => about_to_show = Some(at),
            ClientEvent::NextGame { from, to } if online.on_show() == Some(from) => about_to_show = Some(to),
            ClientEvent::Rewound(at)
                if let Some(game) = online.game(at).filter(|game| game.side().is_some()) =>
            {
                notices.write(Notice(phrase!("live-rewound", name = game.friend())));
            }
            _ => {}
        }
    }
    told.retain(|at, _| online.game(at).is_some());
    for game in online.games().iter().filter(|game| game.side().is_some()) {
        let now = Snapshot::of(game);
        // A game whose seat was not in the saves is news, even if it comes with its first state.
        let unknown = game.stored.is_none().then_some(Snapshot { status: None, ..now });
        let Some(before) = told.insert(game.at().clone(), now).or(unknown).filter(|before| *before != now)
        else {
            continue;
        };
        let has_begun = now.status == Some(Status::Playing)
            && (before.status == Some(Status::Waiting)
                || before.status.is_none() && game.is_between_strangers());
        if has_begun {
            cues.write(Cue::Solved);
        }
        if [online.on_show(), about_to_show].contains(&Some(game.at())) {
            continue;
        }
        let is_idle = navigation.screen() == Screen::HOME && navigation.dialog().is_none();
        if has_begun && is_idle {
            show.write(ShowLive(game.at().clone()));
        } else if let Some(words) = notice_of(game, before, now) {
            notices.write(Notice(words));
        }
    }
}

fn notice_of(game: &LiveGame, before: Snapshot, now: Snapshot) -> Option<Phrase> {
    let (name, state) = (game.friend(), game.state()?);
    let is_own_doing = state.last.as_ref().is_some_and(|last| Some(last.side) == game.side());
    let Some(status_before) = before.status else {
        // It is the next game with the same player, or was begun on another device. A club tells of its own.
        return (game.is_playing() && !game.is_in_a_club()).then(|| phrase!("live-game-on", name = name));
    };
    Some(match (status_before, state.status) {
        _ if now.is_gone && before.is_gone => return None,
        (Status::Waiting, _) if now.is_gone => {
            (!game.is_seek()).then(|| phrase!("live-invitation-expired"))?
        }
        (Status::Playing, _) if now.is_gone => phrase!("live-lost-elsewhere", name = name),
        (Status::Waiting, Status::Playing) => phrase!("live-joined", name = name),
        (Status::Waiting | Status::Playing, Status::Over) => phrase!("live-ended-elsewhere", name = name),
        (Status::Playing, Status::Cancelled) if state.last.is_none() => game.why_called_off(),
        (Status::Waiting | Status::Playing, Status::Cancelled) if !is_own_doing => {
            phrase!("live-called-off-by", name = name)
        }
        _ if now.is_own_turn && !before.is_own_turn => phrase!("live-turn-elsewhere", name = name),
        _ if now.is_asked_again && !before.is_asked_again => phrase!("live-again-elsewhere", name = name),
        _ => return None,
    })
}
