//! Moving through a game that is being studied.

use bevy::prelude::*;
use fanorona_engine::{Game, Refusal};
use fanorona_records::NodeId;
use fanorona_table::Move;
use fanorona_worker::Job;

use super::{Mode, REVIEW_END, ReviewState, Study, StudyCommand};
use crate::{
    ai::Thinker,
    base::{Browse, Navigation},
    board::Choreography,
    exchange::joined_notes,
    rules::Amendment,
    storage::Games,
    view::{BoardCommand, BoardCommands, Refused, WorkBoard},
};

pub(super) fn take_commands(
    board: Res<BoardCommands>,
    mut buttons: MessageReader<StudyCommand>,
    choreography: Res<Choreography>,
    mut study: ResMut<Study>,
    mut thinker: ResMut<Thinker>,
    mut games: Games,
    mut navigation: ResMut<Navigation>,
    mut refusals: MessageWriter<Refused>,
) {
    // A turn that was not in the tree becomes a side line, and is kept with the game.
    let mut play = |study: &mut Study, played: &Move| match study.play(played) {
        Ok(true) => {
            study.source.notes = fanorona_records::write([&study.record]);
            // Another tab may have added side lines too.
            let joined =
                games.library.game(study.source.id).and_then(|kept| joined_notes(&study.source, &kept));
            games.amend(&study.source, Amendment::Notes(joined.unwrap_or(study.source.notes.clone())));
        }
        Ok(false) => {}
        Err(refusal) => _ = refusals.write(Refused(refusal)),
    };
    for command in board.iter() {
        match command {
            BoardCommand::Move(played) if study.mode == Mode::Analysis => play(&mut study, played),
            BoardCommand::Browse(way) => study.browse(*way, choreography.is_behind()),
            BoardCommand::Undo => study.browse(Browse::Previous, false),
            _ => {}
        }
    }
    for command in buttons.read() {
        match command {
            StudyCommand::Mode(mode) => study.set_mode(*mode),
            StudyCommand::StartReview => study.start_review(&mut thinker),
            StudyCommand::CancelReview => study.review.cancel(&mut thinker),
            StudyCommand::GoTo(node) => {
                if !study.played.contains(node) {
                    study.mode = Mode::Analysis;
                }
                study.go_to(*node);
            }
            StudyCommand::Play(turn) => play(&mut study, &Move::Turn(turn.clone())),
            StudyCommand::NextMistake => study.go_to_next_mistake(),
            StudyCommand::KeyMoment(place) if study.go_to_key_moment(*place) => {}
            StudyCommand::KeyMoment(_) => navigation.open(REVIEW_END),
            StudyCommand::LookAt(index) => study.look_at(*index, None),
            StudyCommand::EveryTurn => study.set_mode(Mode::Replay),
            StudyCommand::ShowLine => study.start_walk(),
            StudyCommand::TurnBoard => study.near = study.near.other(),
        }
    }
}

impl Study {
    pub(super) fn start_review(&mut self, thinker: &mut Thinker) {
        if self.review == ReviewState::None {
            self.review =
                ReviewState::Running { id: thinker.ask(Job::Review(self.game.clone())), percent: 0 };
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        let path = self.record.tree.path_to(self.node);
        self.go_to(
            path.into_iter()
                .rfind(|node| mode == Mode::Analysis || self.played.contains(node))
                .unwrap_or_default(),
        );
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        self.set_board(node, self.record.tree.game_at(node));
    }

    pub(super) fn set_board(&mut self, node: NodeId, game: Game) {
        (self.board, self.moment, self.walk) = (WorkBoard::new(game), None, None);
        self.set_node(node);
    }

    pub(super) fn set_node(&mut self, node: NodeId) {
        self.node = node;
        self.illustration =
            self.index_of(node).and_then(|index| self.finished_review()?.illustrate(&self.game, index));
    }

    /// Says whether the tree has grown.
    fn play(&mut self, played: &Move) -> Result<bool, Refusal> {
        self.board.play(played)?;
        let (game, tree) = (self.board.game(), &mut self.record.tree);
        let Some(turn) = game.turns().last().filter(|_| game.chain().is_empty()) else { return Ok(false) };
        let is_new = tree.children(self.node).iter().all(|&child| tree.turn(child) != Some(turn));
        let node = tree.add(self.node, turn.clone())?;
        self.set_node(node);
        Ok(is_new)
    }

    fn go_to_next_mistake(&mut self) {
        if let Some(index) = self.next_mistake() {
            self.go_to(self.played[index + 1]);
        }
    }

    fn browse(&mut self, way: Browse, stones_are_behind: bool) {
        if let Some(walk) = self.walk.take() {
            self.walk = walk.browsed(way);
            return self.board = WorkBoard::new(self.board.game().clone());
        }
        if self.moment.is_some() {
            self.go_to(self.node);
        }
        let (node, ahead, tree) = (self.node, self.line_ahead(), &self.record.tree);
        let chain = self.shown().chain().to_vec();
        let next = ahead.first().and_then(|&next| Some((next, tree.turn(next)?.clone())));
        let next = next.filter(|(_, turn)| turn.steps().starts_with(&chain));
        let parent = tree.parent(node).unwrap_or_default();
        match (way, next) {
            (Browse::First, _) => self.go_to(NodeId::ROOT),
            (Browse::Last, _) => self.go_to(ahead.last().copied().unwrap_or(node)),
            (Browse::Previous, _) => self.go_to(if chain.is_empty() { parent } else { node }),
            (Browse::StepBack, _) => {
                let whole_turn = tree.turn(node).map_or(&[][..], |turn| turn.steps());
                let (from, steps) = if chain.is_empty() { (parent, whole_turn) } else { (node, &chain[..]) };
                let mut game = tree.game_at(from);
                if steps[..steps.len().saturating_sub(1)].iter().all(|&step| game.play_step(step).is_ok()) {
                    self.set_board(from, game);
                }
            }
            (Browse::StepOn, Some((_, turn))) if chain.len() + 1 < turn.steps().len() => {
                self.play(&Move::Step(turn.steps()[chain.len()])).expect("the tree holds only legal turns");
            }
            // Someone who is leafing through should not wait for each chain to play out.
            (_, Some((next, _))) if stones_are_behind => self.go_to(next),
            (_, Some((_, turn))) => {
                _ = self.play(&Move::Turn(turn)).expect("the tree holds only legal turns")
            }
            (_, None) => {}
        }
    }
}
