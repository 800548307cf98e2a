//! Cards that are chosen by their pictures, and the grid that holds them.

use bevy_egui::egui::{Align, Align2, Color32, Id, Rect, StrokeKind, Ui, Vec2, vec2};

use super::{Control, chart, focus, icon, text, theme};
use crate::base::join_sentences;

const PADDING: f32 = 8.0;
const GAP: f32 = 10.0;
/// A picture's height over its width, as the full board's.
const PICTURE_SHAPE: f32 = 0.57;
const NARROW_WORDS: f32 = 170.0;
const WIDEST_CARD: f32 = 380.0;
/// With height to spare, a card has room for one more line.
const SPARE_LINE: f32 = 16.0;

/// How cards share a list.
#[derive(Clone, Copy)]
pub struct Grid {
    /// With no room for two of these, each card is a row with its picture at the left.
    pub narrowest: f32,
    /// The height of the words under a picture.
    pub words: f32,
}

impl Grid {
    /// The cards are as large as lets them all be seen in `height`, and otherwise as small as they may be.
    pub fn allocate(self, ui: &mut Ui, count: usize, height: f32) -> Vec<Rect> {
        let room = ui.available_width();
        let most = (((room + GAP) / (self.narrowest + GAP)) as usize).max(1);
        let size = |columns: usize| {
            let width = ((room + GAP) / columns as f32 - GAP).floor();
            let picture = if most == 1 { 0.0 } else { (width - 2.0 * PADDING) * PICTURE_SHAPE };
            vec2(width, (picture + self.words + 2.0 * PADDING).round())
        };
        let length = |columns: usize| count.div_ceil(columns) as f32 * (size(columns).y + GAP) - GAP;
        let columns = (1..most).find(|&columns| size(columns).x <= WIDEST_CARD && length(columns) <= height);
        let columns = columns.unwrap_or(most);
        let rows = count.div_ceil(columns).max(1) as f32;
        let spare =
            if most == 1 { 0.0 } else { ((height - length(columns)) / rows).clamp(0.0, SPARE_LINE).floor() };
        let card = size(columns) + vec2(0.0, spare);
        let (_, whole) = ui.allocate_space(vec2(room, (length(columns) + rows * spare).max(0.0)));
        let corner = |index: usize| {
            vec2((index % columns) as f32, (index / columns) as f32) * (card + Vec2::splat(GAP))
        };
        (0..count).map(|index| Rect::from_min_size(whole.min + corner(index), card)).collect()
    }
}

/// A picture with a title, and lines of smaller words.
#[derive(Default)]
pub struct PictureCard {
    pub title: String,
    pub captions: Vec<(String, Color32)>,
    /// From 0 to 1, as a bar.
    pub progress: Option<f32>,
    pub is_done: bool,
    /// `None` unless it is one of several to choose from. The chosen one is outlined.
    pub is_chosen: Option<bool>,
    /// Outlined, since it waits for the player.
    pub stands_out: bool,
    pub is_locked: bool,
    /// It lies on another card.
    pub is_raised: bool,
    /// Its title is the player's own, and may be of any length.
    pub is_named: bool,
    /// Read out after the rest, where there is no room to show it.
    pub unseen: Option<String>,
}

impl PictureCard {
    pub fn new(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    pub fn caption(mut self, words: String, ink: Color32) -> Self {
        self.captions.push((words, ink));
        self
    }

    /// Says whether it was pressed. A long, low card has its picture at the left.
    pub fn show(self, ui: &Ui, id: Id, rect: Rect, picture: impl FnOnce(&Ui, Rect)) -> bool {
        let spoken =
            [&self.title].into_iter().chain(self.captions.iter().map(|(words, _)| words)).chain(&self.unseen);
        let control =
            Control { pressable: !self.is_locked, ..Control::new(id, rect, join_sentences(spoken)) };
        let control = match self.is_chosen {
            Some(is_chosen) => control.choice(is_chosen),
            None => control,
        };
        let (_, state) = focus::tile(
            ui,
            control,
            if self.is_raised { theme::RAISED } else { [theme::CARD, theme::BUTTON] },
        );
        if !ui.is_rect_visible(rect) {
            return state.pressed;
        }
        if self.stands_out || self.is_chosen == Some(true) {
            focus::outline(ui, rect);
        } else {
            ui.painter().rect_stroke(rect, theme::ROUND, (1.0, theme::BUTTON), StrokeKind::Inside);
        }
        let inner = rect.shrink(if rect.width() < 124.0 { PADDING / 2.0 } else { PADDING });
        let is_row = rect.width() > 1.9 * rect.height();
        let (frame, words) = if is_row {
            let (frame, rest) = inner.split_left_right_at_x(
                inner.left() + (inner.height() / PICTURE_SHAPE).min(inner.width() * 0.36),
            );
            (frame, rest.with_min_x(rest.left() + 10.0))
        } else {
            let (frame, rest) = inner.split_top_bottom_at_y(inner.top() + inner.width() * PICTURE_SHAPE);
            (frame, rest.with_min_y(rest.top() + 4.0))
        };
        picture(ui, frame);
        self.paint_badge(ui, frame);
        self.paint_words(ui, words, is_row);
        state.pressed
    }

    fn paint_badge(&self, ui: &Ui, frame: Rect) {
        if self.is_locked {
            ui.painter().rect_filled(frame, 6.0, theme::GROUND.gamma_multiply(0.6));
            text::centred(ui, frame.center(), icon::LOCK, theme::body(20.0));
        } else if self.is_done {
            let centre = frame.right_top() + vec2(-6.0, 6.0);
            ui.painter().circle(centre, 10.0, theme::HINT, (1.5, theme::CARD));
            text::centred(ui, centre, icon::CHECK, theme::body(12.0).ink(theme::INK));
        }
    }

    /// The title has the height that the captions leave.
    fn paint_words(&self, ui: &Ui, mut room: Rect, is_row: bool) {
        if let Some(part) = self.progress {
            chart::bar(ui, room.with_min_y(room.bottom() - 5.0), part, [theme::HINT, theme::BUTTON_LIT]);
            room.max.y -= 8.0;
        }
        let mut left = room.height() - 19.0;
        let captions: Vec<_> = (self.captions.iter().zip((0..self.captions.len()).rev()))
            .map(|((words, ink), later)| {
                let size = vec2(room.width(), left - 15.0 * later as f32);
                let galley = text::fitted(ui, words, theme::CAPTION.ink(*ink), Align::Min, size);
                left -= galley.size().y;
                galley
            })
            .collect();
        // One size for all the cards of a list, which would otherwise each shrink by another amount.
        let style = if room.width() < NARROW_WORDS { theme::strong(13.0) } else { theme::LABEL };
        let style = style.ink(if self.is_locked { theme::MUTED } else { theme::TEXT });
        let size = vec2(room.width(), if self.is_named { 19.0 } else { left + 19.0 });
        let title = if self.is_named {
            text::label(ui, &self.title, style, size)
        } else {
            text::fitted(ui, &self.title, style, Align::Min, size)
        };
        if is_row {
            room.min.y += (left + 19.0 - title.size().y).max(0.0) / 2.0;
        }
        for galley in [title].into_iter().chain(captions) {
            room.min.y = text::place(ui, room, Align2::LEFT_TOP, galley).bottom();
        }
    }
}
