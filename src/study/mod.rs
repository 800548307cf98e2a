//! Going over a game: replay, review and analysis, on a board of its own.

mod bookmark;
mod browse;
mod graph;
mod lines;
mod menu;
mod opening;
mod screen;
mod searches;
mod status;

use bevy::prelude::*;
use fanorona_coach::{Explanation, Review, TurnReview};
use fanorona_engine::{Game, Side, Turn};
use fanorona_records::{NodeId, Record};

pub use self::searches::{Evaluation, ReviewState};
use crate::{
    base::{Opening, Phase, Publishing, Screen, on_screen},
    exchange::annotated,
    rules::GameRecord,
    view::{BoardUse, BoardView, WorkBoard},
};

pub const SCREEN: Screen = Screen("Study");

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<StudyCommand>()
        .init_resource::<Evaluation>()
        .add_plugins((screen::plugin, menu::plugin));
    app.add_systems(Update, opening::take_requests.in_set(Opening));
    let searching = (searches::take_answers, searches::keep_analysing).chain().in_set(Phase::React);
    let on_show = (
        browse::take_commands.in_set(Phase::Direct),
        searching,
        (bookmark::keep, publish).in_set(Publishing),
    );
    // Each for itself: the screen can change between them.
    app.add_systems(Update, on_show.distributive_run_if(on_screen(SCREEN)));
    app.add_systems(
        Update,
        searches::cancel_all
            .run_if(resource_exists::<Study>)
            .run_if(not(on_screen(SCREEN)))
            .in_set(Phase::React),
    );
}

#[derive(Message, Debug, Clone)]
pub enum StudyCommand {
    Mode(Mode),
    StartReview,
    CancelReview,
    GoTo(NodeId),
    Play(Turn),
    NextMistake,
    /// Plays out the line that explains the mistake on the board.
    ShowLine,
    TurnBoard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Mode {
    /// The turns that were played, and no others.
    Replay,
    /// Both sides move freely, and the engine looks on.
    Analysis,
}

#[derive(Resource)]
pub struct Study {
    source: GameRecord,
    /// The source's finished turns.
    game: Game,
    record: Record,
    /// The start, and the node after each turn that was played.
    played: Vec<NodeId>,
    node: NodeId,
    mode: Mode,
    review: ReviewState,
    near: Side,
    board: WorkBoard,
    /// The board has left `node` to show an explanation's line.
    showing_line: bool,
}

impl Study {
    fn of(source: GameRecord) -> Self {
        let (record, end) = annotated(&source);
        Self {
            game: record.tree.game_at(end),
            played: [NodeId::ROOT].into_iter().chain(record.tree.path_to(end)).collect(),
            node: NodeId::ROOT,
            mode: Mode::Replay,
            review: ReviewState::None,
            near: source.near,
            board: WorkBoard::new(record.tree.game_at(NodeId::ROOT)),
            showing_line: false,
            source,
            record,
        }
    }

    /// The game as the board shows it.
    pub fn shown(&self) -> &Game {
        self.board.game()
    }

    /// How many of the game's own turns lead here, unless this is a side line.
    fn turns_played(&self) -> Option<usize> {
        self.played.iter().position(|&node| node == self.node)
    }

    pub fn finished_review(&self) -> Option<&Review> {
        match &self.review {
            ReviewState::Done(kept) => Some(&kept.review),
            ReviewState::None | ReviewState::Running { .. } => None,
        }
    }

    /// What the review says of the turn that leads to `node`.
    fn review_of(&self, node: NodeId) -> Option<&TurnReview> {
        let index = self.played.iter().position(|&played| played == node)?.checked_sub(1)?;
        self.finished_review()?.turns.get(index)
    }

    fn explanation(&self) -> Option<&Explanation> {
        Some(&self.review_of(self.node)?.mistake.as_ref()?.explanation)
    }

    fn mistakes(&self) -> Vec<usize> {
        if let ReviewState::Done(kept) = &self.review {
            kept.mistakes(self.source.lone_person())
        } else {
            Vec::new()
        }
    }

    /// The nodes that Next walks through.
    fn line_ahead(&self) -> Vec<NodeId> {
        match (self.mode, self.turns_played()) {
            (Mode::Replay, Some(turns)) => self.played[turns + 1..].to_vec(),
            _ => self.record.tree.line_after(self.node).collect(),
        }
    }
}

fn publish(mut study: ResMut<Study>, evaluation: Res<Evaluation>, mut view: ResMut<BoardView>) {
    let usage = if study.mode == Mode::Analysis { BoardUse::Play } else { BoardUse::Browse };
    *view = BoardView { near: study.near, players: study.source.players(), ..study.board.take_view(usage) };
    let chain = study.shown().chain();
    let turns = match (study.mode, study.explanation()) {
        (Mode::Analysis, _) => evaluation.best_turns(),
        (_, Some(why)) if !study.showing_line && chain.is_empty() && why.line() == why.played => {
            why.played.get(1).into_iter().collect()
        }
        _ => Vec::new(),
    };
    view.marks.arrows =
        turns.into_iter().filter_map(|turn| Some(turn.steps().strip_prefix(chain)?.to_vec())).collect();
}
