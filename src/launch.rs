//! What is on the board at the start, by the command line or the page's address.

use std::str::FromStr;

use bevy::prelude::*;
use fanorona_engine::{BySide, Game, Level, Position, PositionError, Rules};
use fanorona_table::{Seat, Table};

use crate::{
    base::{Delivery, Inbox, Navigation, Notice, Seeds, Settings},
    requests::PlayRequest,
    rules::{Entrance, GameKind, GameRecord, Intent, Progress, playable},
    screens::WELCOME,
    storage::{Learning, Library, OpenBookmark},
};

pub(crate) fn plugin(app: &mut App) {
    let seed = app.world().resource::<Launch>().seed;
    app.insert_resource(Seeds::new(seed)).add_systems(Startup, open_first_screen);
}

#[derive(Resource, Debug, Default, Clone)]
pub struct Launch {
    pub position: Option<StartPosition>,
    pub opponent: Option<Opponent>,
    pub seed: Option<u64>,
    /// A record or link, already checked.
    pub delivery: Option<Delivery>,
    /// Logs where every point and button is, for scripts that drive the real window.
    pub trace_layout: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct StartPosition(pub Position);

impl FromStr for StartPosition {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let position = Position::parse(text, None)?;
        Game::from_position(Rules { variant: position.variant(), ..Rules::STANDARD }, position)?;
        Ok(Self(position))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Opponent(pub Seat);

#[derive(Debug, thiserror::Error)]
#[error("expected novice, apprentice, player, expert, master, sovereign or human")]
pub struct UnknownOpponent;

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_lowercase().as_str() {
            "human" => Ok(Self(Seat::Person)),
            name => {
                name.parse::<Level>().map(|level| Self(Seat::Computer(level))).map_err(|_| UnknownOpponent)
            }
        }
    }
}

fn open_first_screen(
    launch: Res<Launch>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    learning: Res<Learning>,
    inbox: Res<Inbox>,
    mut library: ResMut<Library>,
    mut navigation: ResMut<Navigation>,
    mut play: MessageWriter<PlayRequest>,
    mut intents: MessageWriter<Intent>,
    mut bookmark: MessageWriter<OpenBookmark>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(delivery) = &launch.delivery {
        return inbox.post(delivery.clone());
    }
    if launch.position.is_some() || launch.opponent.is_some() {
        let position = launch.position.map_or(Position::start(Rules::STANDARD), |start| start.0);
        let opponent =
            launch.opponent.map_or(Seat::Computer(progress.next_level(position.variant())), |seat| seat.0);
        match playable(Rules { vela: None, ..settings.rules }, position) {
            Ok(game) => {
                let table =
                    Table::new(BySide::seen_by(position.side_to_move(), Seat::Person, opponent), game);
                play.write(PlayRequest::Begin(Box::new(GameRecord::new(GameKind::Free, table, 0))));
                return;
            }
            Err(cause) => _ = notices.write(Notice(phrase!("import-refused", cause = cause))),
        }
    }
    let has_bookmark = library.bookmarked_screen().is_some();
    bookmark.write(OpenBookmark);
    match library.current_game().filter(GameRecord::can_be_continued).map(Box::new) {
        Some(record) if record.is_unfinished() && !has_bookmark => {
            _ = play.write(PlayRequest::Resume(record))
        }
        Some(record) => _ = intents.write(Intent::Open(record, Entrance::Resumed)),
        None if !learning.welcomed && !has_bookmark && library.game_ids().is_empty() => {
            navigation.open(WELCOME)
        }
        None => {}
    }
}
