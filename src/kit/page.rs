//! A page: one of the five places that fill the window, with the tabs that lead between them.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::{
    Button, Canvas, Control, Prompt, UiAction, WindowShape, focus, gradient, icon, listing, show_row, text,
    theme,
};
use crate::{
    base::{Dialog, Locale, Navigation, Phrase, Screen},
    view::Viewport,
};

const FOOT: f32 = 56.0;
/// Beside the tabs, for the gamepad's shoulder buttons.
const PROMPT_ROOM: f32 = 36.0;

fn tab(page: Dialog) -> (Phrase, &'static str) {
    match page {
        Dialog::CLIMB => (phrase!("climb"), icon::CLIMB),
        Dialog::LEARN => (phrase!("learn"), icon::LEARN),
        Dialog::LIBRARY => (phrase!("games"), icon::GAMES),
        Dialog::YOU => (phrase!("you"), icon::YOU),
        _ => (phrase!("settings"), icon::SETTINGS),
    }
}

/// The button that opens a page.
pub fn page_button(page: Dialog, locale: &Locale) -> (UiAction, Button) {
    UiAction::open(page).labelled(locale.say(&tab(page).0))
}

#[derive(SystemParam)]
pub struct Page<'w> {
    pub canvas: Res<'w, Canvas>,
    navigation: Res<'w, Navigation>,
    locale: Res<'w, Locale>,
    viewport: ResMut<'w, Viewport>,
    actions: MessageWriter<'w, UiAction>,
}

impl Page<'_> {
    fn margin(&self) -> f32 {
        if self.canvas.shape() == WindowShape::Wide { 20.0 } else { theme::GAP }
    }

    fn header(&self) -> Rect {
        let room = self.canvas.rect.shrink(self.margin());
        room.with_max_y(
            room.top() + if self.canvas.shape() == WindowShape::Wide { 48.0 } else { theme::TOUCH },
        )
    }

    /// What the tabs leave.
    pub fn room(&self) -> Rect {
        let foot = if self.canvas.shape() == WindowShape::Upright { FOOT } else { 0.0 };
        let room = self.canvas.rect.shrink2(vec2(self.margin().max(12.0), self.margin()));
        room.with_min_y(self.header().bottom() + self.margin().min(16.0)).with_max_y(room.bottom() - foot)
    }

    /// On a plain ground. Sends the action that its body returns.
    pub fn show(&mut self, body: impl FnOnce(&mut Ui, Rect) -> Option<UiAction>) {
        self.show_on(|ui, window| gradient(ui, window, [theme::GROUND, theme::DEEP]), body);
    }

    /// On a ground that fills the window.
    pub fn show_on(
        &mut self,
        ground: impl FnOnce(&Ui, Rect),
        body: impl FnOnce(&mut Ui, Rect) -> Option<UiAction>,
    ) {
        let transition = self.canvas.transition;
        self.viewport.is_hidden = transition.is_over() || transition.is_between_pages();
        let mut ui = self.canvas.overlay("ground", self.canvas.rect);
        ui.set_opacity(if self.viewport.is_hidden { 1.0 } else { transition.opacity() });
        ground(&ui, self.canvas.context.viewport_rect());
        self.draw(body);
    }

    /// Over the scene, whose board is given this part of the window.
    pub fn show_beside(&mut self, board: Rect, body: impl FnOnce(&mut Ui, Rect) -> Option<UiAction>) {
        *self.viewport = Viewport { area: self.canvas.to_window(board), has_vista: true, ..default() };
        self.draw(body);
    }

    fn draw(&mut self, body: impl FnOnce(&mut Ui, Rect) -> Option<UiAction>) {
        let Some(page) = self.canvas.page else { return };
        self.viewport.covered.clear();
        let room = self.room().translate(vec2(self.canvas.transition.offset(), 0.0));
        let chosen = body(&mut self.canvas.region(page.name, room), room);
        let mut ui = self.canvas.region("tabs", self.canvas.rect);
        if self.canvas.transition.is_between_pages() {
            ui.set_opacity(1.0);
        }
        listing::note_title(&ui, &self.locale.say(&tab(page).0));
        let left = self.show_way_out(&mut ui);
        let turned = match self.canvas.shape() {
            WindowShape::Upright => self.show_foot(&ui, page),
            _ => self.show_tabs(&mut ui, page),
        };
        self.actions.write_batch(left.or(turned).or(chosen));
    }

    fn show_way_out(&self, ui: &mut Ui) -> Option<UiAction> {
        let (label, sign) = match self.navigation.screen() {
            Screen::HOME => (say!(self.locale, "home"), icon::HOME),
            _ => (say!(self.locale, "back"), icon::BACK),
        };
        let (button, header) = (Button::new(label).going_back(), self.header());
        let button = if self.canvas.shape() == WindowShape::Wide { button } else { button.icon(sign) };
        let rect = header.with_max_x(header.left() + button.natural_width(ui));
        button.show(ui, rect).then(UiAction::close)
    }

    fn show_tabs(&self, ui: &mut Ui, current: Dialog) -> Option<UiAction> {
        let header = self.header();
        let margin = if header.width() > 700.0 { PROMPT_ROOM } else { 0.0 };
        let width = (header.width() - theme::TOUCH - theme::GAP - 2.0 * margin).min(640.0);
        let row = Rect::from_x_y_ranges(
            header.right() - margin - width..=header.right() - margin,
            header.y_range(),
        );
        let tabs = Dialog::PAGES.map(|page| {
            let (action, button) = page_button(page, &self.locale);
            (action, button.selected(page == current))
        });
        let pressed = show_row(ui, row, tabs);
        let beside = if margin > 0.0 {
            row.expand2(vec2(margin / 2.0 + 2.0, 0.0))
        } else {
            row.shrink2(vec2(10.0, 0.0)).translate(vec2(0.0, 20.0))
        };
        paint_shoulders(ui, beside);
        pressed
    }

    /// Upright, the tabs are within a thumb's reach, and the header has the page's name.
    fn show_foot(&self, ui: &Ui, current: Dialog) -> Option<UiAction> {
        let (header, screen) = (self.header(), self.canvas.rect);
        let title = header.with_min_x(header.left() + theme::TOUCH + theme::GAP);
        text::paint_plated(
            ui,
            title,
            Align2::LEFT_CENTER,
            &self.locale.say(&tab(current).0),
            theme::display(23.0),
        );
        let foot = screen.with_min_y(screen.bottom() - FOOT);
        ui.painter().rect_filled(ui.clip_rect().with_min_y(foot.top()), 0.0, theme::CARD);
        ui.painter().hline(ui.clip_rect().x_range(), foot.top(), (1.0, theme::BUTTON_LIT));
        let (width, mut pressed) = (foot.width() / Dialog::PAGES.len() as f32, None);
        for (page, index) in Dialog::PAGES.into_iter().zip(0u8..) {
            let cell = Rect::from_min_size(
                pos2(foot.left() + f32::from(index) * width, foot.top()),
                vec2(width, FOOT),
            );
            let (name, sign) = tab(page);
            let name = self.locale.say(&name);
            let control =
                Control::new(ui.id().with(page), cell.shrink2(vec2(1.0, 4.0)), &name).choice(page == current);
            let (_, state) = focus::tile(
                ui,
                control,
                [if page == current { theme::BUTTON } else { theme::CARD }, theme::BUTTON_LIT],
            );
            let ink = if page == current { theme::ACTION } else { theme::MUTED };
            text::centred(ui, cell.center() - vec2(0.0, 8.0), sign, theme::body(20.0).ink(ink));
            text::paint(
                ui,
                cell.with_min_y(cell.bottom() - 22.0),
                Align2::CENTER_TOP,
                &name,
                theme::body(12.0).ink(ink),
            );
            if state.pressed {
                pressed = Some(UiAction::open(page));
            }
        }
        paint_shoulders(ui, foot.translate(vec2(0.0, -FOOT / 2.0)));
        pressed
    }
}

fn paint_shoulders(ui: &Ui, between: Rect) {
    if ui.is_enabled() {
        Prompt::EARLIER.paint_at(ui, between.left_center());
        Prompt::LATER.paint_at(ui, between.right_center());
    }
}
