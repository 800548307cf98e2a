//! Who is playing, whose turn it is, and how many stones each has.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use fanorona_engine::{Level, Side};

use crate::{
    base::{Host, Locale, Settings},
    board::{Choreography, Home, Stone},
    kit::{level_emblem, stone, text, theme},
    say,
    view::{BoardView, ClockFace, words},
};

#[derive(SystemParam)]
pub struct Players<'w, 's> {
    view: Res<'w, BoardView>,
    choreography: Res<'w, Choreography>,
    host: Res<'w, Host>,
    locale: Res<'w, Locale>,
    settings: Res<'w, Settings>,
    stones: Query<'w, 's, &'static Stone>,
}

impl Players<'_, '_> {
    /// Counted from the board as shown, so that the number falls as each stone leaves.
    fn count(&self, side: Side) -> usize {
        self.stones.iter().filter(|stone| stone.side == side && matches!(stone.home, Home::Board(_))).count()
    }

    /// The side's stone, ringed on its turn. The ring opens and spins while the computer thinks.
    fn paint_emblem(&self, ui: &Ui, centre: Pos2, radius: f32, side: Side) {
        stone(ui, centre, radius, side, self.view.players[side].level.map_or("", level_emblem));
        let stroke = Stroke::new(2.5, theme::ACTION);
        if self.view.players[side].thinking {
            let still = self.settings.motion_is_reduced(&self.host) || !ui.is_enabled();
            let start = if still { 0.0 } else { ui.ctx().time() as f32 * 5.0 };
            let arc =
                (0..=20u8).map(|step| centre + Vec2::angled(start + f32::from(step) * 0.22) * (radius + 4.0));
            ui.painter().add(Shape::line(arc.collect(), stroke));
            if !still {
                ui.ctx().request_repaint();
            }
        } else if self.choreography.performer().or(self.view.to_move) == Some(side) {
            ui.painter().circle_stroke(centre, radius + 3.0, stroke);
        }
    }

    pub fn paint_bar(&self, ui: &Ui, bar: Rect, side: Side) {
        let locale = &self.locale;
        self.paint_emblem(ui, pos2(bar.left() + 22.0, bar.center().y), 18.0, side);
        let count = self.count(side);
        let unit = say!(locale, "stones", count = count);
        let unit = text::paint(ui, bar, Align2::RIGHT_CENTER, &unit, theme::body(15.0), theme::MUTED);
        let number = bar.with_max_x(unit.left() - theme::GAP);
        let number = text::paint(
            ui,
            number,
            Align2::RIGHT_CENTER,
            &count.to_string(),
            theme::display(28.0),
            theme::TEXT,
        );

        let mut words = Rect::from_x_y_ranges(bar.left() + 54.0..=number.left() - theme::GAP, bar.y_range());
        if let Some((time, ink)) = self.time(side) {
            let face = Align2::RIGHT_CENTER.align_size_within_rect(vec2(76.0, 36.0), words);
            ui.painter().rect_filled(face, 10.0, theme::BUTTON);
            text::paint(ui, face, Align2::CENTER_CENTER, &time, theme::strong(19.0), ink);
            words.max.x = face.left() - theme::GAP;
        }
        let about = self.caption(side);
        let (name, caption) =
            words.split_top_bottom_at_y(if about.is_empty() { bar.bottom() } else { bar.center().y + 3.0 });
        let player = locale.say(&words::player(&self.view.players, side));
        text::paint_label(ui, name, &player, theme::display(19.0), theme::TEXT);
        text::paint(ui, caption, Align2::LEFT_TOP, &about, theme::body(13.0), theme::MUTED);
    }

    /// The side's part in a vela and its score in a match, or else something of who it is.
    fn caption(&self, side: Side) -> String {
        let (player, locale) = (&self.view.players[side], &self.locale);
        let wins = player.wins.map(|count| say!(locale, "match-wins", count = count));
        let standing: Vec<String> = player.role.iter().map(|role| locale.say(role)).chain(wins).collect();
        match player.level {
            _ if player.thinking => say!(locale, "thinking"),
            _ if !standing.is_empty() => standing.join(" · "),
            Some(level) => say!(locale, "level-place", place = level as usize + 1, total = Level::ALL.len()),
            None if player.is_you || player.name.is_some() => say!(locale, "side", side = side),
            None => String::new(),
        }
    }

    fn time(&self, side: Side) -> Option<(String, Color32)> {
        let ClockFace { seconds, running } = self.view.players[side].clock?;
        Some((
            format!("{}:{:02}", seconds / 60, seconds % 60),
            if running { theme::ACTION } else { theme::MUTED },
        ))
    }

    /// Both players side by side, where there is no room for their bars.
    pub fn paint_both(&self, ui: &Ui, rect: Rect) {
        let (left, right) = rect.split_left_right_at_fraction(0.5);
        let near = self.view.near;
        for (half, side) in [(left, near), (right, near.other())] {
            self.paint_emblem(ui, pos2(half.left() + 18.0, half.center().y), 13.0, side);
            let words = half.with_min_x(half.left() + 40.0).shrink2(vec2(0.0, 1.0));
            let count = self.count(side).to_string();
            let (name, ink) = self
                .time(side)
                .unwrap_or_else(|| (self.locale.say(&words::player(&self.view.players, side)), theme::MUTED));
            if text::width(ui, &name, theme::body(11.0)) > words.width() {
                text::paint(ui, words, Align2::LEFT_CENTER, &count, theme::display(21.0), theme::TEXT);
                continue;
            }
            let (above, below) = words.split_top_bottom_at_y(words.top() + 25.0);
            text::paint(ui, above, Align2::LEFT_BOTTOM, &count, theme::display(19.0), theme::TEXT);
            text::paint(ui, below, Align2::LEFT_TOP, &name, theme::body(13.0), ink);
        }
    }
}
