//! The Fluent key and arguments of every error and warning.

use fanorona_engine::{PositionError, Turn, TurnError};
use fanorona_message::{Arg, Message};

use crate::{BadTurn, LinkError, MAX_BYTES, MAX_DEPTH, MAX_GAME_BYTES, MAX_GAMES, RecordError, Warning};

impl RecordError {
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => Message::new("record-too-large").with("most", MAX_BYTES >> 20),
            Self::TooManyGames => Message::new("record-too-many-games").with("most", MAX_GAMES),
            Self::NoGame => Message::new("record-no-game"),
            Self::NotText { line } => at("record-not-text", *line),
            Self::CutShort { line } => at("record-cut-short", *line),
            Self::TooDeep { line } => at("record-too-deep", *line).with("most", MAX_DEPTH),
            Self::BadTag { line } => at("record-bad-tag", *line),
            Self::Unclosed { line, bracket } => {
                at("record-unclosed", *line).with("bracket", bracket.to_string())
            }
            Self::Unopened { line, bracket } => {
                at("record-unopened", *line).with("bracket", bracket.to_string())
            }
            Self::TagValue { line, tag, found, expected } => at("record-tag-value", *line)
                .with("tag", *tag)
                .with("found", found.as_str())
                .with("expected", expected.as_str()),
            Self::RepeatedTag { line, tag } => at("record-repeated-tag", *line).with("tag", *tag),
            Self::VelaVariant { line } => at("record-vela-variant", *line),
            Self::Position { line, cause } => {
                at("record-position", *line).with("cause", position_message(*cause))
            }
            Self::Turn(turn) => turn.message(),
            Self::GameTooLarge { line } => {
                at("record-game-too-large", *line).with("most", MAX_GAME_BYTES >> 20)
            }
            Self::Boardspace { line, text } => at("record-boardspace", *line).with("text", text.as_str()),
            Self::Json { line } => at("record-json", *line),
        }
    }
}

impl BadTurn {
    fn message(&self) -> Message {
        at("record-turn", self.line)
            .with("number", self.number as usize)
            .with("side", self.side)
            .with("turn", self.text.as_str())
            .with("cause", turn_cause(&self.cause))
    }
}

impl Warning {
    pub fn message(&self) -> Message {
        match self {
            Self::SideLine(turn) => Message::new("record-side-line").with("cause", turn.message()),
            Self::StraySideLine { line } => at("record-stray-side-line", *line),
            Self::Result { line, written, kept } => {
                at("record-result", *line).with("written", written.to_string()).with("kept", kept.to_string())
            }
            Self::LostLetters { line } => at("record-lost-letters", *line),
            Self::PastDraw(turn) => at("record-past-draw", turn.line).with("number", turn.number as usize),
            Self::CounterSetBack { line } => at("record-counter-set-back", *line),
            Self::Rearranged { line } => at("record-rearranged", *line),
            Self::Branches { line } => at("record-branches", *line),
        }
    }
}

impl LinkError {
    pub fn message(&self) -> Message {
        Message::new(match self {
            Self::NotALink => "link-not-a-link",
            Self::Damaged => "link-damaged",
            Self::NewerVersion => "link-newer-version",
            Self::TooLong => "link-too-long",
        })
    }
}

/// Why a position is refused, whether it came from a record or from the editor.
pub fn position_message(error: PositionError) -> Message {
    use PositionError as Cause;
    match error {
        Cause::Empty => Message::new("record-position-empty"),
        Cause::RankCount { found } => Message::new("record-position-rank-count").with("found", found),
        Cause::RankLength { rank, found, expected } => Message::new("record-position-rank-length")
            .with("rank", usize::from(rank))
            .with("found", found)
            .with("expected", usize::from(expected)),
        Cause::UnknownCharacter(found) => {
            Message::new("record-position-character").with("found", found.to_string())
        }
        Cause::SideToMove => Message::new("record-position-side"),
        Cause::Counters => Message::new("record-position-counters"),
        Cause::TooManyStones { side, found, most } => Message::new("record-position-too-many")
            .with("side", side)
            .with("found", found)
            .with("most", most),
        Cause::NoStones => Message::new("record-position-no-stones"),
        Cause::OffBoard(point) => Message::new("record-position-off-board").with("point", point),
        Cause::SharedPoint(point) => Message::new("record-position-shared-point").with("point", point),
        Cause::BothInARow => Message::new("record-position-both-in-a-row"),
        Cause::WrongVariant { found, expected } => Message::new("record-position-wrong-variant")
            .with("found", found.to_string())
            .with("expected", expected.to_string()),
    }
}

fn turn_cause(error: &TurnError) -> Arg {
    match error {
        TurnError::Unreadable(_) => Message::new("record-turn-unreadable").into(),
        TurnError::Ambiguous(turns) => {
            let turns: Vec<_> = turns.iter().map(Turn::to_string).collect();
            Message::new("record-turn-ambiguous").with("turns", turns.join(", ")).into()
        }
        TurnError::Illegal(refusal) => (*refusal).into(),
    }
}

fn at(key: &'static str, line: usize) -> Message {
    Message::new(key).with("line", line)
}
