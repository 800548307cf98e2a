//! Opening a game for study, and moving through it.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::Game;
use fanorona_records::NodeId;
use fanorona_worker::Job;

use super::{Mode, ReviewState, Study, StudyCommand};
use crate::{
    ai::Thinker,
    board::Choreography,
    input::{Browse, Shortcut},
    navigation::{Navigator, Screen},
    rules::{GameKind, GameRecord, Intent, Session},
    storage::Library,
};

/// An explanation speaks of no more turns than this.
const LONGEST_LINE_SHOWN: usize = 5;

#[derive(SystemParam)]
pub(super) struct Browser<'w> {
    study: ResMut<'w, Study>,
    session: Res<'w, Session>,
    choreography: Res<'w, Choreography>,
    library: ResMut<'w, Library>,
    thinker: ResMut<'w, Thinker>,
    navigator: Navigator<'w>,
}

pub(super) fn obey(
    mut commands: MessageReader<StudyCommand>,
    mut shortcuts: MessageReader<Shortcut>,
    screen: Res<State<Screen>>,
    mut browser: Browser,
) {
    let on_show = *screen == Screen::Study && browser.navigator.dialogs.top().is_none();
    for shortcut in shortcuts.read().filter(|_| on_show) {
        match shortcut {
            Shortcut::Browse(way) => browser.browse(*way),
            Shortcut::Undo => browser.browse(Browse::Previous),
            _ => {}
        }
    }
    for command in commands.read() {
        browser.obey(command);
    }
}

impl Browser<'_> {
    fn obey(&mut self, command: &StudyCommand) {
        match command {
            StudyCommand::Replay(record) => self.open(record, Mode::Replay),
            StudyCommand::Analyse(record) => self.open(record, Mode::Analysis),
            StudyCommand::Review(record) => {
                self.open(record, Mode::Replay);
                self.obey(&StudyCommand::StartReview);
            }
            StudyCommand::Return => self.go_to(self.study.node),
            StudyCommand::Mode(mode) => self.set_mode(*mode),
            StudyCommand::StartReview => {
                if self.study.review == ReviewState::None {
                    let ticket = self.thinker.ask(Job::Review(self.study.source.game.clone()));
                    self.study.review = ReviewState::Running { ticket, percent: 0 };
                }
            }
            StudyCommand::CancelReview => self.study.review.cancel(&mut self.thinker),
            StudyCommand::GoTo(node) if self.study.played.contains(node) => self.go_to(*node),
            StudyCommand::GoTo(node) => {
                self.set_mode(Mode::Analysis);
                self.go_to(*node);
            }
            StudyCommand::NextMistake => {
                let (mistakes, here) = (self.study.mistakes(), self.study.turns_played().unwrap_or(0));
                if let Some(index) = mistakes.iter().find(|&&index| index >= here).or(mistakes.first()) {
                    self.go_to(self.study.played[index + 1]);
                }
            }
            StudyCommand::ShowLine => self.show_line(),
            StudyCommand::TurnBoard => {
                self.study.near = self.study.near.other();
                self.go_to(self.study.node);
            }
        }
    }

    fn open(&mut self, record: &GameRecord, mode: Mode) {
        self.study.review.cancel(&mut self.thinker);
        let mut source = record.clone();
        source.game.truncate(record.game.turns().len());
        *self.study = Study::of(source);
        if let Some(kept) = self.library.review(record) {
            self.study.review = ReviewState::Done(kept.review);
        }
        if mode == Mode::Analysis {
            self.study.node = self.study.played[record.game.turns().len()];
        }
        self.count_as_help();
        self.set_mode(mode);
    }

    fn set_mode(&mut self, mode: Mode) {
        self.study.mode = mode;
        let mut node = self.study.node;
        if mode == Mode::Replay {
            let path = self.study.record.tree.path_to(node);
            node = path.into_iter().rfind(|node| self.study.played.contains(node)).unwrap_or_default();
        }
        self.go_to(node);
    }

    /// Even a replay leads on to the engine.
    fn count_as_help(&mut self) {
        let source = &self.study.source;
        if source.kind == GameKind::Ladder && source.is_unfinished() {
            self.library.amend_game(source, |kept| kept.helped = true);
        }
    }

    fn go_to(&mut self, node: NodeId) {
        self.set_board(node, self.study.record.tree.game_at(node));
    }

    fn set_board(&mut self, node: NodeId, game: Game) {
        (self.study.node, self.study.showing_line) = (node, false);
        let source = &self.study.source;
        let board = GameRecord { names: source.names.clone(), ..GameRecord::scratch(game, self.study.near) };
        self.navigator.show(Screen::Study, board);
    }

    fn show_line(&mut self) {
        let (node, Some(explanation)) = (self.study.node, self.study.explanation().cloned()) else { return };
        let tree = &self.study.record.tree;
        self.set_board(node, tree.game_at(tree.parent(node).unwrap_or_default()));
        self.study.showing_line = true;
        let turns = explanation.line().iter().take(LONGEST_LINE_SHOWN).cloned();
        self.navigator.intents.write_batch(turns.map(Intent::PlayTurn));
    }

    fn browse(&mut self, way: Browse) {
        let (node, ahead) = (self.study.node, self.study.line_ahead());
        let tree = &self.study.record.tree;
        let chain = self.session.game.chain().to_vec();
        let next = ahead.first().and_then(|&next| Some((next, tree.turn(next)?.clone())));
        let next = next.filter(|(_, turn)| turn.steps().starts_with(&chain));
        let parent = tree.parent(node).unwrap_or_default();
        match (way, next) {
            (Browse::First, _) => self.go_to(NodeId::ROOT),
            (Browse::Last, _) => self.go_to(ahead.last().copied().unwrap_or(node)),
            _ if self.study.showing_line => self.go_to(node),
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
                self.navigator.intents.write(Intent::Step(turn.steps()[chain.len()]));
            }
            // Someone who is leafing through should not wait for each chain to play out.
            (_, Some((next, _))) if self.choreography.is_behind() => self.go_to(next),
            (_, Some((_, turn))) => _ = self.navigator.intents.write(Intent::PlayTurn(turn)),
            (_, None) => {}
        }
    }
}
