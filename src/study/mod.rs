//! Going over a game: replay, review and analysis. The board is a scratch game, and the place in the
//! tree of turns follows from it.

mod browse;
mod searches;

use bevy::prelude::*;
use fanorona_coach::{Explanation, Review, TurnReview};
use fanorona_engine::{Game, Rules, Side};
use fanorona_records::{NodeId, Record};

pub use self::searches::{Evaluation, ReviewState};
use crate::{
    Phase,
    board::Annotations,
    exchange::annotated,
    navigation::Screen,
    rules::{GameEvent, GameRecord, Session},
    storage::Library,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<StudyCommand>().init_resource::<Study>().init_resource::<Evaluation>();
    app.add_systems(Update, browse::obey.in_set(Phase::Direct));
    let on_screen = (follow_board, searches::take_answers, searches::keep_analysing, annotate).chain();
    app.add_systems(Update, on_screen.in_set(Phase::React).run_if(in_state(Screen::Study)));
    app.add_systems(OnExit(Screen::Study), searches::cancel_all);
}

#[derive(Message, Debug, Clone)]
pub enum StudyCommand {
    Replay(Box<GameRecord>),
    Review(Box<GameRecord>),
    Analyse(Box<GameRecord>),
    /// Back to the game that was being studied.
    Return,
    Mode(Mode),
    StartReview,
    CancelReview,
    GoTo(NodeId),
    NextMistake,
    /// Plays out the line that explains the mistake on the board.
    ShowLine,
    TurnBoard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The turns that were played, and no others.
    Replay,
    /// Both sides move freely, and the engine looks on.
    Analysis,
}

#[derive(Resource)]
pub struct Study {
    pub source: GameRecord,
    pub record: Record,
    /// The start, and the node after each turn that was played.
    pub played: Vec<NodeId>,
    pub node: NodeId,
    pub mode: Mode,
    pub review: ReviewState,
    near: Side,
    /// The board has left `node` to show an explanation's line.
    showing_line: bool,
}

impl Default for Study {
    fn default() -> Self {
        Self::of(GameRecord::scratch(Game::new(Rules::STANDARD), Side::White))
    }
}

impl Study {
    fn of(source: GameRecord) -> Self {
        let (record, end) = annotated(&source);
        let played = [NodeId::ROOT].into_iter().chain(record.tree.path_to(end)).collect();
        let (near, review) = (source.near, ReviewState::None);
        Self {
            source,
            record,
            played,
            node: NodeId::ROOT,
            mode: Mode::Replay,
            review,
            near,
            showing_line: false,
        }
    }

    /// How many of the game's own turns lead here, unless this is a side line.
    pub fn turns_played(&self) -> Option<usize> {
        self.played.iter().position(|&node| node == self.node)
    }

    pub fn finished_review(&self) -> Option<&Review> {
        match &self.review {
            ReviewState::Done(review) => Some(review),
            ReviewState::None | ReviewState::Running { .. } => None,
        }
    }

    /// What the review says of the turn that leads to `node`.
    pub fn review_of(&self, node: NodeId) -> Option<&TurnReview> {
        let index = self.played.iter().position(|&played| played == node)?.checked_sub(1)?;
        self.finished_review()?.turns.get(index)
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        Some(&self.review_of(self.node)?.mistake.as_ref()?.explanation)
    }

    /// The indices of the turns worth retrying: the player's own, or both sides' in a game between others.
    pub fn mistakes(&self) -> Vec<usize> {
        let sides =
            Side::ALL.into_iter().filter(|&side| self.source.lone_person().is_none_or(|own| own == side));
        let mut indices: Vec<usize> = sides
            .flat_map(|side| self.finished_review().map(|review| review.mistakes(side)))
            .flatten()
            .collect();
        indices.sort_unstable();
        indices
    }

    /// The nodes that Next walks through.
    pub fn line_ahead(&self) -> Vec<NodeId> {
        match (self.mode, self.turns_played()) {
            (Mode::Replay, Some(turns)) => self.played[turns + 1..].to_vec(),
            _ => self.record.tree.line_after(self.node).collect(),
        }
    }
}

/// A turn that was not in the tree becomes a side line, and is kept with the game.
fn follow_board(
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    mut study: ResMut<Study>,
    mut library: ResMut<Library>,
) {
    let turn_ended = events.read().filter(|event| matches!(event, GameEvent::TurnEnded { .. })).count() > 0;
    if !turn_ended || study.showing_line || session.game.start() != study.record.tree.start() {
        return;
    }
    let Study { source, record, node, .. } = &mut *study;
    let mut grew = false;
    *node = session.game.turns().iter().fold(NodeId::ROOT, |node, turn| {
        grew |= record.tree.children(node).iter().all(|&child| record.tree.turn(child) != Some(turn));
        record.tree.add(node, turn.clone()).unwrap_or(node)
    });
    if grew {
        source.notes = fanorona_records::write([&*record]);
        library.amend_game(source, |kept| kept.notes.clone_from(&source.notes));
    }
}

fn annotate(
    study: Res<Study>,
    evaluation: Res<Evaluation>,
    session: Res<Session>,
    mut annotations: ResMut<Annotations>,
) {
    let chain = session.game.chain();
    let turns = match (study.mode, study.explanation()) {
        (Mode::Analysis, _) => evaluation.best_turns(),
        (_, Some(why)) if !study.showing_line && chain.is_empty() && why.line() == why.played => {
            why.played.get(1).into_iter().collect()
        }
        _ => Vec::new(),
    };
    let arrows =
        turns.into_iter().filter_map(|turn| Some(turn.steps().strip_prefix(chain)?.to_vec())).collect();
    annotations.set_if_neq(Annotations { arrows, ..default() });
}
