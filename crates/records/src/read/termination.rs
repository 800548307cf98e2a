//! Endings that other programs write in place of a turn.

use fanorona_engine::Side;

use crate::{GameResult, Record};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Termination {
    Resignation,
    OutOfTime,
    AgreedDraw,
}

impl Termination {
    /// Abstract Play's words.
    pub fn parse(word: &str) -> Option<Termination> {
        let words = [("resign", Self::Resignation), ("timeout", Self::OutOfTime), ("draw", Self::AgreedDraw)];
        words.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|(_, ending)| ending)
    }

    /// A result that the record has already is kept, since a player can also resign out of turn.
    pub fn apply(self, loser: Side, record: &mut Record) {
        let (result, termination) = match self {
            Self::Resignation => (GameResult::Win(loser.other()), "resignation"),
            Self::OutOfTime => (GameResult::Win(loser.other()), "time forfeit"),
            Self::AgreedDraw => (GameResult::Draw, "agreement"),
        };
        if record.result == GameResult::Unfinished {
            record.result = result;
        }
        let fits = (record.result == GameResult::Draw) == (result == GameResult::Draw);
        if fits && record.game().outcome().is_none() && record.tag("Termination").is_none() {
            record.set_tag("Termination", termination);
        }
    }
}
