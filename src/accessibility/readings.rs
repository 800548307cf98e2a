//! The answers to the keys that read the position, the last turn, the captures and the clocks.

use bevy::prelude::*;
use fanorona_engine::{Points, Side};

use super::spoken;
use crate::{
    base::{Announcement, Locale, Phase, Reading, Shortcut},
    view::{BoardUse, BoardView, words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_out.in_set(Phase::Show));
}

fn read_out(
    mut shortcuts: MessageReader<Shortcut>,
    view: Res<BoardView>,
    locale: Res<Locale>,
    mut announcements: MessageWriter<Announcement>,
) {
    for shortcut in shortcuts.read() {
        let Shortcut::Read(reading) = shortcut else { continue };
        announcements.write(Announcement(match reading {
            _ if view.usage == BoardUse::Scenery => say!(locale, "spoken-no-game"),
            Reading::Position => position(&view, &locale),
            Reading::LastTurn => last_turn(&view, &locale),
            Reading::Captures => captures(&view, &locale),
            Reading::Clocks => clocks(&view, &locale),
        }));
    }
}

/// Rank by rank, with the near side's stones first. Arrows are part of what a review shows.
fn position(view: &BoardView, locale: &Locale) -> String {
    let mut sentences =
        Vec::from_iter(view.to_move.map(|side| say!(locale, "status-side-to-move", side = side) + "."));
    for side in [view.near, view.near.other()] {
        let mut stones: Vec<_> = view.stones.on_board[side].iter().collect();
        stones.sort_by_key(|point| (point.rank(), point.file()));
        let count = stones.len();
        sentences.push(say!(
            locale,
            "spoken-side",
            side = side,
            count = count,
            points = spoken::points(stones)
        ));
    }
    if !view.marks.hurts.is_empty() {
        sentences.push(say!(locale, "spoken-red-arrow", path = spoken::path(&view.marks.hurts)));
    }
    if let Some(arrow) = view.marks.arrows.first() {
        sentences.push(say!(locale, "spoken-green-arrow", path = spoken::path(arrow)));
    }
    sentences.join(" ")
}

fn last_turn(view: &BoardView, locale: &Locale) -> String {
    match view.position.filter(|_| !view.last_turn.is_empty()) {
        Some(position) => {
            spoken::turn(position.side_to_move().other(), &view.last_turn, &view.last_taken, locale)
        }
        None => say!(locale, "spoken-no-turn"),
    }
}

fn captures(view: &BoardView, locale: &Locale) -> String {
    let Some(choices) = &view.choices else { return say!(locale, "spoken-not-to-move") };
    let sentence = |step| {
        let capture = spoken::capture(step, choices, locale)?;
        Some(say!(locale, "spoken-capture", from = step.from, to = step.to, capture = capture))
    };
    let sentences: Vec<String> = choices.steps().filter_map(sentence).collect();
    if !sentences.is_empty() {
        sentences.join(" ")
    } else if choices.steps().any(|step| step.is_placement()) {
        say!(locale, "spoken-place")
    } else {
        let movable: Points = choices.steps().map(|step| step.from).collect();
        say!(locale, "spoken-no-capture", points = spoken::points(movable.iter()))
    }
}

fn clocks(view: &BoardView, locale: &Locale) -> String {
    if let Some(face) = view.time_left {
        return spoken::clock(face, locale);
    }
    let sentence = |side: Side| {
        let time = spoken::clock(view.players[side].clock?, locale);
        Some(say!(locale, "spoken-clock", name = words::player(&view.players, side), time = time))
    };
    let sentences: Vec<String> = [view.near, view.near.other()].into_iter().filter_map(sentence).collect();
    if sentences.is_empty() { say!(locale, "spoken-no-clock") } else { sentences.join(" ") }
}
