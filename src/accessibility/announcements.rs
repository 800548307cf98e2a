//! Tells the stone in hand, each turn and the result as they happen.

use bevy::prelude::*;
use fanorona_engine::{Point, Points};

use super::spoken;
use crate::{
    base::{Announcement, Locale, Phase, join_sentences},
    view::{BoardEvent, BoardUse, BoardView, Selection, words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (announce_turns, announce_stone_in_hand).chain().in_set(Phase::Show));
}

fn announce_turns(
    view: Res<BoardView>,
    locale: Res<Locale>,
    mut announcements: MessageWriter<Announcement>,
    mut taken: Local<Vec<Point>>,
) {
    for board_event in view.happened.iter().filter(|_| view.usage != BoardUse::Scenery) {
        let text = match board_event {
            BoardEvent::Stepped(stepped) => {
                if stepped.link == 0 {
                    taken.clear();
                }
                taken.extend(&stepped.victims);
                continue;
            }
            BoardEvent::TurnEnded { side, turn } => spoken::turn(*side, turn.steps(), &taken, &locale),
            BoardEvent::PersonalBest(count) => say!(locale, "spoken-personal-best", count = *count),
            BoardEvent::TakenBack => say!(locale, "spoken-undone"),
            BoardEvent::Ended { conclusion, next, .. } => {
                let sentences =
                    [words::result(&view.players, *conclusion), words::reason(*conclusion, *next)];
                join_sentences(sentences.map(|sentence| locale.say(&sentence)))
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

/// The status speaks of glowing points, and this names them.
fn announce_stone_in_hand(
    view: Res<BoardView>,
    selection: Res<Selection>,
    locale: Res<Locale>,
    mut announcements: MessageWriter<Announcement>,
    mut last: Local<Option<Point>>,
) {
    let is_new = std::mem::replace(&mut *last, selection.held) != selection.held;
    if let (true, Some(point), Some(choices)) = (is_new, selection.held, &view.choices) {
        let targets: Points = selection.options(choices).iter().map(|step| step.to).collect();
        let points = spoken::points(targets.iter());
        announcements.write(Announcement(say!(locale, "spoken-targets", point = point, points = points)));
    }
}
