//! What the command line, or the page's address, asks for at the start.

use std::str::FromStr;

use bevy::prelude::*;
use fanorona_engine::{Game, Level, Position, PositionError, Rules};

use crate::{
    navigation::Screen,
    rules::{GameKind, Intent, Progress, Seat, Seeds, Setup},
    settings::Settings,
    storage::Library,
};

pub(crate) fn plugin(app: &mut App) {
    let seed = app.world().resource::<Launch>().seed;
    app.insert_resource(Seeds::new(seed)).add_systems(Startup, open_first_game);
}

#[derive(Resource, Debug, Default, Clone)]
pub struct Launch {
    pub position: Option<StartPosition>,
    pub opponent: Option<Opponent>,
    pub seed: Option<u64>,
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
            name => name.parse::<Level>().map(|level| Self(Seat::Computer(level))).map_err(|_| UnknownOpponent),
        }
    }
}

fn open_first_game(
    launch: Res<Launch>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    mut library: ResMut<Library>,
    mut intents: MessageWriter<Intent>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if launch.position.is_some() || launch.opponent.is_some() {
        let position = launch.position.map_or(Position::start(Rules::STANDARD), |start| start.0);
        let variant = position.variant();
        let game = Game::from_position(Rules { variant, vela: None, ..settings.rules }, position)
            .expect("a start position is checked as it is read");
        let opponent = launch.opponent.map_or(Seat::Computer(progress.next_level(variant)), |seat| seat.0);
        intents.write(Intent::Start(Box::new(Setup::against(opponent, position.side_to_move(), game, GameKind::Free))));
    } else if let Some(record) = library.current_game().filter(|record| record.verdict().is_none()) {
        intents.write(Intent::Open(Box::new(record)));
    } else {
        return;
    }
    screen.set(Screen::Play);
}
