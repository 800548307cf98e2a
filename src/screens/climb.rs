//! The legend, and the six who keep the road to the palace.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use fanorona_engine::{Level, Variant};
use fanorona_portraits::Expression;

use crate::{
    base::{Dialog, Locale, Phrase, Place, Settings},
    kit::{self, Control, Sheet, UiAction, icon, text, theme},
    play::EPILOGUE,
    requests::PlayRequest,
    rules::{Progress, Score},
    view::Computer,
};

pub const CLIMB: Dialog = Dialog::new("Climb");
const FACE: f32 = 72.0;

/// What stands between the player and this opponent, or how their games have gone.
pub(super) fn standing(level: Level, variant: Variant, progress: &Progress) -> Phrase {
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
pub(super) fn paint_rung(ui: &Ui, face: Rect, level: Level, variant: Variant, progress: &Progress) {
    let light = if level > progress.next_level(variant) { 0.3 } else { 1.0 };
    kit::portrait(ui, face, Computer::Character(level), Expression::Calm, light);
    paint_badge(ui, face, level, variant, progress);
}

pub(super) fn paint_badge(ui: &Ui, face: Rect, level: Level, variant: Variant, progress: &Progress) {
    let (sign, ink) = match progress.wins(variant, level) {
        _ if level > progress.next_level(variant) => (icon::LOCK, theme::MUTED),
        0 => return,
        _ if progress.has_star(variant, level) => (icon::STAR, theme::ACTION),
        _ => (icon::CHECK, theme::HINT),
    };
    let centre = face.center() + face.size() * 0.36;
    ui.painter().circle_filled(centre, 9.0, theme::CARD);
    text::centred(ui, centre, sign, theme::body(12.0).ink(ink));
}

pub(super) fn draw(mut sheet: Sheet, locale: Res<Locale>, progress: Res<Progress>, settings: Res<Settings>) {
    let rules = settings.rules;
    let ending = (progress.wins(rules.variant, Level::Sovereign) > 0)
        .then(|| UiAction::open(EPILOGUE).primary(say!(locale, "ending-open")));
    sheet.show(&say!(locale, "climb"), Sheet::WIDE, ending, |ui| {
        for line in say!(locale, "climb-legend").lines() {
            kit::paragraph(ui, line);
        }
        let mut chosen = None;
        for level in Level::ALL {
            if Level::ALL.into_iter().find(|&first| Place::of(first) == Place::of(level)) == Some(level) {
                kit::heading(ui, &locale.say(&Place::of(level).name()));
            }
            if rung(ui, level, rules.variant, &progress, &locale) {
                chosen = Some(UiAction::send_and_stay(PlayRequest::Challenge(level, rules, None)));
            }
        }
        chosen
    });
}

/// One opponent. Says whether it was challenged.
fn rung(ui: &mut Ui, level: Level, variant: Variant, progress: &Progress, locale: &Locale) -> bool {
    let name = say!(locale, "character-in-full", level = level);
    let (about, standing) = (
        locale.say(&Computer::Character(level).introduction()),
        locale.say(&standing(level, variant, progress)),
    );
    let (is_open, width) = (level <= progress.next_level(variant), ui.available_width() - FACE - 30.0);
    let lines = [
        text::wrapped(
            ui,
            &name,
            theme::display(18.0).ink(if is_open { theme::TEXT } else { theme::MUTED }),
            width,
        ),
        text::wrapped(ui, &about, theme::body(14.0).ink(theme::MUTED), width),
        text::wrapped(
            ui,
            &standing,
            theme::CAPTION.ink(if is_open { theme::ACTION } else { theme::FAINT }),
            width,
        ),
    ];
    let height = lines.iter().map(|line| line.size().y).sum::<f32>().max(FACE) + 20.0;
    let control =
        Control::allocate(ui, vec2(ui.available_width(), height), format!("{name}. {about} {standing}"));
    let (rect, state) = kit::tile(ui, Control { pressable: is_open, ..control }, theme::SUNKEN);
    let face = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(FACE), rect.shrink(10.0));
    paint_rung(ui, face, level, variant, progress);
    lines.into_iter().fold(rect.shrink(10.0).with_min_x(face.right() + 10.0), |room, line| {
        room.with_min_y(text::place(ui, room, Align2::LEFT_TOP, line).bottom())
    });
    state.pressed
}
