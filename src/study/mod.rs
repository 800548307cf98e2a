//! Going over a game: replay, review and analysis, on a board of its own.

mod bookmark;
mod browse;
mod graph;
mod lines;
mod menu;
mod moment;
mod moment_screen;
mod report;
mod screen;
mod searches;
mod starting;
mod status;

use std::{collections::BTreeMap, convert::identity};

use bevy::prelude::*;
use fanorona_coach::{Departure, Fault, Grade, Highlight, Illustration, Review};
use fanorona_engine::{Game, Side, Turn};
use fanorona_records::{NodeId, Record};

use self::moment::Moment;
pub use self::{
    report::{REPORT, REVIEW_END},
    searches::{Evaluation, ReviewState},
};
use crate::{
    base::{Navigation, Phase, Publishing, Screen, Switching, on_screen},
    exchange::annotated,
    rules::GameRecord,
    storage::{KeptReview, add_bookmark},
    view::{BoardEvent, BoardUse, BoardView, Walk, WorkBoard},
};

pub const SCREEN: Screen = Screen("Study");

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<StudyCommand>().init_resource::<Evaluation>().add_plugins((
        screen::plugin,
        menu::plugin,
        report::plugin,
    ));
    add_bookmark(app, SCREEN, identity::<bookmark::StudyBookmark>);
    app.add_systems(Update, starting::take_requests.in_set(Switching));
    let searching = (searches::take_answers, searches::keep_analysing, searches::find_departure)
        .chain()
        .in_set(Phase::React);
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
    /// The one at this place among them, or past the last the review's end.
    KeyMoment(usize),
    /// The turn with this index.
    LookAt(usize),
    /// Leaves a moment for the whole game.
    EveryTurn,
    /// Steps through the lines that explain the turn on show.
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
    /// What was wrong with the turn that leads to `node`.
    illustration: Option<Illustration>,
    moment: Option<Moment>,
    walk: Option<Walk>,
    // For the report.
    key_moments: Vec<usize>,
    highlight: Option<Highlight>,
    costs: BTreeMap<Fault, u32>,
    departure: Option<Departure>,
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
            illustration: None,
            moment: None,
            walk: None,
            key_moments: Vec::new(),
            highlight: None,
            costs: BTreeMap::new(),
            departure: None,
            source,
            record,
        }
    }

    /// The game as the board shows it.
    pub fn shown(&self) -> &Game {
        self.walk.as_ref().map_or(self.board.game(), Walk::game)
    }

    /// How many of the game's own turns lead here, unless this is a side line.
    fn turns_played(&self) -> Option<usize> {
        self.played.iter().position(|&node| node == self.node)
    }

    /// The number that the turn with this index has in the list of moves.
    fn turn_number(&self, index: usize) -> usize {
        self.game.position_before(index).move_number() as usize
    }

    fn kept_review(&self) -> Option<&KeptReview> {
        if let ReviewState::Done(kept) = &self.review { Some(kept) } else { None }
    }

    pub fn finished_review(&self) -> Option<&Review> {
        Some(&self.kept_review()?.review)
    }

    /// The index of the turn that leads to `node`, if that was played.
    fn index_of(&self, node: NodeId) -> Option<usize> {
        self.played.iter().position(|&played| played == node)?.checked_sub(1)
    }

    fn grade_of(&self, node: NodeId) -> Option<Grade> {
        self.finished_review()?.grade(self.index_of(node)?)
    }

    /// The index of the next marked turn: the player's own, or either side's in a game between others.
    fn next_mistake(&self) -> Option<usize> {
        let marked = self.finished_review()?.marked(self.source.lone_person());
        marked.into_iter().find(|&index| index >= self.turns_played().unwrap_or(0))
    }

    /// The nodes that Next walks through.
    fn line_ahead(&self) -> Vec<NodeId> {
        match (self.mode, self.turns_played()) {
            (Mode::Replay, Some(turns)) => self.played[turns + 1..].to_vec(),
            _ => self.record.tree.line_after(self.node).collect(),
        }
    }
}

fn publish(
    mut study: ResMut<Study>,
    evaluation: Res<Evaluation>,
    navigation: Res<Navigation>,
    mut view: ResMut<BoardView>,
    mut had_report: Local<bool>,
) {
    let has_report = navigation.is_open(REPORT);
    *view = match study.mode {
        _ if has_report => report::view(&study),
        Mode::Replay => study.take_marked_view(),
        Mode::Analysis => {
            let mut view = study.board.take_view(BoardUse::Play);
            let rest = |turn: &Turn| Some(turn.steps().strip_prefix(&view.chain[..])?.to_vec());
            view.marks.arrows = evaluation.best_turns().into_iter().filter_map(rest).collect();
            view
        }
    };
    // The stones stand as the report had them, so they cannot act out what has happened since.
    if std::mem::replace(&mut *had_report, has_report) && !has_report {
        view.happened = vec![BoardEvent::Jumped(view.stones)];
    }
    (view.near, view.players) = (study.near, study.source.players());
}
