//! Where everything goes around a board, for a window of any shape.

use bevy_egui::egui::{Rect, Vec2, vec2};
use fanorona_engine::Variant;

use crate::{
    kit::{
        WindowShape,
        theme::{GAP, TOUCH},
    },
    view::{ON_END_MARGIN, field_half_size, grid_half_size},
};

/// Round the panel and the tools, in a wide window.
pub(super) const CARD_PADDING: f32 = 16.0;
/// Beside a list that has a card to itself.
pub(super) const LIST_PADDING: f32 = 8.0;
/// Two lines, under a board on end.
pub(super) const STATUS_LINES: f32 = 42.0;

#[derive(Debug, Clone, Copy)]
pub struct Layout {
    pub board: Rect,
    pub edge_to_edge: bool,
    /// The board stands on end, and the status is a line of text.
    pub on_end: bool,
    /// The board would be larger on end than it is lying down.
    pub can_rotate: bool,
    /// The status's buttons go among the tools, so that they take no room from the board.
    pub shares_tool_row: bool,
    /// How far the bowls may reach into the bars.
    pub bowl_room: f32,
    /// The opponent's portrait and words, where they have a place of their own.
    pub opponent: Option<Rect>,
    /// In 3D and a wide window, the room above the board in which the place is seen. An opponent sits there.
    pub vista: Option<Rect>,
    pub header: Rect,
    /// The far player's bar and the near one's. Without them both players share the header.
    pub bars: Option<[Rect; 2]>,
    /// A line for a match's score, where there are no bars to show it.
    pub score: Option<Rect>,
    pub status: Rect,
    /// Room for a list, in a wide window.
    pub panel: Option<Rect>,
    /// One row of buttons or two.
    pub tools: Rect,
}

/// The board's height over its width.
fn shape_of(variant: Variant) -> f32 {
    let half = field_half_size(variant);
    half.y / half.x
}

fn size_on_end(variant: Variant) -> Vec2 {
    let size = 2.0 * (grid_half_size(variant) + ON_END_MARGIN);
    vec2(size.y, size.x)
}

fn take_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let taken = rect.with_max_y(rect.top() + height);
    rect.min.y += height + gap;
    taken
}

fn take_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let taken = rect.with_min_y(rect.bottom() - height);
    rect.max.y -= height + gap;
    taken
}

fn take_right(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let taken = rect.with_min_x(rect.right() - width);
    rect.max.x -= width + gap;
    taken
}

impl Layout {
    /// With the board lying down. `wordy` makes room for a longer status.
    pub fn new(screen: Rect, variant: Variant, wordy: bool) -> Self {
        match WindowShape::of(screen) {
            WindowShape::Upright => {
                let spacing_on_end = Self::on_end(screen, STATUS_LINES).board.size() / size_on_end(variant);
                let spacing = screen.width() / (2.0 * field_half_size(variant).x);
                let can_rotate = shape_of(variant) < 1.0 && spacing_on_end.min_elem() > spacing;
                Self { can_rotate, ..Self::upright(screen, shape_of(variant), wordy) }
            }
            WindowShape::Wide => Self::wide(screen, wordy),
            WindowShape::Sideways => Self::sideways(screen, wordy),
        }
    }

    /// The board has all that one row of players, a status this high and one row of tools leave.
    pub fn on_end(screen: Rect, status_height: f32) -> Self {
        let mut rest = screen.shrink2(vec2(GAP, 3.0));
        let header = take_top(&mut rest, TOUCH, 3.0);
        let tools = take_bottom(&mut rest, TOUCH, 0.0);
        let status = take_bottom(&mut rest, status_height, 0.0);
        let board = Rect::from_x_y_ranges(screen.x_range(), rest.y_range());
        Self { on_end: true, can_rotate: true, ..Self::plain(board, header, status, tools) }
    }

    fn plain(board: Rect, header: Rect, status: Rect, tools: Rect) -> Self {
        Self {
            board,
            edge_to_edge: false,
            on_end: false,
            can_rotate: false,
            shares_tool_row: false,
            bowl_room: 0.0,
            opponent: None,
            vista: None,
            header,
            bars: None,
            score: None,
            status,
            panel: None,
            tools,
        }
    }

    /// In a wide window, moves the board down until this share of the screen is above it.
    pub fn with_vista(mut self, screen: Rect, share: f32) -> Self {
        if self.panel.is_some() {
            self.board.min.y = screen.top() + screen.height() * share;
            self.vista =
                Some(Rect::from_x_y_ranges(self.board.x_range(), screen.top() + GAP..=self.board.top()));
        }
        self
    }

    /// With no status: the board, and a list that has all the room left.
    pub fn with_list(screen: Rect, variant: Variant) -> (Self, Rect) {
        let mut layout = Self::new(screen, variant, false);
        if let Some(panel) = layout.panel {
            let freed = layout.status.bottom() - layout.bars.map_or(0.0, |[_, near]| near.bottom());
            layout.board.max.y += freed;
            layout.bars = layout.bars.map(|[far, near]| [far, near.translate(vec2(0.0, freed))]);
            return (layout, panel);
        }
        let mut list =
            layout.tools.with_min_y(layout.header.bottom() + GAP).with_max_y(layout.tools.top() - GAP);
        if layout.header.bottom() <= layout.board.top() {
            let height = (layout.board.width() * shape_of(variant) * 1.1).min(list.height() * 0.5);
            let row = take_top(&mut list, height, GAP);
            layout.board = Rect::from_x_y_ranges(layout.board.x_range(), row.y_range());
            // The bowls matter less than the board's size, so they may lie under the header and the list.
            layout.bowl_room = height;
        }
        (Self { bars: None, ..layout }, list.shrink2(vec2(LIST_PADDING, 2.0)))
    }

    /// Takes the line from whatever is under the header.
    pub fn with_score(mut self) -> Self {
        let below = if self.board.top() < self.header.bottom() { &mut self.status } else { &mut self.board };
        let line = self.bars.is_none().then(|| take_top(below, 16.0, 4.0));
        Self { score: line.map(|line| Rect::from_x_y_ranges(self.header.x_range(), line.y_range())), ..self }
    }

    /// With no vista to sit in, the opponent takes its place from the panel, or from a status that has room to spare.
    pub fn with_opponent(mut self, wordy: bool) -> Self {
        self.opponent = match &mut self.panel {
            _ if self.vista.is_some() => self.vista,
            Some(panel) => {
                let height = if panel.height() > 480.0 { 232.0 } else { 84.0 };
                Some(take_top(panel, height, GAP))
            }
            None => (self.status.height() >= 200.0 && !wordy).then(|| take_top(&mut self.status, 66.0, 6.0)),
        };
        self
    }

    pub fn has_two_tool_rows(&self) -> bool {
        self.tools.height() > 2.0 * TOUCH
    }

    fn wide(screen: Rect, wordy: bool) -> Self {
        let mut rest = screen.shrink(if screen.height() < 700.0 { 14.0 } else { 24.0 });
        let card = take_right(&mut rest, (screen.width() * 0.23).clamp(264.0, 360.0), 24.0);
        let mut panel = card.shrink(CARD_PADDING);
        let header = take_top(&mut panel, 48.0, GAP);
        let tools = take_bottom(&mut panel, 2.0 * 48.0 + GAP, 2.0 * CARD_PADDING + GAP);
        let status = take_bottom(&mut rest, if wordy { 116.0 } else { 80.0 }, 12.0);
        let bars = [take_top(&mut rest, 50.0, 4.0), take_bottom(&mut rest, 50.0, 4.0)];
        Self {
            bowl_room: 54.0,
            bars: Some(bars),
            panel: Some(panel),
            ..Self::plain(rest, header, status, tools)
        }
    }

    fn sideways(screen: Rect, wordy: bool) -> Self {
        let mut board = screen.shrink(6.0);
        let mut column = take_right(&mut board, (screen.width() * 0.28).clamp(206.0, 280.0), GAP);
        let header = take_top(&mut column, TOUCH, 6.0);
        let rows = if screen.height() >= 380.0 { 2.0 } else { 1.0 };
        let tools = take_bottom(&mut column, rows * (TOUCH + GAP) - GAP, 6.0);
        let status = column.with_min_y(column.top().max(column.bottom() - if wordy { 300.0 } else { 230.0 }));
        Self::plain(board, header, status, tools)
    }

    fn upright(screen: Rect, board_shape: f32, wordy: bool) -> Self {
        let roomy = screen.height() >= 700.0;
        let mut rest = screen.shrink2(if roomy { vec2(16.0, 14.0) } else { vec2(10.0, 6.0) });
        let (row, gap) = if roomy { (48.0, 12.0) } else { (TOUCH, 6.0) };
        let header = take_top(&mut rest, row, gap);
        let tools = take_bottom(&mut rest, row, gap);
        let words = if wordy { if roomy { 60.0 } else { 44.0 } } else { 0.0 };
        let status = take_bottom(&mut rest, 128.0 + words, gap);

        let edge_to_edge = screen.width() < 600.0;
        let across = if edge_to_edge { screen.x_range() } else { rest.x_range() };
        // The bars grow to hold a portrait and a bowl, where there is room.
        let wanted = across.span() * board_shape * 1.1;
        let bar = ((rest.height() - wanted) / 2.0 - 4.0).floor().min((across.span() * 0.225).min(120.0));
        let bars = (bar >= TOUCH).then(|| {
            rest = rest.shrink2(vec2(0.0, (rest.height() - wanted) / 2.0 - bar - 4.0));
            [take_top(&mut rest, bar, 4.0), take_bottom(&mut rest, bar, 4.0)]
        });
        let board = Rect::from_x_y_ranges(across, rest.y_range());
        Self {
            edge_to_edge: edge_to_edge && board_shape < 1.0,
            bowl_room: if bars.is_some() { bar + 4.0 } else { 0.0 },
            bars,
            ..Self::plain(board, header, status, tools)
        }
    }
}
