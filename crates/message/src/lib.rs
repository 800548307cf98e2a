//! A sentence before it is translated: a Fluent key and its arguments.

use fanorona_engine::{Level, Point, Refusal, Side, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

/// What fills one place in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    /// Shown as it is. A side is `white` or `black`, for a selector.
    Text(String),
    /// Chooses a plural form.
    Count(usize),
    /// A sentence of its own, to be translated first.
    Message(Message),
    /// The sentence that states this rule.
    Refusal(Refusal),
}

impl Message {
    pub fn new(key: &'static str) -> Message {
        Message { key, args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Message {
        self.args.push((name, value.into()));
        self
    }
}

macro_rules! arg_from {
    ($($type:ty: $convert:expr),+ $(,)?) => {$(
        impl From<$type> for Arg {
            fn from(value: $type) -> Arg {
                ($convert)(value)
            }
        }
    )+};
}

arg_from! {
    String: Arg::Text,
    usize: Arg::Count,
    Message: Arg::Message,
    Refusal: Arg::Refusal,
    &str: |text: &str| Arg::Text(text.to_owned()),
    Point: |point: Point| Arg::Text(point.to_string()),
    Level: |level: Level| Arg::Text(level.to_string()),
    &Turn: |turn: &Turn| Arg::Text(turn.to_string()),
    Side: |side: Side| Arg::Text(side.to_string().to_ascii_lowercase()),
}
