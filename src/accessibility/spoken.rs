//! Points, turns, players and clocks in words.

use fanorona_engine::{Capture, Point, Side, Step};

use crate::{
    base::Locale,
    view::{BoardView, Choices, ClockFace, words},
};

pub(super) fn points(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| point.to_string()).collect::<Vec<_>>().join(", ")
}

/// Every point that the stone stands on.
pub(super) fn path(steps: &[Step]) -> String {
    let later = steps.iter().filter(|step| !step.is_placement()).map(|step| step.to);
    points(steps.first().map(|step| step.from).into_iter().chain(later))
}

pub(super) fn turn(side: Side, steps: &[Step], taken: &[Point], locale: &Locale) -> String {
    let (count, taken) = (taken.len(), points(taken.iter().copied()));
    say!(locale, "spoken-turn", side = side, path = path(steps), count = count, taken = taken)
}

/// What a step takes, and how.
pub(super) fn capture(step: Step, choices: &Choices, locale: &Locale) -> Option<String> {
    let (count, taken) = (choices.victims(step).len(), points(choices.victims(step).iter().copied()));
    Some(match step.capture? {
        Capture::Approach => say!(locale, "spoken-approach", count = count, taken = taken),
        Capture::Withdrawal => say!(locale, "spoken-withdrawal", count = count, taken = taken),
    })
}

pub(super) fn clock(ClockFace { seconds, running }: ClockFace, locale: &Locale) -> String {
    let time = phrase!("spoken-time", minutes = seconds as usize / 60, seconds = seconds as usize % 60);
    if running { say!(locale, "spoken-running", time = time) } else { locale.say(&time) }
}

/// All that a player's plate shows.
pub fn player(view: &BoardView, side: Side, caption: &str, locale: &Locale) -> String {
    let mut parts = vec![locale.say(&words::player(&view.players, side))];
    for part in [say!(locale, "side", side = side), caption.to_owned()] {
        if !part.is_empty() && !parts.contains(&part) {
            parts.push(part);
        }
    }
    parts.push(say!(locale, "spoken-stones", count = view.stones.on_board[side].len()));
    parts.extend(view.players[side].clock.map(|face| clock(face, locale)));
    parts.join(", ")
}
