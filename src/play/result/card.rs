//! Draws the result's card beside the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, ScrollArea, vec2};

use super::{
    RESULT,
    celebration::{ALL_SHOWN, Celebration},
    layout::ResultLayout,
    summary::Summary,
};
use crate::{
    base::{Locale, Phrase},
    hud::{Hud, confetti},
    kit::{self, Button, Item, UiAction, icon, theme},
    requests::Share,
    rules::GameRecord,
    view::Viewport,
};

#[derive(SystemParam)]
pub(super) struct ResultCard<'w, 's> {
    hud: Hud<'w, 's>,
    locale: Res<'w, Locale>,
    celebration: Res<'w, Celebration>,
    length: Local<'s, f32>,
}

impl ResultCard<'_, '_> {
    /// `news` stands out under the headline, and so does the `warning`. The buttons are in two rows.
    pub fn show(
        &mut self,
        record: &GameRecord,
        news: &[Phrase],
        (main, others): (Vec<Item>, Vec<Item>),
        warning: Option<Item>,
        below: Option<Item>,
    ) {
        let Some(end) = record.table.conclusion() else { return };
        let (hud, locale, celebration) = (&mut self.hud, &*self.locale, &self.celebration);
        let layout =
            ResultLayout::new(hud.canvas.rect, *self.length, record.opponent().is_some(), hud.has_vista());
        let area = hud.canvas.to_window(layout.board);
        hud.show_board(Viewport { area, has_vista: hud.has_vista(), ..default() });
        hud.opponent(layout.opponent);

        let mut ui = hud.canvas.overlay("result", layout.card);
        if hud.canvas.dialog != Some(RESULT) {
            ui.disable();
        }
        kit::plate(&ui, layout.card);
        let seconds = celebration.seconds.filter(|_| !hud.canvas.reduced_motion).unwrap_or(ALL_SHOWN);
        let summary = Summary {
            record,
            end,
            reward: celebration.reward,
            news,
            seconds,
            compact: layout.compact,
            locale,
        };
        let mut chosen = None;
        let measured = kit::scroll(&mut ui, layout.body, ScrollArea::vertical(), |ui| {
            summary.headline(ui);
            chosen = kit::add_rows(ui, warning.map(|button| [button]));
            summary.show(ui);
            chosen = kit::add_rows(ui, below.map(|button| [button])).or(chosen.take());
        });
        if std::mem::replace(&mut *self.length, measured) != measured {
            ui.ctx().request_repaint();
        }
        let row = |index: f32| {
            let height = (layout.buttons.height() - theme::GAP) / 2.0;
            Rect::from_min_size(
                layout.buttons.min + vec2(0.0, index * (height + theme::GAP)),
                vec2(layout.buttons.width(), height),
            )
        };
        chosen =
            kit::show_row(&mut ui, row(0.0), main).or(kit::show_row(&mut ui, row(1.0), others)).or(chosen);
        if Button::new(say!(locale, "share")).icon(icon::SHARE).show(&mut ui, layout.share) {
            chosen = Some(UiAction::send_and_stay(Share::of(record)));
        }
        let close =
            Button::new(say!(locale, "close")).icon(icon::CLOSE).going_back().show(&mut ui, layout.close);
        hud.send(chosen.or(close.then(UiAction::close)));
        if let Some(seconds) = celebration.seconds.filter(|_| record.is_won_here()) {
            confetti(&hud.canvas, seconds, if celebration.reward.unlocked.is_some() { 140 } else { 60 });
        }
    }
}
