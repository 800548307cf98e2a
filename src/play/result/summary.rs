//! What the result's card says: the winner, the game in figures, and what it has opened.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Align, Align2, Color32, Rect, Ui, Vec2, epaint::TextShape, vec2};
use fanorona_engine::{Level, Side, Variant};
use fanorona_portraits::Expression;
use fanorona_table::Conclusion;

use super::celebration::{ALL_SHOWN, STAR_LANDS};
use crate::{
    base::{Locale, Phrase, join_sentences},
    kit::{
        self, Control, icon, text,
        theme::{self, TextStyle},
    },
    rules::{GameRecord, Reward},
    view::{Computer, words},
};

const STAR_FALLS: f32 = 0.3;
const REVEAL_BEGINS: f32 = 1.0;

pub(super) struct Summary<'a> {
    pub record: &'a GameRecord,
    pub end: Conclusion,
    pub reward: Reward,
    pub news: &'a [Phrase],
    /// Since the result opened.
    pub seconds: f32,
    pub compact: bool,
    pub locale: &'a Locale,
}

/// Who is next, and a line about that.
fn revealed(reward: Reward) -> Option<(Level, Phrase, Phrase)> {
    let Some(level) = reward.unlocked else {
        return reward
            .ends_climb
            .then(|| (Level::Sovereign, phrase!("climb-done"), phrase!("climb-done-about")));
    };
    let about = match reward.place {
        Some(place) => phrase!("place-won", place = place.name()),
        None => phrase!("level-about", level = level),
    };
    Some((level, phrase!("level-unlocked", level = level), about))
}

/// What the game earned, for the screen reader.
pub(super) fn spoken(reward: Reward, locale: &Locale) -> Option<String> {
    let star = reward.star.then(|| phrase!("spoken-star"));
    let rating = reward.rating.map(|(_, now)| phrase!("spoken-rating", rating = now.to_string()));
    let next = revealed(reward).into_iter().flat_map(|(_, title, about)| [title, about]);
    let sentences: Vec<String> =
        star.into_iter().chain(rating).chain(next).map(|words| locale.say(&words)).collect();
    (!sentences.is_empty()).then(|| join_sentences(sentences))
}

/// A panel that keys can stop at, to have it read out.
fn panel(ui: &mut Ui, height: f32, label: String) -> Rect {
    let control = Control::allocate(ui, vec2(ui.available_width(), height), label);
    kit::tile(ui, control.text(), theme::SUNKEN).0
}

impl Summary<'_> {
    /// All that is under the headline.
    pub fn show(&self, ui: &mut Ui) {
        let (record, locale) = (self.record, self.locale);
        let reason = if self.reward.star {
            phrase!("star-about")
        } else {
            words::reason(self.end, record.game().position().side_to_move())
        };
        text::add(
            ui,
            &locale.say(&reason),
            theme::body(if self.compact { 14.0 } else { 15.0 }).ink(theme::MUTED),
            Align::Center,
        );
        for news in self.news {
            text::add(ui, &locale.say(news), theme::body(15.0).ink(theme::ACTION), Align::Center);
        }
        self.figures(ui);
        self.reveal(ui);
        if let Some(score) = record.table.score() {
            let standing = |side| {
                format!("{} {}", locale.say(&words::player(&record.players(), side)), score.wins(side))
            };
            let about = say!(locale, "match-draws", count = score.draws() as usize);
            let badge = self.card(ui, &Side::ALL.map(standing).join(" – "), &about, 1.0);
            text::centred(ui, badge.center(), icon::SWORD, theme::body(28.0).ink(theme::ACTION));
        }
    }

    pub fn headline(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = if self.compact { 4.0 } else { theme::GAP };
        let size: f32 = if self.compact { 25.0 } else { 34.0 };
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), (size * 1.25).round()));
        let words = row.with_max_x(row.right() - (size + 6.0) * f32::from(self.reward.star));
        let title = self.locale.say(&words::result(&self.record.players(), self.end));
        let taken = text::paint(ui, words, Align2::CENTER_CENTER, &title, theme::display(size));
        let fallen = ((self.seconds - STAR_LANDS) / STAR_FALLS + 1.0).min(1.0);
        if !self.reward.star || fallen <= 0.0 {
            return;
        }
        // It is stamped from above the card, which must not clip it.
        let (centre, height) = (taken.right_center() + vec2(size * 0.5 + 8.0, 0.0), 1.0 - fallen * fallen);
        let mut painter = ui.painter().clone();
        if self.seconds < ALL_SHOWN {
            painter.set_clip_rect(ui.ctx().viewport_rect());
        }
        let font = theme::body(size + (height * 8.0).round() * 8.0).font();
        let star = painter.layout_no_wrap(icon::STAR.to_owned(), font, theme::ACTION.gamma_multiply(fallen));
        let shape = TextShape::new(centre - star.size() / 2.0, star, theme::ACTION);
        painter.add(shape.with_angle_and_anchor(height * 0.9, Align2::CENTER_CENTER));
        let ripple = (self.seconds - STAR_LANDS) / 0.45;
        if (0.0..1.0).contains(&ripple) {
            painter.circle_stroke(
                centre,
                size * (0.5 + ripple),
                (3.0, theme::ACTION_LIT.gamma_multiply(1.0 - ripple)),
            );
        }
    }

    fn figures(&self, ui: &mut Ui) {
        let (record, game) = (self.record, self.record.game());
        let own = record.lone_person();
        let sides = || Side::ALL.into_iter().filter(|&side| own.is_none_or(|own| own == side));
        let turns = match own {
            Some(own) => {
                (0..game.turns().len()).filter(|&index| record.table.side_of_turn(index) == own).count()
            }
            None => game.turns().len().div_ceil(2),
        };
        let mut figures = vec![(turns.to_string(), phrase!("figure-turns", count = turns), theme::MUTED)];
        if game.rules().variant != Variant::Telo {
            let best = sides().map(|side| record.best_chain(side)).max().unwrap_or(0);
            figures.push((best.to_string(), phrase!("figure-best-chain"), theme::MUTED));
        }
        figures.extend(match (self.reward.rating, own.or(self.end.winner())) {
            (Some((before, now)), _) => {
                let change = i32::from(now.get()) - i32::from(before.get());
                let ink = if change > 0 { theme::HINT } else { theme::MUTED };
                Some((
                    now.to_string(),
                    phrase!("figure-rating", change = format!("{change:+}").replace('-', "−")),
                    ink,
                ))
            }
            (None, side) => {
                let left = game.board().stones(side.unwrap_or(Side::White)).len();
                side.map(|_| (left.to_string(), phrase!("figure-stones-left", count = left), theme::MUTED))
            }
        });

        let figures: Vec<(String, String, Color32)> =
            figures.into_iter().map(|(figure, name, ink)| (figure, self.locale.say(&name), ink)).collect();
        let label: Vec<String> = figures.iter().map(|(figure, name, _)| format!("{figure} {name}")).collect();
        let row = panel(ui, if self.compact { 48.0 } else { 66.0 }, label.join(", "));
        let size = vec2(row.width() / figures.len() as f32, row.height());
        for ((figure, name, ink), index) in figures.iter().zip(0u8..) {
            let cell = Rect::from_min_size(row.min + vec2(size.x * f32::from(index), 0.0), size)
                .shrink2(vec2(2.0, 0.0));
            let (above, below) = cell.split_top_bottom_at_fraction(0.6);
            text::paint(
                ui,
                above,
                Align2::CENTER_BOTTOM,
                figure,
                theme::display(if self.compact { 21.0 } else { 27.0 }),
            );
            text::paint(ui, below, Align2::CENTER_TOP, name, theme::CAPTION.ink(*ink));
        }
    }

    /// The next opponent comes out of the dark.
    fn reveal(&self, ui: &mut Ui) {
        let Some((level, title, about)) = revealed(self.reward) else { return };
        let shown = EaseFunction::SmoothStep
            .sample_clamped((self.seconds - REVEAL_BEGINS) / (ALL_SHOWN - REVEAL_BEGINS));
        let face = self.card(ui, &self.locale.say(&title), &self.locale.say(&about), shown);
        let expression = if shown < 0.6 { Expression::Blink } else { Expression::Pleased };
        kit::portrait(ui, face, Computer::Character(level), expression, 0.08 + 0.92 * shown);
    }

    /// Returns the room for its picture.
    fn card(&self, ui: &mut Ui, title: &str, about: &str, opacity: f32) -> Rect {
        let card = panel(ui, if self.compact { 62.0 } else { 84.0 }, join_sentences([title, about]));
        let inner = card.shrink(if self.compact { 5.0 } else { 8.0 });
        let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(inner.height()), inner);
        let words = card.with_min_x(picture.right() + 10.0).with_max_x(inner.right());
        let fitted = |text, style: TextStyle, room| {
            text::fitted(ui, text, style.ink(style.colour.gamma_multiply(opacity)), Align::Min, room)
        };
        let room = vec2(words.width(), words.height() * 0.52);
        let title = fitted(title, theme::display(18.0).ink(theme::ACTION), room);
        let about = fitted(about, theme::CAPTION, words.size() - vec2(0.0, title.size().y));
        let block =
            words.shrink2(vec2(0.0, (words.height() - title.size().y - about.size().y).max(0.0) / 2.0));
        text::place(ui, block, Align2::LEFT_TOP, title);
        text::place(ui, block, Align2::LEFT_BOTTOM, about);
        picture
    }
}
