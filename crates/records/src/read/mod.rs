//! Reading records: bytes to text, text to tokens, tokens to games.

mod lexer;
mod moves;
mod tag;
mod title;
mod words;

use std::mem::take;

use lexer::{Lexer, Token};
use moves::Moves;
pub(crate) use tag::{DOUBLE_QUOTES, after_bracket};
use title::Place;
pub(crate) use words::squeezed;

use crate::setup::Header;
use crate::{GameResult, NodeId, Record, RecordError, Warning};

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_GAMES: usize = 100_000;
/// Side lines within side lines.
pub const MAX_DEPTH: usize = 100;
pub const MAX_WARNINGS: usize = 100;

/// What a file holds.
#[derive(Clone, Debug, Default)]
pub struct Import {
    /// At least one.
    pub records: Vec<Record>,
    /// The first [`MAX_WARNINGS`].
    pub warnings: Vec<Warning>,
}

/// Reads every game of an `.fgn` file, checking each turn. One bad game refuses the file.
pub fn read(bytes: &[u8]) -> Result<Import, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    // Some programs pad the end of a file with zeros.
    let text = text.trim_end_matches('\0');
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let line_of = |c| Some(1 + text[..text.find(c)?].matches('\n').count());
    if let Some(line) = line_of('\0') {
        return Err(RecordError::NotText { line });
    }
    let mut reader = Reader::default();
    if let Some(line) = line_of(char::REPLACEMENT_CHARACTER).filter(|_| has_bad_bytes) {
        reader.warn(Warning::LostLetters { line });
    }
    let mut lexer = Lexer::new(&text);
    while let Some((line, token)) = lexer.next(reader.place())? {
        reader.take(line, token)?;
    }
    reader.finish(None)?;
    if reader.import.records.is_empty() { Err(RecordError::NoGame) } else { Ok(reader.import) }
}

#[derive(Default)]
struct Reader {
    import: Import,
    header: Header,
    /// Comments met before the game's first turn.
    preface: String,
    /// Present once the tags are over.
    moves: Option<Moves>,
}

impl Reader {
    fn place(&self) -> Place {
        match self.moves {
            Some(_) => Place::AmongTurns,
            None if self.header.is_empty() => Place::BetweenGames,
            None => Place::AfterTags,
        }
    }

    fn take(&mut self, line: usize, token: Token) -> Result<(), RecordError> {
        let in_side_line = self.moves.as_ref().is_some_and(Moves::in_side_line);
        match token {
            Token::Tag(name, value) => {
                if self.moves.is_some() {
                    self.finish(None)?;
                }
                self.header.add(line, name, value)?;
            }
            Token::Result(_) if in_side_line => {}
            Token::Result(result) => self.finish(Some((line, result)))?,
            Token::FreshStart if self.moves.as_ref().is_some_and(Moves::is_past_move_one) => {
                self.finish(None)?
            }
            Token::FreshStart => {}
            Token::Comment(text) => match &mut self.moves {
                Some(moves) => moves.comment(&text),
                None => append(&mut self.preface, &text),
            },
            Token::Mark(mark) => self.moves.iter_mut().for_each(|moves| moves.mark(mark)),
            Token::Open(bracket) => {
                let warning = self.moves()?.open(line, bracket)?;
                warning.into_iter().for_each(|warning| self.warn(warning));
            }
            Token::Close(bracket) => self.moves()?.close(line, bracket)?,
            Token::Turn(text) => {
                let warning = self.moves()?.turn(line, &text)?;
                warning.into_iter().for_each(|warning| self.warn(warning));
            }
        }
        Ok(())
    }

    fn moves(&mut self) -> Result<&mut Moves, RecordError> {
        let moves = self.take_moves()?;
        Ok(self.moves.insert(moves))
    }

    fn take_moves(&mut self) -> Result<Moves, RecordError> {
        self.moves.take().map_or_else(|| self.header.game().map(Moves::new), Ok)
    }

    /// Ends the game being read, if there is one. `marker` is the result written after its turns.
    fn finish(&mut self, marker: Option<(usize, GameResult)>) -> Result<(), RecordError> {
        if self.place() == Place::BetweenGames {
            return Ok(());
        }
        if self.import.records.len() == MAX_GAMES {
            return Err(RecordError::TooManyGames);
        }
        let (mut tree, on_the_board) = self.take_moves()?.finish()?;
        tree.set_comment(NodeId::ROOT, &take(&mut self.preface));
        let header = take(&mut self.header);
        let mut result = on_the_board;
        for (line, written) in [marker, header.result()?].into_iter().flatten() {
            if result == GameResult::Unfinished {
                result = written;
            } else if written != result && written != GameResult::Unfinished {
                self.warn(Warning::Result { line, written, kept: result });
            }
        }
        self.import.records.push(Record { tags: header.others, tree, result });
        Ok(())
    }

    fn warn(&mut self, warning: Warning) {
        if self.import.warnings.len() < MAX_WARNINGS {
            self.import.warnings.push(warning);
        }
    }
}

/// Joins comments that have one place in the tree.
fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
