//! The card with the six opponents, and the button that plays one.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use fanorona_engine::Level;
use fanorona_portraits::Expression;

use super::{Choose, Chosen, to_continue};
use crate::{
    base::{Dialog, Locale, Navigation, Screen, Settings, join_sentences},
    kit::{self, Button, Control, Item, UiAction, icon, text, theme},
    requests::PlayRequest,
    rules::{InPlay, Progress},
    screens::climb::{paint_badge, paint_rung, standing},
    view::Computer,
};

/// Until the player picks another, it is the one in the game to be continued, or else the next to be beaten.
pub(super) fn follow_choice(
    mut choices: MessageReader<Choose>,
    navigation: Res<Navigation>,
    in_play: Res<InPlay>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    mut chosen: ResMut<Chosen>,
    mut picked: Local<Option<Level>>,
) {
    *picked = choices
        .read()
        .last()
        .map(|choice| choice.0)
        .or(*picked)
        .filter(|_| navigation.screen() == Screen::HOME);
    let in_game = to_continue(&in_play).and_then(|record| record.opponent()?.level());
    chosen.0 = picked.or(in_game).unwrap_or_else(|| progress.next_level(settings.rules.variant));
}

#[derive(SystemParam)]
pub(super) struct OpponentCard<'w> {
    chosen: Res<'w, Chosen>,
    progress: Res<'w, Progress>,
    in_play: Res<'w, InPlay>,
    settings: Res<'w, Settings>,
    locale: Res<'w, Locale>,
}

impl OpponentCard<'_> {
    pub fn show(&self, ui: &mut Ui, card: Rect, reduced_motion: bool) -> Option<UiAction> {
        kit::plate(ui, card);
        let is_tight = card.height() < 200.0;
        let inner = card.shrink(if is_tight { 6.0 } else { 12.0 });
        let (rest, buttons) =
            inner.split_top_bottom_at_y(inner.bottom() - if is_tight { theme::TOUCH } else { 48.0 });
        let words_height = if card.height() > 260.0 {
            116.0
        } else if is_tight {
            64.0
        } else {
            80.0
        };
        let (strip, words) = rest.split_top_bottom_at_y(rest.bottom() - words_height);
        let picked = self.show_faces(ui, strip, reduced_motion);
        let story = self.show_words(ui, words.shrink2(vec2(4.0, if is_tight { 3.0 } else { 6.0 })));
        kit::show_row(ui, buttons, self.buttons()).or(picked).or(story)
    }

    /// The chosen one is larger, if that leaves the others room for a finger.
    fn show_faces(&self, ui: &mut Ui, strip: Rect, reduced_motion: bool) -> Option<UiAction> {
        let large = strip.height().min(strip.width() - 5.0 * theme::TOUCH);
        let small = (strip.width() - large) / 5.0;
        let (variant, mut left, mut pressed) = (self.settings.rules.variant, strip.left(), None);
        for level in Level::ALL {
            let (is_chosen, who) = (level == self.chosen.0, Computer::Character(level));
            let cell = Rect::from_min_size(
                [left, strip.top()].into(),
                vec2(if is_chosen { large } else { small }, strip.height()),
            );
            left = cell.right();
            let words = [who.name(), who.title(), standing(level, variant, &self.progress)]
                .map(|words| self.locale.say(&words));
            let state = kit::interact(
                ui,
                Control::new(ui.id().with(level), cell, join_sentences(words)).choice(is_chosen),
            );
            let width = cell.size().min_elem() - if state.hovered { 4.0 } else { 7.0 };
            let face = Rect::from_center_size(cell.center(), Vec2::splat(width));
            if is_chosen && level <= self.progress.next_level(variant) {
                kit::living_portrait(ui, face, who, Expression::Calm, reduced_motion);
                paint_badge(ui, face, level, variant, &self.progress);
            } else {
                paint_rung(ui, face, level, variant, &self.progress);
            }
            if is_chosen || state.focused {
                ui.painter().circle_stroke(
                    face.center(),
                    width / 2.0 + 1.5,
                    (2.5, if state.focused { theme::TEXT } else { theme::ACTION }),
                );
            }
            pressed = state.pressed.then(|| UiAction::send(Choose(level))).or(pressed);
        }
        pressed
    }

    fn show_words(&self, ui: &mut Ui, rect: Rect) -> Option<UiAction> {
        let (level, variant, locale) = (self.chosen.0, self.settings.rules.variant, &self.locale);
        let button = Button::new(say!(locale, "climb"));
        let button = if rect.width() > 380.0 { button } else { button.icon(icon::CLIMB) };
        let corner = Align2::RIGHT_TOP.align_size_within_rect(
            vec2(button.natural_width(ui), theme::TOUCH),
            rect.translate(vec2(4.0, 2.0)),
        );
        let story = button.show(ui, corner);
        let is_tall = rect.height() > 90.0;
        let (above, below) = rect
            .with_max_x(corner.left() - 4.0)
            .split_top_bottom_at_y(rect.top() + if rect.height() < 60.0 { 24.0 } else { 29.0 });
        let name = say!(locale, "character", level = level);
        let name = text::paint(ui, above, Align2::LEFT_BOTTOM, &name, theme::display(above.height() - 5.0));
        let rank =
            say!(locale, "level-place", level = level, place = level as usize + 1, total = Level::ALL.len());
        let beside = above.with_min_x(name.right() + 6.0).with_max_y(above.bottom() - 3.0);
        let fits = text::width(ui, &rank, theme::body(11.0)) <= beside.width();
        let rank = if fits { rank } else { say!(locale, "level", level = level) };
        text::paint(ui, beside, Align2::LEFT_BOTTOM, &rank, theme::CAPTION);

        let about = if is_tall {
            locale.say(&Computer::Character(level).introduction())
        } else {
            say!(locale, "level-about", level = level) + "."
        };
        let (about_room, record_room) =
            below.split_top_bottom_at_y(below.bottom() - (below.height() / 2.0).min(19.0));
        text::paint(ui, about_room, Align2::LEFT_CENTER, &about, theme::body(14.0).ink(theme::MUTED));
        let record = locale.say(&standing(level, variant, &self.progress));
        text::paint(ui, record_room, Align2::LEFT_TOP, &record, theme::CAPTION.ink(theme::FAINT));
        story.then(|| UiAction::open(Dialog::CLIMB))
    }

    fn buttons(&self) -> Vec<Item> {
        let (level, rules, locale) = (self.chosen.0, self.settings.rules, &self.locale);
        let is_open = level <= self.progress.next_level(rules.variant);
        let label = say!(locale, "play-level", level = level, side = self.progress.next_side());
        let (challenge, button) =
            UiAction::send(PlayRequest::Ladder(level, rules, None)).offered_if(is_open, label);
        let Some(record) = to_continue(&self.in_play) else { return vec![(challenge, button.primary())] };
        let is_between_games = !record.is_unfinished() && record.table.score().is_some();
        let label =
            if is_between_games { say!(locale, "continue-match") } else { say!(locale, "continue-game") };
        let resume = UiAction::send(PlayRequest::Resume(Box::new(record.clone()))).primary(label);
        let is_with_them = record.opponent() == Some(Computer::Character(level));
        [resume].into_iter().chain((!is_with_them).then_some((challenge, button))).collect()
    }
}
