//! A Boardspace game: its players, date and result. Its commands are played out on a [`CommandReplay`].

use fanorona_engine::Side;

use super::replay::CommandReplay;
use super::sgf::{Property, SgfGame};
use super::tag::DOUBLE_QUOTES;
use super::termination::Termination;
use crate::error::excerpt;
use crate::warning::Warnings;
use crate::{GameResult, Record, RecordError, Warning};

pub fn record(game: &SgfGame, warnings: &mut Warnings) -> Result<Record, RecordError> {
    let property = |name| game.properties.iter().find(|property| property.name == name);
    if let Some(Property { line, value, .. }) = property("GM")
        && !value.trim().eq_ignore_ascii_case("Fanorona")
    {
        let (found, expected) = (excerpt(value), "Fanorona".to_owned());
        return Err(RecordError::TagValue { line: *line, tag: "GM", found, expected });
    }
    let colours_are_swapped = property("CM").is_some_and(|map| map.value.trim().starts_with('1'));
    let commands = game.properties.iter().filter(|property| property.name.starts_with('P'));
    let mut verbs = commands.filter_map(|property| command(property).into_iter().next());
    let first_play = verbs.find(|verb| matches!(verb.as_str(), "start" | "done" | "move" | "capture"));
    let mut replay =
        CommandReplay::new(usize::from(colours_are_swapped), first_play.as_deref() == Some("start"));
    let mut names = [None, None];
    for property in &game.properties {
        let player = match property.name {
            "P0" | "P-1" => 0,
            "P1" => 1,
            "C" => {
                replay.comment(property.value.trim());
                continue;
            }
            _ => continue,
        };
        let words = command(property);
        match *words.iter().map(String::as_str).collect::<Vec<_>>() {
            ["id", ..] => names[player] = player_name(&property.value),
            [] | ["time" | "ranking", ..] => {}
            ref words => replay.apply(player, words, property, warnings)?,
        }
    }
    if let Some(line) = game.branch {
        warnings.add(Warning::Branches { line });
    }

    let (mut record, white, ending) = replay.finish(warnings)?;
    let names = [names[white], names[1 - white]];
    record.set_tag("Site", "Boardspace.net");
    let date = property("DT").and_then(|date| day(&date.value));
    for (tag, value) in [("Date", date.as_deref()), ("White", names[0]), ("Black", names[1])] {
        if let Some(value) = value {
            record.set_tag(tag, value);
        }
    }
    let written = property("RE").and_then(|text| Some((text.line, result(&text.value, names)?)));
    if !matches!(ending, Finish::Cut) {
        record.result = warnings.settle(record.result, written);
    }
    if let Finish::By(ending, loser) = ending {
        ending.apply(loser, &mut record);
    }
    Ok(record)
}

/// How the commands end.
pub enum Finish {
    OnTheBoard,
    /// With the side that gave the game up.
    By(Termination, Side),
    /// The result belongs to play that was left out.
    Cut,
}

/// In lower case, less its serial number.
fn command(property: &Property) -> Vec<String> {
    let words = property.value.split_whitespace().skip_while(|word| word.parse::<u32>().is_ok());
    words.take(8).map(str::to_ascii_lowercase).collect()
}

fn player_name(value: &str) -> Option<&str> {
    let name = value.trim().split_once(char::is_whitespace)?.1.trim().trim_matches(DOUBLE_QUOTES).trim();
    (!matches!(name, "" | "null")).then_some(name)
}

/// `Game won by NAME`, in the language of whoever saved it, or `The game is a draw`.
fn result(text: &str, names: [Option<&str>; 2]) -> Option<GameResult> {
    let words = format!(" {} ", text.trim());
    let named =
        |side: Side| names[side as usize].filter(|name| words.contains(&format!(" {name} "))).map(str::len);
    match Side::ALL.map(named) {
        _ if words.ends_with(" a draw ") => Some(GameResult::Draw),
        // One name may be part of the other.
        [white, black] if white != black => Some(GameResult::Win(Side::ALL[usize::from(black > white)])),
        _ => None,
    }
}

/// From `2008-02-07`, or from words such as `Thu Feb 07 18:20:01 PST 2008`.
fn day(text: &str) -> Option<String> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let words: Vec<&str> = text.split([' ', '-', ',']).filter(|word| !word.is_empty()).take(8).collect();
    let numbers = || words.iter().filter_map(|word| word.parse::<usize>().ok());
    let is_month = |month: &&str| words.iter().any(|word| word.to_ascii_lowercase().starts_with(month));
    let year = numbers().find(|year| (1900..10_000).contains(year))?;
    let (month, day) = match MONTHS.iter().position(is_month) {
        Some(month) => (month + 1, numbers().find(|&day| day != year)?),
        None if numbers().next() == Some(year) => (numbers().nth(1)?, numbers().nth(2)?),
        None => return None,
    };
    ((1..=12).contains(&month) && (1..=31).contains(&day)).then(|| format!("{year}.{month:02}.{day:02}"))
}
