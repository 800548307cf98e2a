//! Where Home's parts go, for a window of any shape.

use bevy_egui::egui::{Align2, Rect, vec2};

use crate::kit::theme::{GAP, TOUCH};

pub(super) struct HomeLayout {
    /// The name, with a line under it for the motto.
    pub title: Rect,
    pub has_motto: bool,
    pub board: Rect,
    pub card: Rect,
    pub tiles: Rect,
    pub pages: Rect,
    /// In a wide window, a row for help, settings and Quit. Otherwise they are icons beside the title.
    pub foot: Option<Rect>,
    /// In a wide window, the room above the board, where the opponent sits.
    pub seat: Option<Rect>,
}

const TITLE: f32 = TOUCH + 24.0;

/// Rows of these heights, standing on the column's foot.
fn stack<const COUNT: usize>(column: Rect, heights: [f32; COUNT], gap: f32) -> [Rect; COUNT] {
    let mut top = column.bottom() - heights.iter().sum::<f32>() - gap * (COUNT - 1) as f32;
    heights.map(|height| {
        top += height + gap;
        Rect::from_x_y_ranges(column.x_range(), top - height - gap..=top - gap)
    })
}

impl HomeLayout {
    /// `screen` is the part of the window that is clear of notches.
    pub fn new(screen: Rect) -> Self {
        if screen.width() < screen.height() * 1.1 {
            Self::upright(screen)
        } else if screen.height() < 540.0 {
            Self::sideways(screen)
        } else {
            Self::wide(screen)
        }
    }

    fn upright(screen: Rect) -> Self {
        let roomy = screen.height() >= 700.0;
        let margin = if roomy { 14.0 } else { GAP };
        let column = screen.shrink2(vec2(((screen.width() - 520.0) / 2.0).max(margin), margin));
        let title = column.with_max_y(column.top() + TITLE);
        let [card, tiles, pages] = if roomy {
            stack(column, [240.0, 80.0, 48.0], 10.0)
        } else {
            stack(column, [180.0, 64.0, TOUCH], 6.0)
        };
        // The sky has some room above it.
        let board = Rect::from_x_y_ranges(
            screen.x_range(),
            title.bottom() + if roomy { 50.0 } else { 0.0 }..=card.top(),
        );
        Self { title, has_motto: false, board, card, tiles, pages, foot: None, seat: None }
    }

    fn sideways(screen: Rect) -> Self {
        let room = screen.shrink(GAP);
        let (left, right) =
            room.split_left_right_at_x(room.right() - (room.width() * 0.45).clamp(290.0, 380.0));
        let left = left.with_max_x(left.right() - GAP);
        let tile = (right.height() * 0.22).round().min(80.0);
        let [card, tiles] = stack(right, [(right.height() - tile - GAP).min(300.0), tile], GAP);
        let ([pages], title) = (stack(left, [TOUCH], 0.0), left.with_max_y(left.top() + TITLE));
        let board = Rect::from_x_y_ranges(left.x_range(), title.bottom()..=pages.top());
        Self { title, has_motto: false, board, card, tiles, pages, foot: None, seat: None }
    }

    fn wide(screen: Rect) -> Self {
        let size = vec2((screen.width() * 0.36).clamp(340.0, 450.0), (screen.height() - 32.0).min(680.0));
        let column = Align2::LEFT_CENTER
            .align_size_within_rect(size, screen.shrink2(vec2((screen.width() * 0.025).min(60.0), 0.0)));
        let title = (size.y * 0.16).round();
        let [title, card, tiles, pages, foot] =
            stack(column, [title, size.y - title - 220.0, 88.0, 48.0, TOUCH], 10.0);
        let board = Rect::from_x_y_ranges(
            column.right() + 16.0..=screen.right() - 16.0,
            screen.top() + screen.height() * 0.38..=screen.bottom() - 24.0,
        );
        let seat =
            Rect::from_x_y_ranges(board.x_range(), screen.top() + screen.height() * 0.12..=board.top());
        Self { title, has_motto: true, board, card, tiles, pages, foot: Some(foot), seat: Some(seat) }
    }
}
