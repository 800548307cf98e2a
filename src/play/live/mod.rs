//! What only a live game has: an invitation, phrases, trouble with its server, and agreeing on the next game.

mod invitation;
mod menu;
mod phrases;
mod result_buttons;
mod status;

use bevy::prelude::*;
use fanorona_client::{ClientEvent, GameAddress};
use fanorona_protocol::{LiveAction, Phrase as Saying};
use fanorona_table::{Action, Denial};

pub use self::invitation::INVITATION;
pub(super) use self::{
    phrases::{Phrases, say_button},
    result_buttons::{LiveResult, news_of_next},
    status::LiveNarrator,
};
use crate::{
    base::{Navigation, Screen, Switching},
    kit,
    online::{Online, OnlineEvent},
    requests::ShowLive,
    storage::{Library, add_bookmark},
    view::Refused,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LiveCommand>().add_systems(Update, take_requests.in_set(Switching));
    add_bookmark(app, Screen::LIVE, ShowLive);
    app.add_plugins((phrases::plugin, menu::plugin, invitation::plugin));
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
}

fn act(action: LiveAction) -> kit::UiAction {
    kit::UiAction::send(LiveCommand::Act(action))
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
