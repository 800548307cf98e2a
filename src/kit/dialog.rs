//! A dialog: a title, a body that scrolls if it must, and buttons that stay in reach.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align2, Color32, Id, Margin, Rect, ScrollArea, Shadow, Stroke, StrokeKind, Ui, pos2,
    scroll_area::ScrollSource, vec2,
};

use super::{
    Button, Canvas, Item, UiAction, WindowShape, button, canvas::is_sideways, icon, listing, show_row, text,
    theme,
};
use crate::base::{Locale, Navigation};

const HEADER: f32 = 60.0;
const USUAL_HEIGHT: f32 = 840.0;
const SIDEWAYS_WIDTH: f32 = 680.0;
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
    actions: MessageWriter<'w, UiAction>,
}

/// What a dialog has besides its title, its body and its buttons.
#[derive(Default)]
struct Extras<'a> {
    tabs: Option<Tabs<'a>>,
    /// Its body has its own way out.
    lacks_close: bool,
    /// It stands here, and leaves the screen beside it in full view.
    place: Option<Rect>,
}

/// Where a dialog stands beside the board, in a window wide enough for both.
pub fn side_card(canvas: &Canvas) -> Option<Rect> {
    let room = canvas.rect.shrink(20.0);
    let width = (room.width() * 0.38).clamp(380.0, 500.0);
    (canvas.shape() == WindowShape::Wide).then(|| room.with_min_x(room.right() - width))
}

struct Tabs<'a> {
    names: Vec<&'a str>,
    chosen: &'a mut usize,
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
        body: impl FnOnce(&mut Ui) -> Option<UiAction>,
    ) -> bool {
        self.draw(title, width, vec![buttons.into_iter().collect()], default(), Box::new(body))
    }

    /// A narrow dialog whose first button closes it.
    pub fn show_menu(&mut self, title: &str, body: impl FnOnce(&mut Ui) -> Option<UiAction>) {
        self.draw(title, Self::NARROW, Vec::new(), Extras { lacks_close: true, ..default() }, Box::new(body));
    }

    /// A dialog whose main button has a row to itself, over the others. It stands at `place`, if there is one.
    pub fn show_with_main(
        &mut self,
        title: &str,
        (width, place): (f32, Option<Rect>),
        main: Item,
        others: Vec<Item>,
        body: impl FnOnce(&mut Ui) -> Option<UiAction>,
    ) {
        let is_short = self.canvas.rect.height() < 600.0 && self.canvas.rect.width() > 480.0;
        let rows = if is_short { vec![[others, vec![main]].concat()] } else { vec![vec![main], others] };
        self.draw(title, width, rows, Extras { place, ..default() }, Box::new(body));
    }

    /// A wide dialog whose tabs stay in view while its body scrolls. The body is told which tab to draw.
    pub fn show_tabs<T: PartialEq + Copy, const COUNT: usize>(
        &mut self,
        title: &str,
        buttons: impl IntoIterator<Item = Item>,
        (tab, options): (&mut T, [(T, String); COUNT]),
        body: impl FnOnce(&mut Ui, T) -> Option<UiAction>,
    ) {
        let (shown, mut chosen) = (*tab, options.iter().position(|(value, _)| value == tab).unwrap_or(0));
        let tabs =
            Tabs { names: options.iter().map(|(_, name)| name.as_str()).collect(), chosen: &mut chosen };
        self.draw(
            title,
            Self::WIDE,
            vec![buttons.into_iter().collect()],
            Extras { tabs: Some(tabs), ..default() },
            Box::new(|ui| body(ui, shown)),
        );
        *tab = options[chosen].0;
    }

    fn draw(
        &mut self,
        title: &str,
        width: f32,
        mut rows: Vec<Vec<Item>>,
        Extras { tabs, lacks_close, place }: Extras,
        body: Box<dyn FnOnce(&mut Ui) -> Option<UiAction> + '_>,
    ) -> bool {
        let canvas = &*self.canvas;
        let (hangs, sideways) = (width == Self::WIDE, is_sideways(&canvas.context));
        let width = if sideways { SIDEWAYS_WIDTH } else { width };
        let cramped = canvas.rect.size().min_elem() < 480.0;
        let (margin, padding) = if cramped { (6.0, 14.0) } else { (24.0, 24.0) };
        rows.retain(|row| !row.is_empty());
        let foot =
            padding + if rows.is_empty() { -5.0 } else { rows.len() as f32 * (button::HEIGHT + theme::GAP) };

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

        let header_bottom = HEADER + padding - 20.0;
        // Held sideways, a phone has no height to spare for tabs, so they take most of the title's place.
        let top =
            header_bottom + 6.0 + if tabs.is_some() && !sideways { button::HEIGHT + theme::GAP } else { 0.0 };
        let size = vec2(width, top + height.ceil() + foot).min(canvas.rect.shrink(margin).size());
        // Wide dialogs change length as their tabs are chosen, so they hang from one place.
        let usual_height =
            if hangs { size.y.max(USUAL_HEIGHT).min(canvas.rect.height() - 2.0 * margin) } else { size.y };
        let card = Rect::from_min_size(canvas.rect.center() - vec2(size.x, usual_height) / 2.0, size);
        let card = place.map_or(card, |place| place.with_max_y(place.top() + size.y.min(place.height())));
        let mut ui = canvas.overlay(id, card);
        ui.set_opacity(shown);
        listing::note_title(&ui, title);
        if place.is_none() {
            ui.painter().rect_filled(ui.clip_rect(), 0.0, Color32::from_black_alpha(205));
        }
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
        let area = ScrollArea::vertical().id_salt((opened.to_bits(), tabs.as_ref().map(|tabs| *tabs.chosen)));
        let list = Rect::from_x_y_ranges(inner.x_range(), card.top() + top..=card.bottom() - foot);
        let mut chosen = None;
        let measured = scroll(&mut ui, list, area, |ui| chosen = body(ui));
        canvas.context.data_mut(|data| data.insert_temp(id, (frame, opened, measured)));
        if shown < 1.0 || measured != height {
            canvas.context.request_repaint();
        }
        let (mut pressed, mut top) = (None, list.bottom() + theme::GAP);
        for row in rows {
            pressed =
                show_row(&mut ui, inner.with_min_y(top).with_max_y(top + button::HEIGHT), row).or(pressed);
            top += button::HEIGHT + theme::GAP;
        }

        let header = Rect::from_min_size(
            pos2(inner.left(), card.top() + header_bottom - theme::TOUCH),
            vec2(inner.width(), theme::TOUCH),
        );
        let close = header.with_min_x(header.right() - theme::TOUCH);
        let mut words = header.with_max_x(close.left() - theme::GAP);
        if let Some(Tabs { names, chosen }) = tabs {
            let mut row = Rect::from_min_size(
                header.left_bottom() + vec2(0.0, theme::GAP),
                vec2(inner.width(), button::HEIGHT),
            );
            if sideways {
                (words, row) = words.split_left_right_at_fraction(0.28);
                words.max.x -= theme::GAP;
            }
            let tab = |(index, &name): (usize, &&str)| {
                (index, Button::new(name).selected(index == *chosen).first(index == *chosen))
            };
            *chosen = show_row(&mut ui, row, names.iter().enumerate().map(tab)).unwrap_or(*chosen);
        }
        text::paint(&ui, words, Align2::LEFT_CENTER, title, theme::display(24.0));
        if !lacks_close
            && Button::new(say!(self.locale, "close")).icon(icon::CLOSE).going_back().show(&mut ui, close)
        {
            self.navigation.close();
        }
        pressed.or(chosen).map(|action| self.actions.write(action)).is_some()
    }
}
