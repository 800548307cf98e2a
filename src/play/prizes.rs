//! The cards in a game's result: what it unlocked, its star, and the match's score.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use fanorona_engine::Side;

use crate::{
    base::Locale,
    kit::{self, Control, icon, text, theme},
    rules::{GameRecord, Reward},
    say,
    view::words,
};

const HEIGHT: f32 = 68.0;
const NARROWEST: f32 = 250.0;

pub(super) struct Prize {
    sign: &'static str,
    title: String,
    about: String,
}

pub(super) fn prizes(record: &GameRecord, reward: Reward, locale: &Locale) -> Vec<Prize> {
    let unlocked = reward.unlocked.map(|level| Prize {
        sign: kit::level_emblem(level),
        title: say!(locale, "level-unlocked", level = level),
        about: say!(locale, "level-about", level = level),
    });
    let star = reward.star.then(|| Prize {
        sign: icon::STAR,
        title: say!(locale, "star-earned"),
        about: say!(locale, "star-about"),
    });
    let score = record.table.score().map(|score| {
        let standing =
            |side| format!("{} {}", locale.say(&words::player(&record.players(), side)), score.wins(side));
        let about = say!(locale, "match-draws", count = score.draws() as usize);
        Prize { sign: icon::SWORD, title: Side::ALL.map(standing).join(" – "), about }
    });
    [unlocked, star, score].into_iter().flatten().collect()
}

/// Side by side where there is room.
pub(super) fn show_prizes(ui: &mut Ui, prizes: &[Prize]) {
    for row in prizes.chunks(((ui.available_width() / NARROWEST) as usize).max(1)) {
        let (_, space) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let pitch = (space.width() + theme::GAP) / row.len() as f32;
        for (index, prize) in row.iter().enumerate() {
            let corner = space.min + vec2(index as f32 * pitch, 0.0);
            show(ui, Rect::from_min_size(corner, vec2(pitch - theme::GAP, HEIGHT)), prize);
        }
    }
}

fn show(ui: &Ui, card: Rect, Prize { sign, title, about }: &Prize) {
    let control = Control::new(ui.id().with(title), card, format!("{title}. {about}"));
    ui.painter().rect_filled(card, theme::ROUND, theme::GROUND);
    if kit::interact(ui, Control { pressable: false, ..control }).focused {
        kit::ring(ui, card, theme::ROUND);
    }
    let badge = pos2(card.left() + 34.0, card.center().y);
    ui.painter().circle_filled(badge, 22.0, theme::ACTION);
    ui.painter().text(badge, Align2::CENTER_CENTER, sign, theme::body(25.0), theme::INK);
    let words = card.shrink2(vec2(8.0, 2.0)).with_min_x(card.left() + 66.0);
    let (above, below) = words.split_top_bottom_at_y(card.center().y - 1.0);
    text::paint(ui, above, Align2::LEFT_BOTTOM, title, theme::display(18.0), theme::ACTION);
    text::paint(ui, below, Align2::LEFT_TOP, about, theme::body(13.0), theme::MUTED);
}
