//! A kept game as an `.fgn` record, and back.

use chrono::{DateTime, Local, NaiveDate};
use fanorona_engine::{BySide, Side};
use fanorona_records::{GameResult, NodeId, Record};
use fanorona_table::{Concession, Seat, Table};

use crate::{
    rules::{GameKind, GameRecord},
    view::Computer,
};

const DATE_FORMAT: &str = "%Y.%m.%d";
const PERSON: &str = "You";
/// Followed by its strength.
const SPARRING: &str = "Sparring ";
pub(super) const UNKNOWN: &str = "?";
const NAME_TAGS: BySide<&str> = BySide::new("White", "Black");
const ABANDONED: &str = "abandoned";
const OUT_OF_TIME: &str = "time forfeit";

/// The game with its kept notes, as the main line, and the node where play ended. Analysis may go on past it.
pub fn annotated(kept: &GameRecord) -> (Record, NodeId) {
    let game = kept.game();
    let notes =
        fanorona_records::read(kept.notes.as_bytes()).ok().and_then(|mut import| import.records.pop());
    let mut record = notes
        .filter(|notes| (notes.tree.rules(), notes.tree.start()) == (game.rules(), game.start()))
        .unwrap_or_else(|| Record::new(game));
    let tree = &mut record.tree;
    let end =
        game.turns().iter().fold(NodeId::ROOT, |node, turn| tree.add(node, turn.clone()).unwrap_or(node));
    tree.promote(end);
    record.result = GameResult::Unfinished;
    (record, end)
}

/// The side lines, comments and marks of two copies of a game together, if the second has any that the first lacks.
pub fn joined_notes(ours: &GameRecord, theirs: &GameRecord) -> Option<String> {
    if theirs.notes.is_empty() || theirs.notes == ours.notes {
        return None;
    }
    let (mut joined, other) = (annotated(ours).0, annotated(theirs).0.tree);
    let before = fanorona_records::write([&joined]);
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((node, their_node)) = pairs.pop() {
        if joined.tree.comment(node).is_empty() {
            joined.tree.set_comment(node, other.comment(their_node));
        }
        joined.tree.set_mark(node, joined.tree.mark(node).or(other.mark(their_node)));
        for &child in other.children(their_node) {
            if let Some(turn) = other.turn(child)
                && let Ok(added) = joined.tree.add(node, turn.clone())
            {
                pairs.push((added, child));
            }
        }
    }
    Some(fanorona_records::write([&joined])).filter(|after| *after != before)
}

/// What a record calls each player.
pub(super) fn player_tags(kept: &GameRecord) -> BySide<String> {
    BySide::from_fn(|side| match kept.computer(side) {
        _ if !kept.names[side].is_empty() => kept.names[side].clone(),
        Some(Computer::Character(level)) => format!("{level:?}"),
        Some(Computer::Sparring(rating)) => format!("{SPARRING}{rating}"),
        None => if kept.lone_person() == Some(side) { PERSON } else { UNKNOWN }.to_owned(),
    })
}

fn computer_named(name: &str) -> Option<Computer> {
    match name.strip_prefix(SPARRING) {
        Some(rating) => rating.parse().ok().map(Computer::Sparring),
        None => name.parse().ok().map(Computer::Character),
    }
}

/// Noon of a record's day, in seconds since 1970.
fn date_of(record: &Record) -> Option<i64> {
    let day = NaiveDate::parse_from_str(record.tag("Date")?.trim(), DATE_FORMAT).ok()?;
    Some(day.and_hms_opt(12, 0, 0)?.and_local_timezone(Local).single()?.timestamp())
}

/// When a game was played. One imported from a record with no date knows only when it arrived.
pub(super) fn played_at(kept: &GameRecord) -> Option<i64> {
    if kept.kind == GameKind::Imported {
        // The tags end at the first blank line, and reading the turns would be slow.
        let tags = kept.notes.split("\n\n").next()?;
        date_of(fanorona_records::read(format!("{tags}\n*").as_bytes()).ok()?.records.first()?)?;
    }
    Some(kept.started)
}

pub fn to_record(kept: &GameRecord) -> Record {
    let (mut record, end) = annotated(kept);
    for beyond in record.tree.children(end).to_vec() {
        record.tree.remove(beyond);
    }
    if let Some(conclusion) = kept.table.conclusion() {
        record.result = conclusion.winner().map_or(GameResult::Draw, GameResult::Win);
    }
    if !kept.title.is_empty() {
        record.set_tag("Event", &kept.title);
    }
    let mut supply = |tag: &str, value: &str| {
        if record.tag(tag).is_none() {
            record.set_tag(tag, value);
        }
    };
    if let Some(started) = DateTime::from_timestamp(kept.started, 0) {
        supply("Date", &started.with_timezone(&Local).format(DATE_FORMAT).to_string());
    }
    let players = player_tags(kept);
    Side::ALL.into_iter().for_each(|side| supply(NAME_TAGS[side], &players[side]));
    if let Some(control) = kept.table.clock().map(|clock| clock.control()) {
        supply("TimeControl", &format!("{}+{}", control.time().as_secs(), control.increment));
    }
    match kept.table.concession() {
        Some(Concession::Resigned(_)) => supply("Termination", "resignation"),
        Some(Concession::OutOfTime(_)) => supply("Termination", OUT_OF_TIME),
        Some(Concession::Abandoned(_)) => supply("Termination", ABANDONED),
        Some(Concession::DrawAgreed) => supply("Termination", "agreement"),
        None => {}
    }
    record
}

/// An imported game unlocks nothing. If it was played against the computer, that goes on playing it.
pub fn from_record(record: &Record, seed: u64) -> GameRecord {
    let known = |tag| record.tag(tag).map(str::trim).filter(|value| *value != UNKNOWN).unwrap_or_default();
    let (game, names) = (record.game(), NAME_TAGS.map(known));
    let seats = Side::ALL.into_iter().filter(|&side| names[side] == PERSON).find_map(|side| {
        Some(BySide::seen_by(side, Seat::Person, computer_named(names[side.other()])?.seat()))
    });
    let concession = match record.result {
        _ if game.outcome().is_some() => None,
        GameResult::Unfinished => None,
        GameResult::Draw => Some(Concession::DrawAgreed),
        GameResult::Win(side) if known("Termination").eq_ignore_ascii_case(OUT_OF_TIME) => {
            Some(Concession::OutOfTime(side.other()))
        }
        GameResult::Win(side) if known("Termination").eq_ignore_ascii_case(ABANDONED) => {
            Some(Concession::Abandoned(side.other()))
        }
        GameResult::Win(side) => Some(Concession::Resigned(side.other())),
    };
    let table = Table::new(seats.unwrap_or(BySide::new(Seat::Person, Seat::Person)), game);
    let kept = GameRecord::new(GameKind::Imported, table.with_concession(concession), seed);
    GameRecord {
        started: date_of(record).unwrap_or(kept.started),
        near: kept.lone_person().unwrap_or(Side::White),
        names: if seats.is_some() { BySide::default() } else { names.map(str::to_owned) },
        title: known("Event").to_owned(),
        notes: fanorona_records::write([record]),
        ..kept
    }
}
