//! What tells one kept game from another, in words.

use chrono::{DateTime, Local};
use fanorona_engine::{Side, Variant};

use crate::{
    base::{Locale, Phrase},
    play::waiting_for,
    rules::{GameKind, GameRecord},
    view::{Computer, words},
};

pub(super) fn players(record: &GameRecord, locale: &Locale) -> String {
    let [white, black] = Side::ALL.map(|side| words::player(&record.players(), side));
    say!(locale, "versus", white = white, black = black)
}

/// The name that the player gave it, or else who played it.
pub(super) fn title(record: &GameRecord, locale: &Locale) -> String {
    if record.title.trim().is_empty() { players(record, locale) } else { record.title.clone() }
}

/// Whether a game by link waits for something from here.
pub fn needs_you(record: &GameRecord) -> bool {
    record.correspondent().is_some() && (record.is_unsent() || record.table.to_move() == record.lone_person())
}

/// The result, or what the game waits for.
pub fn standing(record: &GameRecord) -> Phrase {
    match record.table.conclusion() {
        Some(end) => words::result(&record.players(), end),
        None if record.correspondent().is_none() => phrase!("game-unfinished"),
        None if record.table.to_move() == record.lone_person() => phrase!("status-your-turn"),
        None if record.is_unsent() => phrase!("status-send-link"),
        None => waiting_for(record),
    }
}

pub(super) fn reason(record: &GameRecord) -> Option<Phrase> {
    Some(words::reason(record.table.conclusion()?, record.game().position().side_to_move()))
}

/// Its kind, its board unless that is the usual one, its clock, and when it began.
pub(super) fn facts(record: &GameRecord, locale: &Locale) -> String {
    let rules = record.game().rules();
    let kind = match (record.kind, record.people().count()) {
        (GameKind::Ladder, _) => phrase!("mode-ladder"),
        (GameKind::AfterWin, _) => phrase!("kind-after-win"),
        (GameKind::ByLink, _) => phrase!("by-link"),
        (GameKind::Live, _) => phrase!("live"),
        (GameKind::Imported, _) => phrase!("kind-imported"),
        (GameKind::Free, 0) => phrase!("kind-watched"),
        (GameKind::Free, 1) => match record.opponent() {
            Some(sparring @ Computer::Sparring(_)) => sparring.title(),
            _ => phrase!("mode-free"),
        },
        (GameKind::Free, _) => phrase!("mode-two-people"),
    };
    let board = (rules.variant != Variant::Tsivy).then(|| words::board(rules.variant));
    let phrases = [Some(kind), board, rules.vela.map(|_| phrase!("vela"))];
    let mut facts: Vec<String> = phrases.iter().flatten().map(|fact| locale.say(fact)).collect();
    facts.extend(record.table.clock().map(|clock| clock.control().to_string()));
    // A record gives only the day.
    let format = if record.kind == GameKind::Imported { "%Y-%m-%d" } else { "%Y-%m-%d\u{a0}%H:%M" };
    let started = DateTime::from_timestamp(record.started, 0).unwrap_or_default();
    facts.push(started.with_timezone(&Local).format(format).to_string());
    facts.join(" · ")
}
