//! How an opponent stands with the player, wherever it is listed.

use bevy_egui::egui::{Rect, Ui, vec2};
use fanorona_engine::{Level, Variant};
use fanorona_portraits::Expression;

use crate::{
    base::Phrase,
    kit::{self, icon, text, theme},
    rules::{Progress, Score},
    view::Computer,
};

/// What stands between the player and this opponent, or how their games have gone.
pub fn standing(level: Level, variant: Variant, progress: &Progress) -> Phrase {
    let [won, drawn, lost] =
        [Score::Won, Score::Drawn, Score::Lost].map(|score| progress.games(variant, level, score));
    match won + drawn + lost {
        _ if level > progress.next_level(variant) => {
            phrase!("level-locked", level = Level::ALL[level as usize - 1])
        }
        0 => phrase!("level-unplayed"),
        _ if drawn == 0 => phrase!("level-record", won = won, lost = lost),
        _ => phrase!("level-record-drawn", won = won, drawn = drawn, lost = lost),
    }
}

/// A face that is in the dark until its turn comes.
pub fn paint_rung(ui: &Ui, face: Rect, level: Level, variant: Variant, progress: &Progress) {
    let light = if level > progress.next_level(variant) { 0.3 } else { 1.0 };
    kit::portrait(ui, face, Computer::Character(level), Expression::Calm, light);
    paint_badge(ui, face, level, variant, progress);
}

pub fn paint_badge(ui: &Ui, face: Rect, level: Level, variant: Variant, progress: &Progress) {
    let (sign, ink) = match progress.wins(variant, level) {
        _ if level > progress.next_level(variant) => (icon::LOCK, theme::MUTED),
        0 => return,
        _ if progress.has_star(variant, level) => (icon::STAR, theme::ACTION),
        _ => (icon::CHECK, theme::HINT),
    };
    let (centre, radius) =
        (face.center() + face.size() * vec2(0.36, -0.36), if face.width() > 76.0 { 13.0 } else { 9.0 });
    ui.painter().circle_filled(centre, radius, theme::CARD);
    text::centred(ui, centre, sign, theme::body(radius + 3.0).ink(ink));
}
