//! Tells each turn and the result as they happen.

use bevy::prelude::*;
use fanorona_engine::Point;

use super::spoken;
use crate::{
    base::{Announcement, Locale, Phase},
    view::{BoardEvent, BoardUse, BoardView, words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce_turns.in_set(Phase::Show));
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
