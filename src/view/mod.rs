//! The one view of the board. The activity on show publishes it on every frame; the board, input, sound and speech
//! read nothing else, and so know no rule and no activity.

mod board_event;
mod bowls;
mod choices;
mod computer;
mod geometry;
mod lens;
pub mod place_data;
mod player;
mod selection;
mod surroundings;
mod viewport;
mod walk;
pub mod words;
mod work_board;

use bevy::prelude::*;
use fanorona_coach::Diagram;
use fanorona_engine::{BySide, Game, Point, Points, Position, Refusal, Rules, Side, Step, Variant};
use fanorona_table::Move;

pub use self::{
    board_event::{Animating, BoardEvent, Cue, GREAT_CHAIN, NOTABLE_CHAIN},
    bowls::Bowls,
    choices::Choices,
    computer::Computer,
    geometry::*,
    lens::{EYE_DISTANCE, Lens, Orbit},
    player::{ClockFace, Player},
    selection::{Selection, StepResult},
    surroundings::{BoardLook, StoneLook, Surroundings},
    viewport::Viewport,
    walk::{Branch, Walk},
    work_board::{WorkBoard, last_turn_again},
};
use crate::base::Browse;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(BoardView::of(&Game::new(Rules::STANDARD), BoardUse::Scenery));
    app.add_message::<Refused>().add_message::<Cue>().init_resource::<BoardCommands>();
    app.init_resource::<Selection>()
        .init_resource::<Viewport>()
        .init_resource::<Animating>()
        .init_resource::<Surroundings>()
        .init_resource::<Lens>()
        .init_resource::<Orbit>();
}

#[derive(Resource, Debug, Clone)]
pub struct BoardView {
    pub variant: Variant,
    pub stones: Arrangement,
    /// The stones as a position, if a game could have them.
    pub position: Option<Position>,
    pub usage: BoardUse,
    /// The side at the bottom of the screen.
    pub near: Side,
    /// The steps of the turn under way.
    pub chain: Vec<Step>,
    /// How many stones they have taken.
    pub chain_taken: usize,
    pub last_turn: Vec<Step>,
    /// The points that the last turn emptied.
    pub last_taken: Vec<Point>,
    /// Whose turn it is, unless the game is over.
    pub to_move: Option<Side>,
    /// What may be played, if someone here is to move.
    pub choices: Option<Choices>,
    pub marks: Marks,
    pub players: BySide<Player>,
    /// For an exercise against the clock.
    pub time_left: Option<ClockFace>,
    /// What led here since the last frame. Any change that this does not explain is shown as a jump.
    pub happened: Vec<BoardEvent>,
}

impl BoardView {
    /// With [`BoardUse::Play`], the side to move may be played from here.
    pub fn of(game: &Game, usage: BoardUse) -> Self {
        let position = game.position();
        let foe = position.side_to_move().other();
        let last_turn = game.turns().last().map_or(Vec::new(), |turn| turn.steps().to_vec());
        let before = game.position_before(game.turns().len().saturating_sub(1));
        let is_empty = |&point: &Point| position.at(point).is_none();
        Self {
            variant: position.variant(),
            stones: Arrangement::of(game),
            position: Some(game.board()),
            usage,
            near: Side::White,
            chain: game.chain().to_vec(),
            chain_taken: position.stones(foe).len() - game.board().stones(foe).len(),
            last_turn,
            last_taken: before.stones(position.side_to_move()).iter().filter(is_empty).collect(),
            to_move: game.outcome().is_none().then(|| position.side_to_move()),
            choices: (usage == BoardUse::Play && game.outcome().is_none()).then(|| Choices::of(game)),
            marks: default(),
            players: default(),
            time_left: None,
            happened: Vec::new(),
        }
    }

    /// Marks this picture of the board. Traces of the last turn stay only if the picture is about that turn.
    pub fn draw(&mut self, diagram: &Diagram) {
        self.marks = diagram.into();
        if diagram.at_risk.is_empty() {
            (self.last_turn, self.last_taken) = default();
        }
    }

    pub fn stone_at(&self, point: Point) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.stones.on_board[side].contains(point))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardUse {
    /// Only to look at, from a showy angle.
    Scenery,
    Play,
    /// Choosing a point sends [`BoardCommand::Touch`], and moves no stone.
    Points,
    /// No stone can be moved, and the arrows go through the game.
    Browse,
    /// No stone can be moved, and the keys go to the buttons.
    Watch,
}

impl BoardUse {
    pub fn takes_keys(self) -> bool {
        !matches!(self, Self::Scenery | Self::Watch)
    }
}

/// Stones on a board, whether or not a game could have them.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Arrangement {
    pub on_board: BySide<Points>,
    pub beside: BySide<usize>,
}

impl Arrangement {
    /// Only the stones taken in this game lie beside the board, or in telo those yet to be placed.
    pub fn of(game: &Game) -> Self {
        let (board, variant) = (game.board(), game.rules().variant);
        let owned = |side| {
            if variant == Variant::Telo { variant.stones_per_side() } else { game.start().stones(side).len() }
        };
        let beside = BySide::from_fn(|side| owned(side).saturating_sub(board.stones(side).len()));
        Self { on_board: BySide::from_fn(|side| board.stones(side)), beside }
    }
}

/// What an activity points out on the board.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Marks {
    /// Each is the steps of one turn. The first is drawn boldest.
    pub arrows: Vec<Vec<Step>>,
    /// The first arrow is a hint, and says in words what its next step takes.
    pub is_hint: bool,
    pub in_danger: Vec<Point>,
    /// Points that the words on screen refer to.
    pub named: Vec<Point>,
    /// The steps of a turn that is wrong, or that punishes one.
    pub hurts: Vec<Step>,
    pub at_risk: Vec<Point>,
    pub to_win: Vec<Point>,
    /// The stones that the turn in `hurts` takes, where it begins as the better one does.
    pub taken_instead: Vec<Point>,
}

impl From<&Diagram> for Marks {
    fn from(diagram: &Diagram) -> Self {
        Self {
            arrows: diagram.better.iter().map(|turn| turn.steps().to_vec()).collect(),
            hurts: diagram.hurts.iter().flat_map(|turn| turn.steps()).copied().collect(),
            at_risk: diagram.at_risk.clone(),
            to_win: diagram.to_win.clone(),
            taken_instead: diagram.taken_instead.clone(),
            ..default()
        }
    }
}

/// What the player asks of the activity on show.
#[derive(Debug, Clone, PartialEq)]
pub enum BoardCommand {
    Move(Move),
    Touch(Point),
    Undo,
    Hint,
    Browse(Browse),
}

/// This frame's commands, in order. Only the activity on show reads them.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct BoardCommands(Vec<BoardCommand>);

/// The player tried something that the rules do not allow.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refused(pub Refusal);
