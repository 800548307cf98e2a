//! The sentence for each thing that the rules can say.

use chrono::{DateTime, Local};
use fanorona_engine::{Opening, Rules, Side, Variant};

use crate::{
    locale::{self, Locale, Phrase},
    phrase,
    rules::{Concession, GameRecord, Seat, Verdict},
    say,
};

pub fn verdict(record: &GameRecord, verdict: Verdict) -> Phrase {
    match (verdict.winner(), record.opponent()) {
        (None, _) => phrase!("result-draw"),
        (winner, _) if winner == record.lone_person() => phrase!("result-you-win"),
        (Some(_), Some(level)) => phrase!("result-level-wins", level = level),
        (Some(side), None) => phrase!("result-side-wins", side = side),
    }
}

pub fn reason(record: &GameRecord, verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Conceded(Concession::Resigned(side)) => phrase!("reason-resigned", side = side),
        Verdict::Conceded(Concession::OutOfTime(side)) => phrase!("reason-out-of-time", side = side),
        Verdict::Conceded(Concession::DrawAgreed) => phrase!("reason-agreed"),
        Verdict::Played(outcome) => locale::ending(outcome, record.side_to_move()),
    }
}

/// The result, or that there is none yet.
pub fn standing(record: &GameRecord) -> Phrase {
    record.verdict().map_or(phrase!("game-unfinished"), |end| verdict(record, end))
}

pub fn players(record: &GameRecord, locale: &Locale) -> String {
    say!(locale, "versus", white = player(record, Side::White), black = player(record, Side::Black))
}

/// The name that the player gave a game, or else who played it.
pub fn title(record: &GameRecord, locale: &Locale) -> String {
    if record.title.trim().is_empty() { players(record, locale) } else { record.title.clone() }
}

pub fn date(record: &GameRecord) -> String {
    let started = DateTime::from_timestamp(record.started, 0).unwrap_or_default();
    started.with_timezone(&Local).format("%Y-%m-%d").to_string()
}

pub fn board(variant: Variant) -> Phrase {
    phrase!("board-name", board = variant.to_string())
}

pub fn game_name(rules: Rules) -> Phrase {
    if rules.vela.is_some() {
        phrase!("vela")
    } else {
        phrase!("game-title", board = rules.variant.to_string())
    }
}

/// Who plays this side.
pub fn player(record: &GameRecord, side: Side) -> Phrase {
    let name = record.names.as_ref().map(|names| &names[side as usize]).filter(|name| !name.is_empty());
    match record.seat(side) {
        _ if let Some(name) = name => phrase!("named", name = name.as_str()),
        Seat::Computer(level) => phrase!("level", level = level),
        Seat::Person if record.lone_person().is_some() => phrase!("you"),
        Seat::Person | Seat::Script => phrase!("side", side = side),
    }
}

pub fn opening(opening: Opening) -> Phrase {
    match opening {
        Opening::VakyLoha => phrase!("opening-vaky-loha"),
        Opening::Havanana => phrase!("opening-havanana"),
        Opening::Havia => phrase!("opening-havia"),
        Opening::KobakaFohy => phrase!("opening-kobaka-fohy"),
        Opening::KobakaLava => phrase!("opening-kobaka-lava"),
    }
}
