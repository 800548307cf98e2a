//! A whole turn and its notation.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::text::{excerpt, joined, serde_as_text};
use crate::{Capture, Point, Refusal, Step};

/// All that one side does before the other moves: one step, or a chain of captures.
///
/// [`Game::parse_turn`](crate::Game::parse_turn) reads one and checks it; `FromStr` only reads.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Turn(pub(crate) Vec<Step>);

/// Why some text is not a turn that can be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TurnError {
    #[error("`{0}` is not a turn: write it like b2-b1, d3-e3A or b2-c2A-c3W")]
    Unreadable(String),
    #[error("it could be {}", joined(.0, " or "))]
    Ambiguous(Vec<Turn>),
    #[error(transparent)]
    Illegal(#[from] Refusal),
}

impl Turn {
    /// Never empty.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = self.0[0].from.to_string();
        for step in self.0.iter().filter(|step| !step.is_placement()) {
            write!(text, "-{}", step.to)?;
            text.extend(step.capture.map(Capture::letter));
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Turn {
    type Err = TurnError;

    fn from_str(text: &str) -> Result<Turn, TurnError> {
        read_steps(text.trim().trim_end_matches(['!', '?']).as_bytes())
            .map(Turn)
            .ok_or_else(|| TurnError::Unreadable(excerpt(text)))
    }
}

serde_as_text!(Turn);

fn read_steps(text: &[u8]) -> Option<Vec<Step>> {
    let (mut from, mut rest) = read_point(text)?;
    if rest.is_empty() {
        return Some(vec![Step::place(from)]);
    }
    let mut steps = Vec::new();
    while !rest.is_empty() {
        let (to, after) = read_point(rest.strip_prefix(b"-").unwrap_or(rest))?;
        let capture = match after {
            // Without dashes, an `a` before a digit is the next point's file.
            [_, b'0'..=b'9', ..] => None,
            [b'a' | b'A', ..] => Some(Capture::Approach),
            [b'w' | b'W', ..] => Some(Capture::Withdrawal),
            _ => None,
        };
        if to == from {
            return None;
        }
        steps.push(Step { from, to, capture });
        (from, rest) = (to, &after[usize::from(capture.is_some())..]);
    }
    Some(steps)
}

fn read_point(text: &[u8]) -> Option<(Point, &[u8])> {
    let (&[file, rank], rest) = text.split_first_chunk()?;
    Some((Point::from_ascii(file, rank)?, rest))
}
