//! What is on the board at the start, by the command line or the page's address, and on coming home.

use std::str::FromStr;

use bevy::prelude::*;
use fanorona_engine::{Game, Level, Position, PositionError, Rules, Side};

use crate::{
    Phase,
    inbox::{Delivery, Inbox},
    navigation::{Dialog, Navigator, Screen},
    practice::Learning,
    rules::{GameKind, GameRecord, Intent, Progress, Seat, Seeds, Session, Setup},
    settings::Settings,
    storage::Library,
};

pub(crate) fn plugin(app: &mut App) {
    let seed = app.world().resource::<Launch>().seed;
    app.insert_resource(Seeds::new(seed)).add_systems(Startup, open_first_game);
    app.add_systems(Update, set_home_board.run_if(in_state(Screen::Home)).in_set(Phase::React));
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

fn open_first_game(
    launch: Res<Launch>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    learning: Res<Learning>,
    inbox: Res<Inbox>,
    mut library: ResMut<Library>,
    mut navigator: Navigator,
) {
    if let Some(delivery) = &launch.delivery {
        inbox.post(delivery.clone());
    } else if launch.position.is_some() || launch.opponent.is_some() {
        let position = launch.position.map_or(Position::start(Rules::STANDARD), |start| start.0);
        let variant = position.variant();
        let game = Game::from_position(Rules { variant, vela: None, ..settings.rules }, position)
            .expect("a start position is checked as it is read");
        let opponent = launch.opponent.map_or(Seat::Computer(progress.next_level(variant)), |seat| seat.0);
        let setup = Setup::against(opponent, position.side_to_move(), game, GameKind::Free);
        navigator.intents.write(Intent::Start(Box::new(setup)));
        navigator.go(Screen::Play);
    } else if let Some(record) = library.current_game().filter(GameRecord::is_unfinished) {
        navigator.show(Screen::Play, record);
    } else if !learning.welcomed && library.game_ids().is_empty() {
        navigator.dialogs.open(Dialog::Welcome);
    }
}

/// Home shows the game or match that can be continued, or else the set-up of the chosen board.
fn set_home_board(
    session: Res<Session>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    next_screen: Res<NextState<Screen>>,
    mut library: ResMut<Library>,
    mut intents: MessageWriter<Intent>,
) {
    let may_be_stale = screen.is_changed() || settings.is_changed() || library.is_changed();
    if !may_be_stale || !matches!(*next_screen, NextState::Unchanged) {
        return;
    }
    let set_up = Game::new(settings.rules);
    let record = match library.current_game().filter(GameRecord::can_be_continued) {
        Some(record) if record == **session => return,
        Some(record) => record,
        None if session.kind == GameKind::Scratch && session.game == set_up => return,
        None => GameRecord::scratch(set_up, Side::White),
    };
    intents.write(Intent::Open(Box::new(record)));
}
