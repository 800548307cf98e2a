//! Opening positions of tsivy under the Standard rules, with the engine's value for their turns.
//!
//! The text has a position on each line: `position; depth; turn score reply..., turn score reply...`, best first.
//! A score is hundredths of a stone, `winN` or `lossN`. If a result is proved for the turn's player, the score ends
//! with `/` and those that are left, of `W`, `D` and `L`. Lines that start with `#` are comments.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use crate::board::{Board, Cursor, Generator, SYMMETRIES};
use crate::{Analysis, Game, Line, Position, Proved, Rules, Score, Turn};

const MARKS: [(Proved, &str); 5] = [
    (Proved::WIN, "/W"),
    (Proved::DRAW, "/D"),
    (Proved::LOSS, "/L"),
    (Proved::WIN_OR_DRAW, "/WD"),
    (Proved::DRAW_OR_LOSS, "/DL"),
];

/// The tree that `fanorona-cli tree` writes. Mirror images count too, so it also serves when Black starts.
#[derive(Clone, Debug)]
pub struct OpeningTree {
    text: Cow<'static, str>,
    /// For each board, its position and where the rest of its line lies in the text.
    entries: HashMap<Board, (Position, Range<usize>)>,
}

/// Text that is not an opening tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the opening tree is cut short, or does not start with a position")]
pub struct OpeningTreeError {
    pub line: usize,
}

impl OpeningTree {
    /// It is quick: a position's turns are read when they are asked for, and damaged ones answer nothing.
    pub fn parse(text: impl Into<Cow<'static, str>>) -> Result<OpeningTree, OpeningTreeError> {
        let (text, mut entries, mut end) = (text.into(), HashMap::new(), 0);
        for (number, line) in (1..).zip(text.split_inclusive('\n')) {
            end += line.len();
            if !line.starts_with('#') {
                let parts = if line.ends_with('\n') { line.split_once("; ") } else { None };
                let entry =
                    parts.and_then(|(position, rest)| Some((Position::parse(position, None).ok()?, rest)));
                let (position, rest) = entry.ok_or(OpeningTreeError { line: number })?;
                entries.insert(position.board(), (position, end - rest.len()..end));
            }
        }
        Ok(OpeningTree { text, entries })
    }

    /// The line of text that holds `analysis` of `position`.
    pub fn entry(position: Position, analysis: &Analysis) -> String {
        write_entry(position, analysis.depth, analysis.lines.iter().map(|line| (line, Proved::NOTHING)))
    }

    /// Its text, with more that is proved. `proved` is asked of the position after each turn, for the side then to move.
    pub fn marked(&self, proved: impl Fn(Position) -> Proved) -> String {
        let mark = |text: &str| {
            let position = Position::parse(text.split_once("; ")?.0, None).ok()?;
            let game = Game::from_position(Rules::STANDARD, position).ok()?;
            let (depth, mut lines) = self.read(&game)?;
            for (line, known) in &mut lines {
                *known = known.and(proved(reached(&game, &line.turns[0])?).reversed());
            }
            Some(write_entry(position, depth, lines.iter().map(|(line, known)| (line, *known))))
        };
        self.text.split_inclusive('\n').map(|text| mark(text).unwrap_or_else(|| text.to_owned())).collect()
    }

    /// Its positions, in no order.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> {
        self.entries.values().map(|&(position, _)| position)
    }

    /// The game's turns, best first, each with the play that answers it. Turns that leave the same position count as
    /// one. `None` outside the tree, under other rules, or in a chain.
    pub fn look_up(&self, game: &Game) -> Option<Analysis> {
        let (depth, lines) = self.read(game)?;
        Some(Analysis { depth, nodes: 0, lines: lines.into_iter().map(|(line, _)| line).collect() })
    }

    /// The same lines, each with what is proved for its player.
    pub fn look_up_proved(&self, game: &Game) -> Option<Vec<(Line, Proved)>> {
        Some(self.read(game)?.1)
    }

    fn read(&self, game: &Game) -> Option<(u32, Vec<(Line, Proved)>)> {
        if game.rules() != Rules::STANDARD || !game.chain().is_empty() || game.outcome().is_some() {
            return None;
        }
        let board = game.position().board();
        let (symmetry, (position, range)) = (0..SYMMETRIES)
            .find_map(|symmetry| Some((symmetry, self.entries.get(&board.mirrored(symmetry))?)))?;
        let (depth, lines) = self.text[range.clone()].trim_end().split_once("; ")?;
        // With another count of quiet turns, the 25-turn rule could give another result.
        let is_proved = position.quiet_turns() == game.position().quiet_turns();
        let read = |text| {
            let (line, proved) = read_line(text, *position, symmetry)?;
            Some((line, if is_proved { proved } else { Proved::NOTHING }))
        };
        Some((depth.parse().ok()?, lines.split(", ").map(read).collect::<Option<_>>()?))
    }

    /// The same for one legal turn.
    pub fn look_up_turn(&self, game: &Game, turn: &Turn) -> Option<Line> {
        let wanted = reached(game, turn)?;
        let mut line = self
            .look_up(game)?
            .lines
            .into_iter()
            .find(|line| reached(game, &line.turns[0]) == Some(wanted))?;
        line.turns[0] = turn.clone();
        Some(line)
    }
}

fn reached(game: &Game, turn: &Turn) -> Option<Position> {
    let mut game = game.clone();
    game.play_turn(turn).ok().map(|()| game.position())
}

fn write_entry<'a>(
    position: Position,
    depth: u32,
    lines: impl Iterator<Item = (&'a Line, Proved)>,
) -> String {
    let written = |(line, proved): (&Line, Proved)| {
        let mut words: Vec<_> = line.turns.iter().map(Turn::to_string).collect();
        let score = match line.score {
            Score::Stones(hundredths) => hundredths.to_string(),
            Score::Win(turns) => format!("win{turns}"),
            Score::Loss(turns) => format!("loss{turns}"),
        };
        let mark = MARKS.iter().find(|mark| mark.0 == proved).map_or("", |mark| mark.1);
        words.insert(words.len().min(1), score + mark);
        words.join(" ")
    };
    format!("{position}; {depth}; {}\n", lines.map(written).collect::<Vec<_>>().join(", "))
}

/// Reads a line that starts at `position`, and gives its mirror image.
fn read_line(text: &str, position: Position, symmetry: usize) -> Option<(Line, Proved)> {
    let mut words = text.split(' ');
    let (first, score) = (words.next()?, words.next()?);
    let marked = MARKS.iter().find_map(|&(proved, mark)| Some((score.strip_suffix(mark)?, proved)));
    let (score, proved) = marked.unwrap_or((score, Proved::NOTHING));
    let score = match (score.strip_prefix("win"), score.strip_prefix("loss")) {
        (Some(turns), _) => Score::Win(turns.parse().ok()?),
        (_, Some(turns)) => Score::Loss(turns.parse().ok()?),
        _ => Score::Stones(score.parse().ok()?),
    };
    let mut game = Game::from_position(Rules::STANDARD, position).ok()?;
    let mirrored = |word: &str| {
        let before = game.position();
        game.play_turn(&word.parse().ok()?).ok()?;
        Cursor::new(Generator::new(Rules::STANDARD), before.board().mirrored(symmetry), before.side_to_move())
            .turn_to(&[], game.position().board().mirrored(symmetry))
    };
    Some((
        Line { score, turns: [first].into_iter().chain(words).map(mirrored).collect::<Option<_>>()? },
        proved,
    ))
}
