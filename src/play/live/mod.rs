//! What only a live game has: an invitation, phrases, trouble with its server, and agreeing on the next game.

mod countdown;
mod invitation;
mod menu;
mod phrases;
mod result_buttons;
mod status;

use bevy::prelude::*;
use fanorona_client::{ClientEvent, GameAddress};
use fanorona_protocol::{LiveAction, Phrase as Saying, Status};
use fanorona_table::{Action, Denial};

pub use self::invitation::INVITATION;
pub(super) use self::{
    phrases::{Phrases, say_button},
    result_buttons::{LiveResult, news_of_next},
    status::LiveNarrator,
};
use crate::{
    base::{Locale, Navigation, Screen, Switching},
    kit,
    online::{Keeping, LiveGame, Online, OnlineEvent},
    requests::{ShowClub, ShowLive},
    storage::{Library, add_bookmark},
    view::Refused,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LiveCommand>().add_systems(Update, take_requests.in_set(Switching));
    add_bookmark(app, Screen::LIVE, ShowLive);
    app.add_plugins((countdown::plugin, phrases::plugin, menu::plugin, invitation::plugin));
}

/// For the game on show.
#[derive(Message, Debug, Clone, PartialEq)]
pub(super) enum LiveCommand {
    /// What can be done in any game.
    AtTable(Action),
    Act(LiveAction),
    Say(Saying),
    /// Gives the seat up, here alone.
    Abandon,
    /// A watcher wants it among their games.
    Keep,
    ToClub,
}

fn act(action: LiveAction) -> kit::UiAction {
    kit::UiAction::send(LiveCommand::Act(action))
}

fn to_club() -> kit::UiAction {
    kit::UiAction::send(LiveCommand::ToClub)
}

/// From a game that has nothing to follow it.
fn way_out(game: &LiveGame, online: &Online, locale: &Locale) -> kit::Item {
    if online.club_of(game).is_some() {
        to_club().primary(say!(locale, "club-back"))
    } else {
        kit::UiAction::go(Screen::HOME).primary(say!(locale, "home"))
    }
}

/// For a watcher. It shows whether the game is kept, or is going to be.
fn keep_button(game: &LiveGame, locale: &Locale) -> Option<kit::Item> {
    let may_end = matches!(game.status(), Some(Status::Playing | Status::Over)) && !game.is_gone();
    let label = match game.keeping {
        Keeping::No => say!(locale, "live-keep"),
        Keeping::AtTheEnd => say!(locale, "live-kept-at-end"),
        Keeping::Done => say!(locale, "live-kept"),
    };
    let keep = kit::UiAction::send_and_stay(LiveCommand::Keep).offered_if(game.keeping == Keeping::No, label);
    (game.side().is_none() && may_end).then_some(keep)
}

fn take_requests(
    mut requests: MessageReader<ShowLive>,
    mut events: MessageReader<OnlineEvent>,
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
    mut navigation: ResMut<Navigation>,
    mut last: Local<Option<GameAddress>>,
) {
    let mut wanted = None;
    for event in events.read() {
        match &**event {
            ClientEvent::SeatGranted(at) => wanted = Some(at.clone()),
            ClientEvent::NextGame { from, to } if online.on_show() == Some(from) => wanted = Some(to.clone()),
            _ => {}
        }
    }
    wanted = requests.read().last().map(|request| request.0.clone()).or(wanted);
    if wanted.is_some() {
        navigation.go(Screen::LIVE);
    }
    match (navigation.screen() == Screen::LIVE, online.on_show().is_some()) {
        (false, true) => online.show(None),
        (true, is_showing) if wanted.is_some() || !is_showing => {
            // Back has led here again, perhaps to a game that has been let go meanwhile.
            *last = wanted.or(last.take().filter(|at| online.game(at).is_some()));
            match &*last {
                Some(at) => library.set_bookmark(Screen::LIVE, at),
                None => navigation.go(Screen::HOME),
            }
            online.show(last.clone());
        }
        _ => {}
    }
}

pub(super) fn take_commands(
    mut commands: MessageReader<LiveCommand>,
    mut online: ResMut<Online>,
    mut navigation: ResMut<Navigation>,
    mut phrases: ResMut<Phrases>,
    mut refusals: MessageWriter<Refused>,
    mut clubs: MessageWriter<ShowClub>,
) {
    for command in commands.read() {
        let Some(game) = online.shown() else { continue };
        let action = match command {
            LiveCommand::AtTable(action) => {
                game.shown().and_then(|table| LiveAction::from_table(action, table))
            }
            LiveCommand::Act(action) => Some(action.clone()),
            LiveCommand::Say(saying) => {
                if !online.client.lock().say(game.at(), *saying) {
                    phrases.tell(phrase!("live-not-said"), online.now());
                }
                continue;
            }
            LiveCommand::Keep => {
                online.keep_watched();
                continue;
            }
            LiveCommand::ToClub => {
                match online.club_of(game) {
                    Some(ticket) => _ = clubs.write(ShowClub(ticket.clone())),
                    None => navigation.go(Screen::HOME),
                }
                continue;
            }
            LiveCommand::Abandon => {
                online.abandon();
                navigation.go(Screen::HOME);
                continue;
            }
        };
        if let Some(action) = action
            && let Err(Denial::Illegal(refusal)) = online.client.lock().act(game.at(), action)
        {
            refusals.write(Refused(refusal));
        }
    }
}
