//! How the engine's types are written in messages, where that differs from how saves hold them.

use fanorona_engine::{BySide, Capture, Side, Step, Turn};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Makes a module for `#[serde(with)]`, from a conversion each way.
macro_rules! spelling {
    ($module:ident: $type:ty as $written:ty, $write:expr, $read:expr) => {
        pub(crate) mod $module {
            use super::*;

            pub fn serialize<S: Serializer>(value: &$type, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&$type) -> $written = $write;
                write(value).serialize(serializer)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                let read: fn($written) -> Result<$type, String> = $read;
                read(<$written>::deserialize(deserializer)?).map_err(de::Error::custom)
            }
        }
    };
}

spelling!(side: Side as Colour, |&side| side.into(), |colour| Ok(colour.into()));
spelling!(maybe_side: Option<Side> as Option<Colour>, |side| side.map(Into::into), |colour| Ok(colour.map(Into::into)));
spelling!(step: Step as String, write_step, read_step);
spelling!(
    steps: Vec<Step> as Vec<String>,
    |steps| steps.iter().map(write_step).collect(),
    |texts| texts.into_iter().map(read_step).collect()
);
spelling!(
    maybe_pair: Option<BySide<u64>> as Option<Pair<u64>>,
    |pair| pair.map(|pair| Pair { white: pair[Side::White], black: pair[Side::Black] }),
    |pair| Ok(pair.map(|pair| BySide::new(pair.white, pair.black)))
);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Colour {
    White,
    Black,
}

impl From<Side> for Colour {
    fn from(side: Side) -> Self {
        if side == Side::White { Self::White } else { Self::Black }
    }
}

impl From<Colour> for Side {
    fn from(colour: Colour) -> Self {
        if matches!(colour, Colour::White) { Self::White } else { Self::Black }
    }
}

fn write_step(step: &Step) -> String {
    let letter = match step.capture {
        _ if step.is_placement() => return step.to.to_string(),
        Some(Capture::Approach) => "A",
        Some(Capture::Withdrawal) => "W",
        None => "",
    };
    format!("{}-{}{letter}", step.from, step.to)
}

fn read_step(text: String) -> Result<Step, String> {
    match text.parse::<Turn>().map_err(|error| error.to_string())?.steps() {
        &[step] => Ok(step),
        _ => Err("a step has two points, like d3-e3A".into()),
    }
}

#[derive(Serialize, Deserialize)]
struct Pair<T> {
    white: T,
    black: T,
}

pub(crate) mod pair {
    use super::*;

    pub fn serialize<T: Serialize, S: Serializer>(
        pair: &BySide<T>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        Pair { white: &pair[Side::White], black: &pair[Side::Black] }.serialize(serializer)
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<BySide<T>, D::Error> {
        Pair::deserialize(from).map(|pair| BySide::new(pair.white, pair.black))
    }
}

/// By the names that the command line uses.
pub(crate) mod named {
    use std::{fmt::Display, str::FromStr};

    use super::*;

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
