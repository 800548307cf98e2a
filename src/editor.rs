//! The position being set up. Unlike a game's, it may be impossible until it is finished.

use bevy::prelude::*;
use fanorona_engine::{Game, Point, Points, Position, Rules, Side, Variant};
use fanorona_records::position_message;

use crate::{
    Phase,
    board::{Arrangement, Choreography},
    input::{PointTouched, Shortcut},
    locale::Phrase,
    navigation::{Navigator, Screen},
    phrase,
    rules::{GameRecord, Session},
    sound::Cue,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<EditorCommand>().init_resource::<Draft>();
    app.add_systems(Update, edit.in_set(Phase::Direct));
    app.add_systems(Update, show_draft.after(Phase::Show).run_if(in_state(Screen::Editor)));
    app.add_systems(OnExit(Screen::Editor), show_game_again);
}

#[derive(Message, Debug, Clone, Copy)]
pub enum EditorCommand {
    Open(Position),
    Brush(Side),
    SwapMover,
    Clear,
}

#[derive(Resource, Debug, Clone)]
pub struct Draft {
    pub variant: Variant,
    pub to_move: Side,
    /// The colour that a touch places.
    pub brush: Side,
    /// Why the last stone was not placed.
    pub refusal: Option<Phrase>,
    stones: [Points; 2],
    earlier: Vec<[Points; 2]>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(Position::start(Rules::STANDARD))
    }
}

impl Draft {
    fn of(position: Position) -> Self {
        let (variant, to_move) = (position.variant(), position.side_to_move());
        let stones = Side::ALL.map(|side| position.stones(side));
        Self { variant, to_move, brush: Side::White, refusal: None, stones, earlier: Vec::new() }
    }

    /// A game from this position, or why there can be none.
    pub fn game(&self, rules: Rules) -> Result<Game, Phrase> {
        let [white, black] = self.stones;
        let game = Position::new(self.variant, white, black, self.to_move)
            .and_then(|position| Game::from_position(Rules { variant: self.variant, ..rules }, position))
            .map_err(position_message)?;
        match game.outcome() {
            Some(outcome) => {
                Err(phrase!("editor-over", cause = crate::locale::ending(outcome, self.to_move)))
            }
            None => Ok(game),
        }
    }

    fn set(&mut self, stones: [Points; 2]) {
        self.earlier.push(std::mem::replace(&mut self.stones, stones));
        self.refusal = None;
    }

    /// Places a stone of the brush's colour, or removes the one that is there.
    fn touch(&mut self, point: Point) -> Cue {
        let mut stones = self.stones.map(|stones| stones.without(point));
        let (own, most) = (self.stones[self.brush as usize], self.variant.stones_per_side());
        if !own.contains(point) {
            if own.len() == most {
                self.refusal = Some(phrase!("editor-full", side = self.brush, count = most));
                return Cue::Refusal;
            }
            stones[self.brush as usize] = own.with(point);
        }
        self.set(stones);
        Cue::Step
    }
}

fn edit(
    mut commands: MessageReader<EditorCommand>,
    mut touches: MessageReader<PointTouched>,
    mut shortcuts: MessageReader<Shortcut>,
    screen: Res<State<Screen>>,
    mut draft: ResMut<Draft>,
    mut navigator: Navigator,
    mut cues: MessageWriter<Cue>,
) {
    for command in commands.read() {
        match *command {
            EditorCommand::Open(position) => {
                *draft = Draft::of(position);
                let board = Game::new(Rules { variant: draft.variant, ..Rules::STANDARD });
                navigator.show(Screen::Editor, GameRecord::scratch(board, Side::White));
            }
            EditorCommand::Brush(side) => draft.brush = side,
            EditorCommand::SwapMover => draft.to_move = draft.to_move.other(),
            EditorCommand::Clear => draft.set(default()),
        }
    }
    for &PointTouched(point) in touches.read() {
        cues.write(draft.touch(point));
    }
    for shortcut in
        shortcuts.read().filter(|_| *screen == Screen::Editor && navigator.dialogs.top().is_none())
    {
        match shortcut {
            Shortcut::EndTurn => draft.brush = draft.brush.other(),
            Shortcut::Undo => draft.stones = draft.earlier.pop().unwrap_or(draft.stones),
            _ => {}
        }
    }
}

fn show_draft(
    draft: Res<Draft>,
    screen: Res<State<Screen>>,
    next_screen: Res<NextState<Screen>>,
    mut choreography: ResMut<Choreography>,
) {
    if (draft.is_changed() || screen.is_changed()) && matches!(*next_screen, NextState::Unchanged) {
        choreography.show(Arrangement { stones: draft.stones, beside: [0; 2] });
    }
}

fn show_game_again(session: Res<Session>, mut choreography: ResMut<Choreography>) {
    choreography.show(Arrangement::of(session.game.board(), session.game.start()));
}
