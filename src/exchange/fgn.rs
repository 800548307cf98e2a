//! A kept game as an `.fgn` record, and back.

use chrono::{DateTime, Local, NaiveDate};
use fanorona_engine::{Level, Side};
use fanorona_records::{GameResult, NodeId, Record};

use crate::rules::{Concession, GameKind, GameRecord, Seat, Setup};

const DATE_FORMAT: &str = "%Y.%m.%d";
const PERSON: &str = "You";
const NAME_TAGS: [&str; 2] = ["White", "Black"];
const OUT_OF_TIME: &str = "time forfeit";

/// The game with its kept notes, as the main line, and the node where play ended. Analysis may go on past it.
pub fn annotated(kept: &GameRecord) -> (Record, NodeId) {
    let game = &kept.game;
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

/// The side lines and comments of two copies of a game, together.
pub(super) fn joined_notes(ours: &GameRecord, theirs: &GameRecord) -> String {
    if theirs.notes.is_empty() || theirs.notes == ours.notes {
        return ours.notes.clone();
    } else if ours.notes.is_empty() {
        return theirs.notes.clone();
    }
    let (mut joined, other) = (annotated(ours).0, annotated(theirs).0.tree);
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((node, twin)) = pairs.pop() {
        if joined.tree.comment(node).is_empty() {
            joined.tree.set_comment(node, other.comment(twin));
        }
        for &child in other.children(twin) {
            let added = other.turn(child).and_then(|turn| joined.tree.add(node, turn.clone()).ok());
            pairs.extend(added.map(|added| (added, child)));
        }
    }
    fanorona_records::write([&joined])
}

pub fn to_record(kept: &GameRecord) -> Record {
    let (mut record, end) = annotated(kept);
    for beyond in record.tree.children(end).to_vec() {
        record.tree.remove(beyond);
    }
    if let Some(verdict) = kept.verdict() {
        record.result = verdict.winner().map_or(GameResult::Draw, GameResult::Win);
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
    for (tag, side) in NAME_TAGS.into_iter().zip(Side::ALL) {
        match kept.seat(side) {
            Seat::Computer(level) => supply(tag, &format!("{level:?}")),
            _ => supply(tag, if kept.lone_person().is_some() { PERSON } else { "?" }),
        }
    }
    if let Some(clock) = kept.clock {
        supply(
            "TimeControl",
            &format!("{}+{}", 60 * u32::from(clock.control.minutes), clock.control.increment),
        );
    }
    match kept.concession {
        Some(Concession::Resigned(_)) => supply("Termination", "resignation"),
        Some(Concession::OutOfTime(_)) => supply("Termination", OUT_OF_TIME),
        Some(Concession::DrawAgreed) => supply("Termination", "agreement"),
        None => {}
    }
    record
}

/// An imported game unlocks nothing. If it was played against a level, that level goes on playing it.
pub fn from_record(record: &Record, seed: u64) -> GameRecord {
    let known = |tag| record.tag(tag).map(str::trim).filter(|value| *value != "?").unwrap_or_default();
    let names = NAME_TAGS.map(known);
    let seats = match (names, names.map(|name| name.parse::<Level>().ok())) {
        ([PERSON, _], [_, Some(level)]) => Some([Seat::Person, Seat::Computer(level)]),
        ([_, PERSON], [Some(level), _]) => Some([Seat::Computer(level), Seat::Person]),
        _ => None,
    };
    let [white, black] = seats.unwrap_or([Seat::Person; 2]);
    let mut kept = GameRecord::new(Setup::new(GameKind::Free, white, black, record.game()), seed);
    kept.near = kept.lone_person().unwrap_or(Side::White);
    kept.names = (seats.is_none() && names != ["", ""]).then(|| names.map(str::to_owned));
    kept.title = known("Event").to_owned();
    kept.notes = fanorona_records::write([record]);
    let noon =
        NaiveDate::parse_from_str(known("Date"), DATE_FORMAT).ok().and_then(|day| day.and_hms_opt(12, 0, 0));
    if let Some(noon) = noon.and_then(|noon| noon.and_local_timezone(Local).single()) {
        kept.started = noon.timestamp();
    }
    kept.concession = match record.result {
        _ if kept.game.outcome().is_some() => None,
        GameResult::Unfinished => None,
        GameResult::Draw => Some(Concession::DrawAgreed),
        GameResult::Win(side) if known("Termination").eq_ignore_ascii_case(OUT_OF_TIME) => {
            Some(Concession::OutOfTime(side.other()))
        }
        GameResult::Win(side) => Some(Concession::Resigned(side.other())),
    };
    kept
}
