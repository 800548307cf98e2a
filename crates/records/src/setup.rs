//! The tags that hold a game's rules, start and result, read and written.

use fanorona_engine::{Blocked, Chain, FirstCapture, Game, Position, QUIET_TURN_LIMIT, Rules, Side, Variant};

use crate::error::excerpt;
use crate::read::squeezed;
use crate::{GameResult, Record, RecordError};

const TAGS: [&str; 7] = ["Result", "Variant", "Vela", "Chain", "FirstCapture", "Blocked", "FEN"];

/// The position, with its count of turns since a capture set back to 0 if that count alone would end the game.
/// Other programs draw later than this one.
pub fn playable(position: Position) -> Position {
    if position.quiet_turns() < QUIET_TURN_LIMIT {
        return position;
    }
    let text = position.to_string();
    let stones_and_side = text.rsplitn(3, ' ').last().unwrap_or_default();
    let text = format!("{stones_and_side} 0 {}", position.move_number());
    Position::parse(&text, Some(position.variant())).expect("a position reads back")
}

pub(crate) fn is_setup_tag(name: &str) -> bool {
    setup_tag(name).is_some()
}

fn setup_tag(name: &str) -> Option<&'static str> {
    TAGS.into_iter().find(|tag| tag.eq_ignore_ascii_case(name))
}

/// `Result` and `Variant`, then whatever is not the default.
pub(crate) fn setup_tags(record: &Record) -> Vec<(&'static str, String)> {
    let (rules, start) = (record.tree.rules(), record.tree.start());
    let values = [
        Some(record.result.to_string()),
        Some(variant_name(rules.variant).to_owned()),
        rules.vela.map(|eater| match &record.vela {
            Some((side, spelling)) if *side == eater => spelling.clone(),
            _ => eater.to_string(),
        }),
        unusual(rules.chain, Chain::default()),
        unusual(rules.first_capture, FirstCapture::default()),
        unusual(rules.blocked, Blocked::default()),
        unusual(start, Position::start(rules)),
    ];
    TAGS.into_iter().zip(values).filter_map(|(tag, value)| Some((tag, value?))).collect()
}

fn unusual<T: PartialEq + ToString>(value: T, usual: T) -> Option<String> {
    (value != usual).then(|| value.to_string())
}

fn variant_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Tsivy => "Fanoron-Tsivy",
        Variant::Dimy => "Fanoron-Dimy",
        Variant::Telo => "Fanoron-Telo",
        Variant::TeloCapture => "Fanoron-Telo-Capture",
    }
}

/// The tags of one game, as they are read.
#[derive(Default)]
pub(crate) struct Header {
    setup: Vec<SetupTag>,
    pub others: Vec<(String, String)>,
}

struct SetupTag {
    line: usize,
    name: &'static str,
    value: String,
}

impl Header {
    pub fn is_empty(&self) -> bool {
        self.setup.is_empty() && self.others.is_empty()
    }

    pub fn add(&mut self, line: usize, name: &str, value: String) -> Result<(), RecordError> {
        let Some(name) = setup_tag(name) else {
            self.others.push((name.to_owned(), value));
            return Ok(());
        };
        match self.get(name) {
            _ if matches!(squeezed(&value).as_str(), "" | "?" | "-") => {}
            None => self.setup.push(SetupTag { line, name, value }),
            Some(first) if first.value == value => {}
            Some(_) => return Err(RecordError::RepeatedTag { line, tag: name }),
        }
        Ok(())
    }

    /// The `Result` tag and its line.
    pub fn result(&self) -> Result<Option<(usize, GameResult)>, RecordError> {
        let Some(tag) = self.get("Result") else { return Ok(None) };
        let result = GameResult::parse(&squeezed(&tag.value));
        Ok(Some((tag.line, result.ok_or_else(|| tag.is_not(&["1-0", "0-1", "1/2-1/2", "*"]))?)))
    }

    pub fn position_line(&self) -> Option<usize> {
        self.get("FEN").map(|tag| tag.line)
    }

    /// The eater, and how the tag spells it.
    pub fn vela(&self) -> Option<(Side, String)> {
        let tag = self.get("Vela")?;
        Some((tag.eater().ok()??, tag.value.trim().to_owned()))
    }

    /// The game before its first turn.
    pub fn game(&self) -> Result<Game, RecordError> {
        let named = self.get("Variant").map(SetupTag::variant).transpose()?;
        let mut rules = Rules {
            variant: named.unwrap_or_default(),
            chain: self.option("Chain", Chain::ALL)?,
            first_capture: self.option("FirstCapture", FirstCapture::ALL)?,
            blocked: self.option("Blocked", Blocked::ALL)?,
            vela: self.get("Vela").map(SetupTag::eater).transpose()?.flatten(),
        };
        let game = match self.get("FEN") {
            None => Game::new(rules),
            Some(tag) => Position::parse(&tag.value.replace('…', "..."), named)
                .and_then(|start| {
                    rules.variant = named.unwrap_or(start.variant());
                    Game::from_position(rules, start)
                })
                .map_err(|cause| RecordError::Position { line: tag.line, cause })?,
        };
        match self.get("Vela") {
            Some(tag) if game.rules().vela != rules.vela => Err(RecordError::VelaVariant { line: tag.line }),
            _ => Ok(game),
        }
    }

    fn option<T: Copy + Default + ToString>(&self, name: &str, values: [T; 2]) -> Result<T, RecordError> {
        let Some(tag) = self.get(name) else { return Ok(T::default()) };
        let found = values.into_iter().find(|value| value.to_string() == tag.letters());
        found.ok_or_else(|| tag.is_not(&values.map(|value| value.to_string()).each_ref().map(String::as_str)))
    }

    fn get(&self, name: &str) -> Option<&SetupTag> {
        self.setup.iter().find(|tag| tag.name == name)
    }
}

impl SetupTag {
    fn variant(&self) -> Result<Variant, RecordError> {
        let letters = self.letters();
        let name = ["fanorona", "fanoron"].into_iter().find_map(|prefix| letters.strip_prefix(prefix));
        match name.unwrap_or(&letters) {
            "tsivy" | "sivy" | "standard" | "" => Ok(Variant::Tsivy),
            "dimy" => Ok(Variant::Dimy),
            "telo" => Ok(Variant::Telo),
            "telocapture" => Ok(Variant::TeloCapture),
            _ => Err(self.is_not(&Variant::ALL.map(variant_name))),
        }
    }

    fn eater(&self) -> Result<Option<Side>, RecordError> {
        match self.letters().as_str() {
            "white" | "blancs" | "blanc" | "fotsy" => Ok(Some(Side::White)),
            "black" | "noirs" | "noir" | "mainty" => Ok(Some(Side::Black)),
            "none" => Ok(None),
            _ => Err(self.is_not(&["White", "Black"])),
        }
    }

    /// The value without its case, spaces and punctuation.
    fn letters(&self) -> String {
        self.value.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
    }

    fn is_not(&self, expected: &[&str]) -> RecordError {
        let (found, expected) = (excerpt(&self.value), expected.join(", "));
        RecordError::TagValue { line: self.line, tag: self.name, found, expected }
    }
}
