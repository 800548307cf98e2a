//! Setting up a position. Unlike a game's, it may be impossible until it is finished.

mod screen;

use bevy::prelude::*;
use fanorona_engine::{BySide, Game, Point, Points, Position, Rules, Side, Variant};
use fanorona_records::position_message;
use fanorona_table::Move;
use serde::{Deserialize, Serialize};

use crate::{
    base::{Navigation, Phase, Phrase, Publishing, Screen, Switching, on_screen},
    requests::EditRequest,
    rules::playable,
    storage::{Library, add_bookmark},
    view::{Arrangement, BoardCommand, BoardCommands, BoardUse, BoardView, Cue},
};

pub const SCREEN: Screen = Screen("Editor");

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<EditorCommand>().add_plugins(screen::plugin);
    add_bookmark(app, SCREEN, EditorBookmark::request);
    app.add_systems(Update, take_requests.in_set(Switching));
    app.add_systems(
        Update,
        (take_commands.in_set(Phase::Direct), publish.in_set(Publishing))
            .distributive_run_if(on_screen(SCREEN)),
    );
}

#[derive(Message, Debug, Clone, Copy)]
enum EditorCommand {
    Brush(Side),
    SwapMover,
    Clear,
    UsualSetUp,
}

#[derive(Resource, Debug, Clone)]
struct Draft {
    variant: Variant,
    to_move: Side,
    /// The colour that a touch places.
    brush: Side,
    /// Why the last stone was not placed.
    refusal: Option<Phrase>,
    stones: BySide<Points>,
    earlier: Vec<BySide<Points>>,
}

#[derive(Serialize, Deserialize)]
struct EditorBookmark(Variant, Side, BySide<Vec<Point>>);

impl EditorBookmark {
    fn request(self) -> EditRequest {
        let Self(variant, to_move, points) = self;
        let is_on_board = |point: &Point| variant.points().contains(*point);
        EditRequest {
            variant,
            to_move,
            stones: points.map(|points| points.into_iter().filter(is_on_board).collect()),
        }
    }
}

impl Draft {
    fn new(EditRequest { variant, to_move, stones }: EditRequest) -> Self {
        Self { variant, to_move, brush: Side::White, refusal: None, stones, earlier: Vec::new() }
    }

    fn position(&self) -> Result<Position, Phrase> {
        Position::new(self.variant, self.stones[Side::White], self.stones[Side::Black], self.to_move)
            .map_err(position_message)
    }

    /// A game from this position, or why there can be none.
    fn game(&self, rules: Rules) -> Result<Game, Phrase> {
        playable(rules, self.position()?)
    }

    fn set(&mut self, stones: BySide<Points>) {
        self.earlier.push(std::mem::replace(&mut self.stones, stones));
        self.refusal = None;
    }

    /// Places a stone of the brush's colour, or removes the one that is there.
    fn touch(&mut self, point: Point) -> Cue {
        let mut stones = self.stones.map(|stones| stones.without(point));
        let (own, most) = (self.stones[self.brush], self.variant.stones_per_side());
        if !own.contains(point) {
            if own.len() >= most {
                self.refusal = Some(phrase!("editor-full", side = self.brush, count = most));
                return Cue::Refusal;
            }
            stones[self.brush] = own.with(point);
        }
        self.set(stones);
        Cue::Step(self.brush, point)
    }
}

fn take_requests(
    mut requests: MessageReader<EditRequest>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    if let Some(&request) = requests.read().last() {
        commands.insert_resource(Draft::new(request));
        navigation.go(SCREEN);
    }
}

fn take_commands(
    board: Res<BoardCommands>,
    mut buttons: MessageReader<EditorCommand>,
    mut draft: ResMut<Draft>,
    mut cues: MessageWriter<Cue>,
) {
    for command in buttons.read() {
        match *command {
            EditorCommand::Brush(side) => draft.brush = side,
            EditorCommand::SwapMover => draft.to_move = draft.to_move.other(),
            EditorCommand::Clear => draft.set(default()),
            EditorCommand::UsualSetUp => {
                let usual =
                    EditRequest::of(Position::start(Rules { variant: draft.variant, ..Rules::STANDARD }));
                draft.set(usual.stones);
                draft.to_move = usual.to_move;
            }
        }
    }
    for command in board.iter() {
        match command {
            BoardCommand::Touch(point) => _ = cues.write(draft.touch(*point)),
            BoardCommand::Move(Move::EndTurn) => draft.brush = draft.brush.other(),
            BoardCommand::Undo => {
                (draft.stones, draft.refusal) = (draft.earlier.pop().unwrap_or(draft.stones), None)
            }
            _ => {}
        }
    }
}

fn publish(
    draft: Res<Draft>,
    navigation: Res<Navigation>,
    mut library: ResMut<Library>,
    mut view: ResMut<BoardView>,
) {
    *view = BoardView {
        stones: Arrangement { on_board: draft.stones, beside: default() },
        position: draft.position().ok(),
        to_move: Some(draft.to_move),
        ..BoardView::of(&Game::new(Rules { variant: draft.variant, ..Rules::STANDARD }), BoardUse::Points)
    };
    if draft.is_changed() || navigation.is_changed() {
        library.set_bookmark(
            SCREEN,
            &EditorBookmark(draft.variant, draft.to_move, draft.stones.map(|stones| stones.iter().collect())),
        );
    }
}
