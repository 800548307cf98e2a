//! Who is playing, whose turn it is, and how many stones each has.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align, Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use fanorona_engine::Side;
use fanorona_portraits::Expression;

use super::Seat;
use crate::{
    accessibility::spoken,
    base::Locale,
    board::{Choreography, Home, Stone},
    kit::{self, Canvas, stone, text, theme},
    view::{BoardView, Computer, words},
};

const PLATE: Vec2 = vec2(190.0, 50.0);
/// The width that the longest phrase needs.
const SAYING: f32 = 180.0;
const CLOCK: Vec2 = vec2(72.0, 36.0);

#[derive(SystemParam)]
pub struct Players<'w, 's> {
    view: Res<'w, BoardView>,
    choreography: Res<'w, Choreography>,
    canvas: Res<'w, Canvas>,
    locale: Res<'w, Locale>,
    stones: Query<'w, 's, &'static Stone>,
    seat: Seat<'w>,
}

fn square(align: Align2, within: Rect) -> Rect {
    align.align_size_within_rect(Vec2::splat(within.height()), within)
}

impl Players<'_, '_> {
    /// The computer that the player faces, and its side.
    pub fn opponent(&self) -> Option<(Side, Computer)> {
        let side = Side::ALL.into_iter().find(|side| self.view.players[side.other()].is_you)?;
        Some((side, self.view.players[side].computer?))
    }

    fn remark(&self) -> Option<String> {
        Some(self.locale.say(self.view.players[self.opponent()?.0].remark.as_ref()?))
    }

    pub fn is_speaking(&self) -> bool {
        self.remark().is_some()
    }

    /// Counted from the board as shown, so that the number falls as each stone leaves.
    fn count(&self, side: Side) -> String {
        let on_board = |stone: &&Stone| stone.side == side && matches!(stone.home, Home::Board(_));
        self.stones.iter().filter(on_board).count().to_string()
    }

    fn expression(&self, side: Side) -> Expression {
        let player = &self.view.players[side];
        // Its answer may be ready long before the stones have shown the player's turn, which it watches first.
        let is_thinking = player.thinking && player.mood == Expression::Calm && self.choreography.is_idle();
        if is_thinking { Expression::Thinking } else { player.mood }
    }

    fn paint_face(&self, ui: &Ui, rect: Rect, side: Side) {
        if let Some(computer) = self.view.players[side].computer {
            kit::living_portrait(ui, rect, computer, self.expression(side), self.canvas.reduced_motion);
        }
    }

    pub fn paint_seated(&self, ui: &Ui, room: Rect) {
        if let Some((side, computer)) = self.opponent() {
            self.seat.paint(ui, room, computer, self.expression(side), self.remark().as_deref());
        }
    }

    /// A ring round the side whose turn it is. It opens and spins while the computer thinks.
    fn paint_ring(&self, ui: &Ui, centre: Pos2, radius: f32, side: Side) {
        let stroke = Stroke::new(2.5, theme::ACTION);
        if self.view.players[side].thinking {
            let still = self.canvas.reduced_motion || !ui.is_enabled();
            let start = if still { 0.0 } else { ui.ctx().time() as f32 * 5.0 };
            let arc =
                (0..=20u8).map(|step| centre + Vec2::angled(start + f32::from(step) * 0.22) * (radius + 1.0));
            ui.painter().add(Shape::line(arc.collect(), stroke));
            if !still {
                ui.ctx().request_repaint();
            }
        } else if self.choreography.performer().or(self.view.to_move) == Some(side) {
            ui.painter().circle_stroke(centre, radius, stroke);
        }
    }

    fn plate_size(&self, side: Side, room: Rect) -> Vec2 {
        let clock = self.view.players[side].clock.map_or(0.0, |_| CLOCK.x + theme::GAP);
        let widest = if room.width() > 2.0 * PLATE.x { PLATE.x + 50.0 } else { PLATE.x + 20.0 };
        vec2(widest + clock, PLATE.y).min(room.size())
    }

    pub fn paint_far_bar(&self, ui: &Ui, mut bar: Rect, with_face: bool) {
        let side = self.view.near.other();
        if with_face && self.view.players[side].computer.is_some() {
            self.paint_face(ui, square(Align2::LEFT_TOP, bar), side);
            bar.min.x += bar.height() + 6.0;
        }
        self.paint_plate(
            ui,
            Align2::LEFT_BOTTOM.align_size_within_rect(self.plate_size(side, bar), bar),
            side,
        );
    }

    pub fn paint_near_bar(&self, ui: &Ui, mut bar: Rect) {
        let side = self.view.near;
        if self.view.players[side].computer.is_some() {
            self.paint_face(ui, square(Align2::RIGHT_TOP, bar), side);
            bar.max.x -= bar.height() + 6.0;
        }
        self.paint_plate(ui, Align2::RIGHT_TOP.align_size_within_rect(self.plate_size(side, bar), bar), side);
    }

    fn saying(&self, side: Side) -> Option<String> {
        let player = &self.view.players[side];
        player.remark.as_ref().filter(|_| player.computer.is_none()).map(|words| self.locale.say(words))
    }

    /// Whether the far player is saying something that has no room beside their plate.
    pub fn says_above(&self, far: Rect) -> bool {
        let side = self.view.near.other();
        self.saying(side).is_some() && far.width() - self.plate_size(side, far).x <= SAYING
    }

    /// What people elsewhere say: beside their plates where there is room, and otherwise over and under them.
    pub fn paint_sayings(&self, ui: &Ui, [far, near]: [Rect; 2], corner: Rect) {
        let (own, other) = (self.view.near, self.view.near.other());
        if let Some(words) = self.saying(other) {
            let plate = Align2::LEFT_BOTTOM.align_size_within_rect(self.plate_size(other, far), far);
            let (room, align) = if !self.says_above(far) {
                (plate.with_min_x(plate.right() + 12.0).with_max_x(far.right()), Align2::LEFT_CENTER)
            } else {
                (corner.with_max_y(plate.top() - 9.0), Align2::LEFT_BOTTOM)
            };
            kit::bubble(ui, room, align, plate.left_center() + vec2(30.0, 0.0), &words);
        }
        if let Some(words) = self.saying(own) {
            let plate = Align2::RIGHT_TOP.align_size_within_rect(self.plate_size(own, near), near);
            let room = plate.translate(vec2(0.0, plate.height() + 8.0));
            kit::bubble(ui, room, Align2::RIGHT_TOP, plate.right_center() - vec2(30.0, 0.0), &words);
        }
    }

    /// Over the far bar's plate, and up into the title's corner.
    pub fn paint_remark_over(&self, ui: &Ui, bar: Rect, corner: Rect) {
        let (face, Some(remark)) = (square(Align2::LEFT_TOP, bar), self.remark()) else { return };
        let bottom = bar.bottom() - PLATE.y.min(bar.height()) - 4.0;
        let room = Rect::from_x_y_ranges(
            face.right() + theme::GAP..=bar.right().min(corner.right()),
            corner.top()..=bottom,
        );
        kit::bubble(ui, room, Align2::LEFT_BOTTOM, face.center(), &remark);
    }

    /// Its portrait, with its remark or else its introduction: beneath it where there is room, or beside it.
    pub fn paint_opponent(&self, ui: &Ui, rect: Rect) {
        let Some((side, computer)) = self.opponent() else { return };
        let is_tall = rect.height() > 180.0;
        let (face, words) = if is_tall {
            (
                square(Align2::CENTER_TOP, rect.with_max_y(rect.top() + 148.0)),
                rect.with_min_y(rect.top() + 158.0),
            )
        } else {
            (square(Align2::LEFT_TOP, rect), rect.with_min_x(rect.left() + rect.height() + theme::GAP))
        };
        self.paint_face(ui, face, side);
        let align = if is_tall { Align2::CENTER_TOP } else { Align2::LEFT_CENTER };
        if let Some(remark) = self.remark() {
            kit::bubble(ui, words, align, face.center(), &remark);
        } else if is_tall {
            let introduction = self.locale.say(&computer.introduction());
            let galley = text::fitted(
                ui,
                &introduction,
                theme::body(14.0).ink(theme::MUTED),
                Align::Center,
                words.size(),
            );
            text::place(ui, words, align, galley);
        } else {
            text::paint_plated(
                ui,
                words,
                Align2::LEFT_CENTER,
                &self.locale.say(&computer.name()),
                theme::display(19.0),
            );
        }
    }

    fn describe(&self, ui: &Ui, rect: Rect, side: Side) {
        let caption = self.caption(ui, side, f32::INFINITY);
        kit::describe(ui, side, rect, spoken::player(&self.view, side, &caption, &self.locale));
    }

    fn paint_plate(&self, ui: &Ui, plate: Rect, side: Side) {
        self.describe(ui, plate, side);
        kit::plate(ui, plate);
        let centre = pos2(plate.right() - 22.0, plate.center().y);
        stone(ui, centre, 11.0, side);
        self.paint_ring(ui, centre, 14.0, side);
        let number = plate.with_max_x(centre.x - 20.0);
        let number = text::paint(ui, number, Align2::RIGHT_CENTER, &self.count(side), theme::display(25.0));

        let mut words = Rect::from_x_y_ranges(plate.left() + 12.0..=number.left() - 6.0, plate.y_range());
        let mut caption = None;
        match self.time(side) {
            Some((time, ink)) if words.width() < CLOCK.x + 95.0 => {
                caption = Some((time, theme::strong(16.0).ink(ink)))
            }
            Some((time, ink)) => {
                let face = Align2::RIGHT_CENTER.align_size_within_rect(CLOCK, words);
                ui.painter().rect_filled(face, 10.0, theme::BUTTON);
                text::paint(ui, face, Align2::CENTER_CENTER, &time, theme::strong(19.0).ink(ink));
                words.max.x = face.left() - 4.0;
            }
            None => {}
        }
        let caption = caption.unwrap_or_else(|| (self.caption(ui, side, words.width()), theme::CAPTION));
        let (name, below) = words.split_top_bottom_at_y(if caption.0.is_empty() {
            plate.bottom()
        } else {
            plate.center().y + 2.0
        });
        let player = self.locale.say(&words::player(&self.view.players, side));
        let name = name.with_min_y(name.top() + 4.0 * f32::from(!caption.0.is_empty()));
        match self.view.players[side].name {
            Some(_) => text::paint_label(ui, name, &player, theme::display(18.0)),
            None => _ = text::paint(ui, name, Align2::LEFT_CENTER, &player, theme::display(18.0)),
        }
        text::paint(ui, below, Align2::LEFT_TOP, &caption.0, caption.1);
    }

    /// The side's part in a vela and its score in a match, or else something of who it is.
    fn caption(&self, ui: &Ui, side: Side, width: f32) -> String {
        let (player, locale) = (&self.view.players[side], &self.locale);
        let wins = player.wins.map(|count| say!(locale, "match-wins", count = count));
        let standing: Vec<String> = player.role.iter().map(|role| locale.say(role)).chain(wins).collect();
        match player.computer {
            _ if standing.len() > 1 && text::width(ui, &standing.join(" · "), theme::body(11.0)) > width => {
                standing[standing.len() - 1].clone()
            }
            _ if !standing.is_empty() => standing.join(" · "),
            Some(computer) => locale.say(&computer.title()),
            None if player.is_you || player.name.is_some() => say!(locale, "side", side = side),
            None => String::new(),
        }
    }

    fn time(&self, side: Side) -> Option<(String, Color32)> {
        let clock = self.view.players[side].clock?;
        Some((clock.digits(), if clock.running { theme::ACTION } else { theme::MUTED }))
    }

    /// Both players side by side, where there is no room for their bars.
    pub fn paint_both(&self, ui: &Ui, rect: Rect, with_faces: bool) {
        let (left, right) = rect.split_left_right_at_fraction(0.5);
        let near = self.view.near;
        for (half, side) in [(left, near), (right, near.other())] {
            self.describe(ui, half, side);
            let centre = pos2(half.left() + 20.0, half.center().y);
            if with_faces && self.view.players[side].computer.is_some() {
                self.paint_face(ui, Rect::from_center_size(centre, Vec2::splat(32.0)), side);
                stone(ui, centre + vec2(12.0, 12.0), 6.0, side);
            } else {
                stone(ui, centre, 13.0, side);
            }
            self.paint_ring(ui, centre, 16.0, side);
            let words = half.with_min_x(half.left() + 42.0).shrink2(vec2(0.0, 1.0));
            let count = self.count(side);
            let (name, ink) = self
                .time(side)
                .unwrap_or_else(|| (self.locale.say(&words::player(&self.view.players, side)), theme::MUTED));
            if text::width(ui, &name, theme::body(11.0)) > words.width() {
                text::paint(ui, words, Align2::LEFT_CENTER, &count, theme::display(21.0));
                continue;
            }
            let (above, below) = words.split_top_bottom_at_y(words.center().y + 4.0);
            text::paint(ui, above, Align2::LEFT_BOTTOM, &count, theme::display(19.0));
            text::paint(ui, below, Align2::LEFT_TOP, &name, theme::CAPTION.ink(ink));
        }
    }
}
