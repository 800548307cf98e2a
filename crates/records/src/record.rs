//! One game with its tags, notes and result.

use std::fmt;

use fanorona_engine::{Game, Outcome, Side};

use crate::setup::is_setup_tag;
use crate::{MoveTree, NodeId};

/// A game as a record keeps it.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) tags: Vec<(String, String)>,
    /// The `Vela` tag as it was read. Another program knows only `Blancs` and `Noirs`.
    pub(crate) vela: Option<(Side, String)>,
    pub tree: MoveTree,
    /// May be decided where the board is not: a resignation, an agreed draw or a loss on time.
    pub result: GameResult,
}

/// Displays as `1-0`, `0-1`, `1/2-1/2` or `*`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameResult {
    Win(Side),
    Draw,
    #[default]
    Unfinished,
}

impl Record {
    /// The game's finished turns, with the result that the board shows.
    pub fn new(game: &Game) -> Record {
        Record::from_tree(MoveTree::new(game))
    }

    pub fn from_tree(tree: MoveTree) -> Record {
        let result = tree.game_at(tree.line_end(NodeId::ROOT)).outcome().into();
        Record { tags: Vec::new(), vela: None, tree, result }
    }

    /// The main line, replayed.
    pub fn game(&self) -> Game {
        self.tree.game_at(self.tree.line_end(NodeId::ROOT))
    }

    /// Names and values in their order, less those that hold the rules, the start and the result.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of one of [`tags`](Self::tags), whatever the letter case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Replaces a tag or adds it last. A tag is one line, so line breaks in `value` become spaces.
    ///
    /// The tags for the rules, the start and the result are written from the game, and cannot be set.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        if is_setup_tag(name) {
            return;
        }
        let value = value.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name.to_owned(), value)),
        }
    }

    #[must_use]
    pub fn with_tag(mut self, name: &str, value: &str) -> Record {
        self.set_tag(name, value);
        self
    }
}

impl GameResult {
    /// Reads text whose dashes are already plain and whose spaces are gone.
    pub(crate) fn parse(text: &str) -> Option<GameResult> {
        Some(match text {
            "1-0" | "1:0" => GameResult::Win(Side::White),
            "0-1" | "0:1" => GameResult::Win(Side::Black),
            "1/2-1/2" | "½-½" | "½:½" | "1/2" | "½" | "0.5-0.5" => GameResult::Draw,
            "*" => GameResult::Unfinished,
            _ => return None,
        })
    }
}

impl From<Option<Outcome>> for GameResult {
    fn from(outcome: Option<Outcome>) -> GameResult {
        outcome.map_or(GameResult::Unfinished, |over| over.winner.map_or(GameResult::Draw, GameResult::Win))
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            GameResult::Win(Side::White) => "1-0",
            GameResult::Win(Side::Black) => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::Unfinished => "*",
        })
    }
}
