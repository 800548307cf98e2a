//! Where the board, the opponent and the result's card go.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use crate::kit::theme::{GAP, TOUCH};

pub(super) struct ResultLayout {
    pub board: Rect,
    /// The opponent's portrait and last words.
    pub opponent: Rect,
    pub close: Rect,
    pub share: Rect,
    pub card: Rect,
    pub body: Rect,
    /// Two rows.
    pub buttons: Rect,
    pub compact: bool,
}

impl ResultLayout {
    /// `length` is the height that the card's body would like.
    pub fn new(screen: Rect, length: f32, has_opponent: bool, has_vista: bool) -> Self {
        let upright = screen.width() < screen.height() * 1.1;
        let compact = screen.height() < if upright { 700.0 } else { 540.0 };
        let (margin, padding, row) = if compact { (6.0, 10.0, TOUCH) } else { (14.0, 16.0, 48.0) };
        let room = screen.shrink(if compact || upright { margin } else { 28.0 });
        let foot = 2.0 * row + GAP;
        let wanted = length.ceil() + foot + 2.0 * padding;
        let opponent_height = match (has_opponent, compact) {
            _ if has_vista => room.height() * 0.32,
            (false, _) => TOUCH,
            (true, true) => 56.0,
            (true, false) => {
                if upright {
                    76.0
                } else {
                    104.0
                }
            }
        };
        let (card, rest) = if upright {
            let most = room.height() - opponent_height - (room.width() * 0.5).min(room.height() * 0.3);
            let card = Align2::CENTER_BOTTOM
                .align_size_within_rect(vec2(room.width().min(520.0), wanted.min(most)), room);
            (card, room.with_max_y(card.top() - 4.0))
        } else {
            let size = vec2((room.width() * 0.4).clamp(270.0, 400.0), wanted.min(room.height()));
            let card = Align2::RIGHT_CENTER.align_size_within_rect(size, room);
            (card, room.with_max_x(card.left() - margin))
        };
        let (top, board) = rest.split_top_bottom_at_y(rest.top() + opponent_height);
        let corner = if card.top() > room.top() + TOUCH + GAP { room } else { top };
        let close = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(TOUCH), corner);
        // In a narrow row, the opponent's words need its room.
        let (share, taken) = if top.width() < 300.0 {
            (Align2::RIGHT_BOTTOM.align_size_within_rect(close.size(), board), close)
        } else {
            let share = close.translate(vec2(-TOUCH - GAP, 0.0));
            (share, share)
        };
        let inner = card.shrink(padding);
        let (body, buttons) = inner.split_top_bottom_at_y(inner.bottom() - foot);
        Self {
            board,
            opponent: if has_vista {
                top
            } else {
                top.with_max_x((taken.left() - GAP).min(top.right()).min(top.left() + 640.0))
            },
            close,
            share,
            card,
            body: body.translate(vec2(0.0, -4.0)),
            buttons,
            compact,
        }
    }
}
