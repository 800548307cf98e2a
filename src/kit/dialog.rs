//! A dialog: a title, a body that scrolls if it must, and buttons that stay in reach.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align2, Color32, Id, Margin, Rect, ScrollArea, Shadow, Stroke, StrokeKind, Ui,
    scroll_area::ScrollSource, vec2,
};

use super::{Action, Button, Canvas, Item, button, icon, show_row, text, theme};
use crate::{
    base::{Locale, Navigation},
    say,
};

const HEADER: f32 = 60.0;
const USUAL_HEIGHT: f32 = 840.0;
/// Room beside a list for the focus ring and the scroll bar.
const GUTTER: i8 = 12;

/// A scrolling list that fills a rectangle. Returns the height of its contents.
pub fn scroll(ui: &mut Ui, rect: Rect, area: ScrollArea, contents: impl FnOnce(&mut Ui)) -> f32 {
    let rect = rect.expand2(vec2(GUTTER.into(), 0.0));
    let mut list = ui.new_child(egui::UiBuilder::new().max_rect(rect));
    list.set_clip_rect(rect);
    let area = area.auto_shrink(false).min_scrolled_height(0.0).scroll_source(ScrollSource::ALL);
    area.content_margin(Margin::symmetric(GUTTER, 5)).show(&mut list, contents).content_size.y
}

#[derive(SystemParam)]
pub struct Sheet<'w> {
    pub canvas: Res<'w, Canvas>,
    pub navigation: ResMut<'w, Navigation>,
    locale: Res<'w, Locale>,
    actions: MessageWriter<'w, Action>,
}

impl Sheet<'_> {
    pub const NARROW: f32 = 400.0;
    pub const WIDE: f32 = 600.0;

    /// Draws the dialog, sends the action that its body returns or its foot offers, and says whether there was one.
    pub fn show(
        &mut self,
        title: &str,
        width: f32,
        buttons: impl IntoIterator<Item = Item>,
        body: impl FnOnce(&mut Ui) -> Option<Action>,
    ) -> bool {
        let canvas = &*self.canvas;
        let buttons: Vec<Item> = buttons.into_iter().collect();
        let cramped = canvas.rect.size().min_elem() < 480.0;
        let (margin, padding) = if cramped { (6.0, 14.0) } else { (24.0, 24.0) };
        let foot = if buttons.is_empty() { padding - 5.0 } else { button::HEIGHT + padding + theme::GAP };

        // The body's height is known only once it has been laid out, so its first frame is unseen.
        let id = Id::new(canvas.dialog);
        let (frame, now) = (canvas.context.cumulative_pass_nr(), canvas.context.time());
        let last = canvas.context.data(|data| data.get_temp::<(u64, f64, f32)>(id));
        let last = last.filter(|(seen, ..)| seen + 1 == frame);
        let (_, opened, height) = last.unwrap_or((frame, now, canvas.rect.height()));
        let shown = if canvas.reduced_motion {
            f32::from(last.is_some())
        } else {
            ((now - opened) as f32 / 0.14).min(1.0)
        };

        let top = HEADER + padding - 14.0;
        let size = vec2(width, top + height.ceil() + foot).min(canvas.rect.shrink(margin).size());
        // Wide dialogs change length as their tabs are chosen, so they hang from one place.
        let usual_height = if width == Self::WIDE {
            size.y.max(USUAL_HEIGHT).min(canvas.rect.height() - 2.0 * margin)
        } else {
            size.y
        };
        let card = Rect::from_min_size(canvas.rect.center() - vec2(size.x, usual_height) / 2.0, size);
        let mut ui = canvas.overlay(id, card);
        ui.set_opacity(shown);
        ui.painter().rect_filled(ui.clip_rect(), 0.0, Color32::from_black_alpha(200));
        let shadow = Shadow { offset: [0, 10], blur: 40, spread: 0, color: Color32::from_black_alpha(170) };
        ui.painter().add(shadow.as_shape(card, theme::CARD_ROUND));
        ui.painter().rect(
            card,
            theme::CARD_ROUND,
            theme::CARD,
            Stroke::new(1.0, theme::BUTTON),
            StrokeKind::Inside,
        );

        let inner = card.shrink(padding);
        let area = ScrollArea::vertical().id_salt(opened.to_bits());
        let list = Rect::from_x_y_ranges(inner.x_range(), card.top() + top..=card.bottom() - foot);
        let mut chosen = None;
        let measured = scroll(&mut ui, list, area, |ui| chosen = body(ui));
        canvas.context.data_mut(|data| data.insert_temp(id, (frame, opened, measured)));
        if shown < 1.0 || measured != height {
            canvas.context.request_repaint();
        }
        let pressed = show_row(&mut ui, inner.with_min_y(inner.bottom() - button::HEIGHT), buttons);

        let header =
            Rect::from_x_y_ranges(inner.x_range(), list.top() - theme::TOUCH - 6.0..=list.top() - 6.0);
        let close = header.with_min_x(header.right() - theme::TOUCH);
        let words = header.with_max_x(close.left() - theme::GAP);
        text::paint(&ui, words, Align2::LEFT_CENTER, title, theme::display(24.0), theme::TEXT);
        if Button::new(say!(self.locale, "close")).icon(icon::CLOSE).show(&mut ui, close) {
            self.navigation.close();
        }
        pressed.or(chosen).map(|action| self.actions.write(action)).is_some()
    }
}
