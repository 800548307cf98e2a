//! What a screen reader is told: each turn, the point under the cursor, the focus, and the result.

use bevy::prelude::*;
use fanorona_engine::Point;

use super::{kit::Controls, words};
use crate::{
    Phase,
    input::{Device, Selection},
    locale::Locale,
    notice::Announcement,
    rules::{GameEvent, Session},
    say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (announce_turns, announce_cursor, announce_focus).chain().after(Phase::React));
}

fn announce_turns(
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    locale: Res<Locale>,
    mut announcements: MessageWriter<Announcement>,
    mut taken: Local<Vec<String>>,
) {
    for event in events.read() {
        let text = match event {
            GameEvent::Stepped(stepped) => {
                if stepped.link == 0 {
                    taken.clear();
                }
                taken.extend(stepped.victims.iter().map(Point::to_string));
                continue;
            }
            GameEvent::TurnEnded { side, turn } => {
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
            GameEvent::Undone(_) => say!(locale, "spoken-undone"),
            GameEvent::Ended { verdict, .. } => {
                let [result, reason] =
                    [words::verdict, words::reason].map(|word| locale.say(&word(&session, *verdict)));
                format!("{result}. {reason}")
            }
            GameEvent::Opened { .. } | GameEvent::HintWanted => continue,
        };
        announcements.write(Announcement(text));
    }
}

fn announce_cursor(
    selection: Res<Selection>,
    session: Res<Session>,
    locale: Res<Locale>,
    mut announcements: MessageWriter<Announcement>,
    mut last: Local<Option<Point>>,
) {
    let cursor = selection.cursor_shown.then_some(selection.cursor);
    let (true, Some(point)) = (std::mem::replace(&mut *last, cursor) != cursor, cursor) else { return };
    let (game, name) = (&session.game, point.to_string());
    announcements.write(Announcement(match game.board().at(point) {
        Some(side) if session.person_to_move() && game.check_pick(point).is_ok() => {
            say!(locale, "spoken-movable", point = name, side = side)
        }
        Some(side) => say!(locale, "spoken-stone", point = name, side = side),
        None if selection.options(game).iter().any(|step| step.to == point) => {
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
        announcements.write_batch((!label.is_empty()).then(|| Announcement(label.to_owned())));
    }
}
