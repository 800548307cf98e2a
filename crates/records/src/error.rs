//! What can be wrong with a record.

use fanorona_engine::{Position, PositionError, Side, TurnError};

use crate::{MAX_BYTES, MAX_DEPTH, MAX_GAME_BYTES, MAX_GAMES};

/// Why a file is refused. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("the file is larger than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file holds more than {MAX_GAMES} games")]
    TooManyGames,
    #[error("there is no game here: a record has tags such as [White \"Soa\"], or turns such as 1. f2-e3A")]
    NoGame,
    #[error("line {line}: this is not UTF-8 or UTF-16 text; save the record as plain text in UTF-8")]
    NotText { line: usize },
    #[error("line {line}: the record is cut short")]
    CutShort { line: usize },
    #[error("line {line}: side lines are nested more than {MAX_DEPTH} deep")]
    TooDeep { line: usize },
    #[error("line {line}: a tag is written on one line, like [White \"Soa\"]")]
    BadTag { line: usize },
    #[error("line {line}: `{bracket}` is never closed")]
    Unclosed { line: usize, bracket: char },
    #[error("line {line}: `{bracket}` closes nothing")]
    Unopened { line: usize, bracket: char },
    #[error("line {line}: {tag} is `{found}`, not one of {expected}")]
    TagValue { line: usize, tag: &'static str, found: String, expected: String },
    #[error("line {line}: a second {tag} tag disagrees with the first")]
    RepeatedTag { line: usize, tag: &'static str },
    #[error("line {line}: only Fanoron-Tsivy has a vela")]
    VelaVariant { line: usize },
    #[error("line {line}: FEN: {cause}")]
    Position { line: usize, cause: PositionError },
    #[error(transparent)]
    Turn(#[from] BadTurn),
    #[error("line {line}: one game, or one JSON file, may hold at most {} MiB", MAX_GAME_BYTES >> 20)]
    GameTooLarge { line: usize },
    #[error("line {line}: `{text}` is not part of a Boardspace game of Fanorona")]
    Boardspace { line: usize, text: String },
    #[error("line {line}: this JSON is damaged, or is not an Abstract Play game record")]
    Json { line: usize },
}

/// A turn that cannot be read or played, and where it stands.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, turn {number} for {side}, {text}: {cause}")]
pub struct BadTurn {
    pub line: usize,
    pub number: u32,
    pub side: Side,
    pub text: String,
    pub cause: TurnError,
}

impl BadTurn {
    pub(crate) fn new(line: usize, position: Position, text: &str, cause: TurnError) -> BadTurn {
        let (number, side) = (position.move_number(), position.side_to_move());
        BadTurn { line, number, side, text: excerpt(text), cause }
    }
}

/// The start of `text`, so that an error never repeats a whole file.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 100;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
