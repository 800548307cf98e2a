//! Checking one game's turns and building its tree.

use std::mem::{replace, take};

use fanorona_engine::{Ending, Game, Refusal, Turn};

use super::{MAX_DEPTH, append};
use crate::{BadTurn, GameResult, Mark, MoveTree, NodeId, RecordError, Warning};

/// One game walks the whole tree, a turn back at each `(` and forward again at its `)`, so the work is linear.
pub struct Moves {
    tree: MoveTree,
    game: Game,
    node: NodeId,
    side_lines: Vec<SideLine>,
    /// How many of `side_lines` enclose the one being left out.
    skipping_from: Option<usize>,
    /// Said in a side line before its first turn.
    early_comment: String,
    /// The main line has gone on past a draw, and nothing more is kept.
    is_cut: bool,
    /// Another start that the record may mean, tried if a turn is not legal from the first.
    other_start: Option<Game>,
}

struct SideLine {
    line: usize,
    bracket: char,
    /// Where reading goes on after it, and the number of turns up to there.
    resume: (NodeId, usize),
    first_node: NodeId,
}

impl Moves {
    pub fn new(game: Game) -> Moves {
        Moves {
            tree: MoveTree::new(&game),
            game,
            node: NodeId::ROOT,
            side_lines: Vec::new(),
            skipping_from: None,
            early_comment: String::new(),
            is_cut: false,
            other_start: None,
        }
    }

    pub fn or_from(self, other_start: Game) -> Moves {
        Moves { other_start: Some(other_start), ..self }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// By a rule that other programs set differently, or lack.
    pub fn is_drawn(&self) -> bool {
        self.game.outcome().is_some_and(|end| matches!(end.reason, Ending::Repetition | Ending::NoCaptures))
    }

    pub fn in_side_line(&self) -> bool {
        !self.side_lines.is_empty()
    }

    pub fn is_past_move_one(&self) -> bool {
        !self.in_side_line() && self.game.position().move_number() > self.game.start().move_number()
    }

    pub fn turn(&mut self, line: usize, text: &str) -> Result<Option<Warning>, RecordError> {
        if self.skipping_from.is_some() {
            return Ok(None);
        }
        if self.is_drawn() && !self.in_side_line() && text.parse::<Turn>().is_ok() {
            let turn = BadTurn::new(line, self.game.position(), text, Refusal::GameOver.into());
            return Ok((!replace(&mut self.is_cut, true)).then_some(Warning::PastDraw(turn)));
        }
        self.choose_start(text);
        let played =
            self.game.parse_turn(text).and_then(|turn| Ok(self.game.play_turn(&turn).map(|()| turn)?));
        let bad_turn = match played {
            Ok(turn) => {
                self.node = self.tree.push(self.node, turn);
                *self.tree.comment_mut(self.node) = take(&mut self.early_comment);
                return Ok(None);
            }
            Err(cause) => BadTurn::new(line, self.game.position(), text, cause),
        };
        match self.side_lines.last() {
            Some(side_line) => {
                self.tree.drop_from(side_line.first_node);
                self.skipping_from = Some(self.side_lines.len() - 1);
                Ok(Some(Warning::SideLine(bad_turn)))
            }
            None if text.contains(char::REPLACEMENT_CHARACTER) => Err(RecordError::NotText { line }),
            None => Err(bad_turn.into()),
        }
    }

    fn choose_start(&mut self, next_turn: &str) {
        if self.other_start.is_some()
            && self.game.parse_turn(next_turn).is_err()
            && let Some(mut other) = self.other_start.take()
            && self.game.turns().iter().all(|turn| other.play_turn(turn).is_ok())
            && other.parse_turn(next_turn).is_ok()
        {
            self.tree.move_start(other.start());
            self.game = other;
        }
    }

    pub fn open(&mut self, line: usize, bracket: char) -> Result<Option<Warning>, RecordError> {
        let depth = self.side_lines.len();
        if depth == MAX_DEPTH {
            return Err(RecordError::TooDeep { line });
        }
        self.other_start = None;
        let follows_a_turn = self.has_turn();
        let resume = (self.node, self.game.turns().len());
        self.side_lines.push(SideLine { line, bracket, resume, first_node: self.tree.next_id() });
        if self.skipping_from.is_some() {
            return Ok(None);
        }
        if !follows_a_turn || self.is_cut {
            self.skipping_from = Some(depth);
            return Ok((!self.is_cut).then_some(Warning::StraySideLine { line }));
        }
        self.node = self.tree.parent(self.node).unwrap_or(NodeId::ROOT);
        self.game.truncate(resume.1 - 1);
        Ok(None)
    }

    pub fn close(&mut self, line: usize, bracket: char) -> Result<(), RecordError> {
        let side_line = self.side_lines.pop().ok_or(RecordError::Unopened { line, bracket })?;
        if self.skipping_from.is_some_and(|depth| depth < self.side_lines.len()) {
            return Ok(());
        }
        self.skipping_from = None;
        self.early_comment.clear();
        let (node, turn_count) = side_line.resume;
        self.node = node;
        if let Some(turn) = self.tree.turn(node) {
            self.game.truncate(turn_count - 1);
            self.game.play_turn(turn).expect("it was played here before");
        }
        Ok(())
    }

    pub fn comment(&mut self, text: &str) {
        match self.skipping_from {
            Some(_) => {}
            None if self.is_cut => {}
            None if self.has_turn() => append(self.tree.comment_mut(self.node), text),
            None => append(&mut self.early_comment, text),
        }
    }

    pub fn mark(&mut self, mark: Mark) {
        if self.skipping_from.is_none() && !self.is_cut && self.has_turn() {
            self.tree.set_mark(self.node, Some(mark));
        }
    }

    /// The tree, and the result on the board at the end of its main line.
    pub fn finish(self) -> Result<(MoveTree, GameResult), RecordError> {
        match self.side_lines.last() {
            Some(&SideLine { line, bracket, .. }) => Err(RecordError::Unclosed { line, bracket }),
            None => Ok((self.tree, self.game.outcome().into())),
        }
    }

    /// Whether the line being read has had a turn yet.
    fn has_turn(&self) -> bool {
        self.game.turns().len() >= self.side_lines.last().map_or(1, |side_line| side_line.resume.1)
    }
}
