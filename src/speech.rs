//! What a screen reader is told: each turn, the point under the cursor, the focus, and the result.

use bevy::prelude::*;
use fanorona_engine::Point;

use crate::{
    base::{Announcement, Device, Locale, Phase},
    kit::Controls,
    view::{BoardEvent, BoardUse, BoardView, Selection, words},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (announce_turns, announce_cursor, announce_focus).chain().in_set(Phase::Show));
}

fn announce_turns(
    view: Res<BoardView>,
    locale: Res<Locale>,
    mut announcements: MessageWriter<Announcement>,
    mut taken: Local<Vec<String>>,
) {
    for board_event in view.happened.iter().filter(|_| view.usage != BoardUse::Scenery) {
        let text = match board_event {
            BoardEvent::Stepped(stepped) => {
                if stepped.link == 0 {
                    taken.clear();
                }
                taken.extend(stepped.victims.iter().map(Point::to_string));
                continue;
            }
            BoardEvent::TurnEnded { side, turn } => {
                let steps = turn.steps().iter().filter(|step| !step.is_placement()).map(|step| step.to);
                let path: Vec<String> =
                    [turn.steps()[0].from].into_iter().chain(steps).map(|point| point.to_string()).collect();
                say!(
                    locale,
                    "spoken-turn",
                    side = *side,
                    path = path.join(", "),
                    count = taken.len(),
                    taken = taken.join(", ")
                )
            }
            BoardEvent::PersonalBest(count) => say!(locale, "spoken-personal-best", count = *count),
            BoardEvent::TakenBack => say!(locale, "spoken-undone"),
            BoardEvent::Ended { conclusion, next, .. } => {
                let sentences =
                    [words::result(&view.players, *conclusion), words::reason(*conclusion, *next)];
                sentences.map(|sentence| locale.say(&sentence)).join(". ")
            }
            BoardEvent::LaidOut(_)
            | BoardEvent::Jumped(_)
            | BoardEvent::Pause
            | BoardEvent::Sound(_)
            | BoardEvent::Triumph(_) => {
                continue;
            }
        };
        announcements.write(Announcement(text));
    }
}

fn announce_cursor(
    selection: Res<Selection>,
    view: Res<BoardView>,
    locale: Res<Locale>,
    mut announcements: MessageWriter<Announcement>,
    mut last: Local<Option<Point>>,
) {
    let cursor = selection.cursor_shown.then_some(selection.cursor);
    let (true, Some(point)) = (std::mem::replace(&mut *last, cursor) != cursor, cursor) else { return };
    let (choices, name) = (view.choices.as_ref(), point.to_string());
    announcements.write(Announcement(match view.stone_at(point) {
        Some(side) if choices.is_some_and(|choices| choices.check_pick(point).is_ok()) => {
            say!(locale, "spoken-movable", point = name, side = side)
        }
        Some(side) => say!(locale, "spoken-stone", point = name, side = side),
        None if choices
            .is_some_and(|choices| selection.options(choices).iter().any(|step| step.to == point)) =>
        {
            say!(locale, "spoken-target", point = name)
        }
        None => say!(locale, "spoken-empty", point = name),
    }));
}

fn announce_focus(
    controls: Res<Controls>,
    device: Res<Device>,
    mut announcements: MessageWriter<Announcement>,
    mut last: Local<String>,
) {
    let label =
        controls.focused.as_ref().filter(|_| device.needs_focus()).map_or("", |control| &control.label);
    if *last != label {
        label.clone_into(&mut last);
        if !label.is_empty() {
            announcements.write(Announcement(label.to_owned()));
        }
    }
}
