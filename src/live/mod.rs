//! A live game on the board: played against someone elsewhere, or watched.

mod chatter;
mod invitation;
mod menu;
mod publishing;
mod result;
mod screen;
mod status;

use bevy::prelude::*;
use fanorona_client::{GameAddress, News};
use fanorona_protocol::{Action, Phrase as Saying};
use fanorona_table::{Action as AtTable, Denial};

pub use self::{chatter::SAY, invitation::INVITATION};
use crate::{
    base::{Calendar, Navigation, Opening, Phase, Screen, on_screen},
    kit,
    online::{LiveNews, Online},
    phrase,
    requests::{PickUp, ShowLive},
    rules::Progress,
    storage::Library,
    view::{BoardCommand, BoardCommands, BoardView, Refused},
};

pub const SCREEN: Screen = Screen("Live");

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<LiveCommand>();
    app.add_systems(Update, take_commands.run_if(on_screen(SCREEN)).in_set(Phase::Direct));
    app.add_systems(Update, take_requests.in_set(Opening));
    app.add_plugins((publishing::plugin, chatter::plugin, screen::plugin, menu::plugin));
    app.add_plugins((invitation::plugin, result::plugin));
}

/// For the game on show.
#[derive(Message, Debug, Clone, PartialEq)]
enum LiveCommand {
    Act(Action),
    Say(Saying),
    /// Gives the seat up, here alone.
    Abandon,
}

fn act(action: Action) -> kit::Action {
    kit::Action::send(LiveCommand::Act(action))
}

fn take_requests(
    mut requests: MessageReader<ShowLive>,
    mut pick_ups: MessageReader<PickUp>,
    mut news: MessageReader<LiveNews>,
    mut online: ResMut<Online>,
    mut library: ResMut<Library>,
    mut navigation: ResMut<Navigation>,
    mut last: Local<Option<GameAddress>>,
) {
    let mut wanted = pick_ups.read().last().and_then(|_| library.bookmark(SCREEN));
    for news in news.read() {
        match &**news {
            News::Granted(at) => wanted = Some(at.clone()),
            News::LedOn { from, to } if online.on_show() == Some(from) => wanted = Some(to.clone()),
            _ => {}
        }
    }
    wanted = requests.read().last().map(|request| request.0.clone()).or(wanted);
    if wanted.is_some() {
        navigation.go(SCREEN);
    }
    match (navigation.screen() == SCREEN, online.on_show().is_some()) {
        (false, true) => online.show(None),
        (true, is_showing) if wanted.is_some() || !is_showing => {
            // Back has led here again, perhaps to a game that has been let go meanwhile.
            *last = wanted.or(last.take().filter(|at| online.game(at).is_some()));
            match &*last {
                Some(at) => library.set_bookmark(SCREEN, at),
                None => navigation.go(Screen::HOME),
            }
            online.show(last.clone());
        }
        _ => {}
    }
}

fn take_commands(
    board: Res<BoardCommands>,
    view: Res<BoardView>,
    mut online: ResMut<Online>,
    mut navigation: ResMut<Navigation>,
    calendar: Res<Calendar>,
    mut commands: MessageReader<LiveCommand>,
    mut chatter: ResMut<chatter::Chatter>,
    mut progress: ResMut<Progress>,
    mut refusals: MessageWriter<Refused>,
) {
    let commands: Vec<LiveCommand> = commands.read().cloned().collect();
    if commands.contains(&LiveCommand::Abandon) {
        online.abandon();
        return navigation.go(Screen::HOME);
    }
    let Some((game, table)) = online.shown().and_then(|game| Some((game, game.shown()?))) else { return };
    let of_board = board.iter().filter_map(|command| match command {
        BoardCommand::Move(played) if view.choices.is_some() => {
            Action::from_table(&AtTable::Move(played.clone()), table)
        }
        BoardCommand::Undo => Some(Action::TakeBack),
        _ => None,
    });
    let mut client = online.client.lock();
    for command in commands.into_iter().chain(of_board.map(LiveCommand::Act)) {
        match command {
            LiveCommand::Act(action) => match client.act(game.at(), action) {
                Err(Denial::Illegal(refusal)) => _ = refusals.write(Refused(refusal)),
                // Marking it as changed would save it after every step.
                Ok(())
                    if game.is_own_turn()
                        && progress.bypass_change_detection().note_day(calendar.today()) =>
                {
                    progress.set_changed();
                }
                _ => {}
            },
            LiveCommand::Abandon => {}
            LiveCommand::Say(saying) => {
                if !client.say(game.at(), saying) {
                    chatter.tell(phrase!("live-not-said"), online.now());
                }
            }
        }
    }
}
