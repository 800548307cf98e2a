//! Abstract Play's game records, which are JSON: one, or a list of them.

use std::collections::VecDeque;

use fanorona_engine::{Game, Rules, Side};
use serde::Deserialize;

use super::chain::{split_signed_step, with_further_steps};
use super::moves::Moves;
use super::reader::Window;
use super::termination::Termination;
use crate::error::excerpt;
use crate::warning::Warnings;
use crate::{GameResult, Record, RecordError};

#[derive(Default)]
pub struct AbstractPlay {
    /// `None` until the file is parsed.
    reports: Option<VecDeque<JsonGame>>,
    lines_passed: usize,
}

#[derive(Deserialize)]
struct JsonGame {
    header: JsonHeader,
    /// A list for each move number.
    moves: Vec<Vec<Option<JsonMove>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct JsonHeader {
    game: Named,
    event: Option<String>,
    date_start: Option<String>,
    players: Vec<Named>,
}

#[derive(Deserialize)]
struct Named {
    name: String,
    /// For a player: higher is better.
    result: Option<f64>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum JsonMove {
    Bare(String),
    Detailed { r#move: String },
}

impl AbstractPlay {
    /// An `.fgn` file may also open with `{`, but not with `{"name":`.
    pub fn opens(text: &str) -> bool {
        let text = unwrapped(text).trim_start();
        let object = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{');
        let name = object.and_then(|object| object.trim_start().strip_prefix('"')?.split_once('"'));
        name.is_some_and(|(name, rest)| {
            matches!(name, "header" | "moves") && rest.trim_start().starts_with(':')
        })
    }

    pub fn next_game(
        &mut self,
        window: &mut Window,
        warnings: &mut Warnings,
    ) -> Result<Option<Record>, RecordError> {
        let reports = match &mut self.reports {
            Some(reports) => reports,
            empty => empty.insert(parse(window)?),
        };
        let Some(JsonGame { header, moves: rounds }) = reports.pop_front() else { return Ok(None) };
        let mut moves = Moves::new(Game::new(Rules::STANDARD));
        let mut ending = None;
        let line = self.find(window, &header.game.name);
        for JsonMove::Bare(text) | JsonMove::Detailed { r#move: text } in
            rounds.into_iter().flatten().flatten()
        {
            let line = self.find(window, &text);
            ending = Termination::parse(&text);
            if ending.is_none() {
                warnings.add_any(moves.turn(line, &in_our_spelling(&text))?);
            }
        }
        let to_move = moves.game().position().side_to_move();
        let mut record = Record::from_tree(moves.finish()?.0).with_tag("Site", "Abstract Play");
        let date =
            header.date_start.as_ref().and_then(|time| time.get(..10)).map(|day| day.replace('-', "."));
        let name = |seat: usize| header.players.get(seat).map(|player| player.name.clone());
        for (tag, value) in [("Event", header.event), ("Date", date), ("White", name(0)), ("Black", name(1))]
        {
            if let Some(value) = value {
                record.set_tag(tag, &value);
            }
        }
        record.result = warnings.settle(record.result, result(&header.players).map(|result| (line, result)));
        if let Some(ending) = ending {
            ending.apply(to_move, &mut record);
        }
        Ok(Some(record))
    }

    /// The line on which `text` next stands. serde does not say where a value came from.
    fn find(&mut self, window: &mut Window, text: &str) -> usize {
        // Not finding it, because it was escaped, ends the searching, which would otherwise be quadratic.
        let at = window.rest.find(&format!("\"{text}\""));
        self.lines_passed += window.rest[..at.unwrap_or(0)].matches('\n').count();
        window.rest = at.map_or("", |at| &window.rest[at + 1..]);
        self.lines_passed + 1
    }
}

/// The games of Fanorona in the file. A player's archive has other games among them.
fn parse(window: &Window) -> Result<VecDeque<JsonGame>, RecordError> {
    if !window.reaches_end {
        return Err(RecordError::GameTooLarge { line: 1 });
    }
    let text = unwrapped(window.rest);
    let reports = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|report| VecDeque::from([report]))
    };
    let mut reports: VecDeque<JsonGame> =
        reports.map_err(|error| RecordError::Json { line: error.line() })?;
    let found = reports.front().map(|report| excerpt(&report.header.game.name)).unwrap_or_default();
    reports.retain(|report| report.header.game.name.eq_ignore_ascii_case("Fanorona"));
    if reports.is_empty() {
        return Err(RecordError::TagValue { line: 1, tag: "game", found, expected: "Fanorona".to_owned() });
    }
    Ok(reports)
}

/// Less a first line that is a comment or opens a chat's code block. Its line break stays, for the line numbers.
fn unwrapped(text: &str) -> &str {
    let is_wrapped = text.starts_with("```") || text.starts_with("//");
    let start = if is_wrapped { text.find('\n').unwrap_or(0) } else { 0 };
    text[start..].trim_end().trim_end_matches('`')
}

fn in_our_spelling(text: &str) -> String {
    match split_signed_step(text).map(|(step, rest)| with_further_steps(&step, rest)) {
        Some((turn, "")) => turn,
        _ => text.to_owned(),
    }
}

fn result(players: &[Named]) -> Option<GameResult> {
    let [white, black] = players else { return None };
    let order = white.result?.partial_cmp(&black.result?)?;
    Some(if order.is_eq() {
        GameResult::Draw
    } else {
        GameResult::Win(Side::ALL[usize::from(order.is_lt())])
    })
}
