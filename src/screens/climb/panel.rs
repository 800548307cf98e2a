//! One opponent beside the road: its piece of the legend, its challenges, and the button that plays it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align, Align2, Rect, ScrollArea, Ui, Vec2, vec2};
use fanorona_coach::challenges;
use fanorona_engine::Level;

use super::{paint_rung, standing};
use crate::{
    base::{Locale, Place, Settings, StoneSet},
    kit::{self, PictureCard, UiAction, diagram, text, theme},
    play::EPILOGUE,
    requests::{ChallengeRequest, PlayRequest},
    rules::Progress,
};

#[derive(SystemParam)]
pub(super) struct Panel<'w> {
    progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
    locale: Res<'w, Locale>,
}

impl Panel<'_> {
    pub fn show(&self, ui: &mut Ui, card: Rect, level: Level) -> Option<UiAction> {
        let (rules, locale, is_roomy) =
            (self.settings.rules, &self.locale, card.height() > 520.0 && card.width() > 300.0);
        let is_open = level <= self.progress.next_level(rules.variant);
        kit::plate(ui, card);
        let inner = card.shrink(if is_roomy { 16.0 } else { 10.0 });
        let (body, foot) =
            inner.split_top_bottom_at_y(inner.bottom() - if is_roomy { 48.0 } else { theme::TOUCH });
        let mut chosen = None;
        kit::scroll(ui, body.translate(vec2(0.0, -5.0)), ScrollArea::vertical().id_salt(level), |ui| {
            self.show_name(ui, level, if is_roomy { 84.0 } else { 44.0 });
            if is_open {
                kit::paragraph(ui, &say!(locale, "legend", level = level));
            } else {
                kit::paragraph(ui, &say!(locale, "legend-untold", level = level));
            }
            chosen = self.show_challenges(ui, level, is_open, is_roomy);
        });
        let label = say!(locale, "play-level", level = level, side = self.progress.next_side());
        let (play, button) =
            UiAction::send_and_stay(PlayRequest::Ladder(level, rules, None)).offered_if(is_open, label);
        let mut buttons = vec![(play, button.primary())];
        if level == Level::Sovereign && self.progress.wins(rules.variant, level) > 0 {
            buttons.insert(0, UiAction::open(EPILOGUE).labelled(say!(locale, "ending-open")));
        }
        kit::show_row(ui, foot, buttons).or(chosen)
    }

    fn show_name(&self, ui: &mut Ui, level: Level, height: f32) {
        let (variant, locale) = (self.settings.rules.variant, &self.locale);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        let face = Rect::from_min_size(row.min, Vec2::splat(height));
        paint_rung(ui, face, level, variant, &self.progress);
        let words = row.with_min_x(face.right() + 12.0);
        let (above, below) = words.split_top_bottom_at_fraction(if height > 60.0 { 0.5 } else { 0.6 });
        let name = say!(locale, "character", level = level);
        text::paint(
            ui,
            above,
            Align2::LEFT_BOTTOM,
            &name,
            theme::display(if height > 60.0 { 30.0 } else { 21.0 }),
        );
        let mut about = locale.say(&standing(level, variant, &self.progress));
        if height > 60.0 {
            about = format!(
                "{} · {}\n{about}",
                say!(locale, "level", level = level),
                locale.say(&Place::of(level).name())
            );
        }
        text::paint(ui, below, Align2::LEFT_TOP, &about, theme::CAPTION);
    }

    /// With little room they stand side by side, and each tells its goal once it is opened.
    fn show_challenges(&self, ui: &mut Ui, level: Level, is_open: bool, is_roomy: bool) -> Option<UiAction> {
        let (locale, mut chosen, width) = (&self.locale, None, ui.available_width());
        let own: Vec<_> = challenges().iter().filter(|challenge| challenge.level == level).collect();
        let (size, step) = if is_roomy {
            kit::heading(ui, &say!(locale, "challenges"));
            (vec2(width, 96.0), vec2(0.0, 96.0 + theme::GAP))
        } else {
            let pitch = (width + 6.0) / own.len() as f32;
            (vec2(pitch - 6.0, pitch * 0.5 + 44.0), vec2(pitch, 0.0))
        };
        let (id, space) = ui.allocate_space(size + step * (own.len() - 1) as f32);
        for (challenge, index) in own.into_iter().zip(0u8..) {
            let (card, goal) =
                (PictureCard::new(locale.say(&challenge.title())), locale.say(&challenge.sentence()));
            let card = if is_roomy {
                card.caption(goal, theme::MUTED)
            } else {
                PictureCard { unseen: Some(goal), ..card }
            };
            let card = PictureCard {
                is_done: self.progress.has_met(challenge),
                is_locked: !is_open,
                is_raised: true,
                ..card
            };
            let rect = Rect::from_min_size(space.min + step * f32::from(index), size);
            if card.show(ui, id.with(index), rect, |ui, frame| {
                _ = diagram::position(ui, frame, challenge.start.position())
            }) {
                chosen = Some(UiAction::send_and_stay(ChallengeRequest(challenge.id.to_owned())));
            }
        }
        let met = self.progress.challenges_met();
        let mut words = say!(locale, "challenges-met", count = met, total = challenges().len()) + ".";
        if let Some(set) = StoneSet::ALL.into_iter().find(|&set| is_roomy && !self.progress.has_stones(set)) {
            words = format!(
                "{words} {}",
                say!(locale, "stones-next", count = set.price() - met, name = set.name())
            );
        }
        text::add(ui, &words, theme::CAPTION, Align::Min);
        chosen
    }
}
