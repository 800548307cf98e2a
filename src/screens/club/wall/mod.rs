//! A club's screen for a wall or a projector. It needs nobody to work it.

mod boards;
mod lineup;
mod panel;
mod posters;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use fanorona_client::ClubTicket;

use self::lineup::Lineup;
use super::{
    joining::Joining, screen::paint_ground, tournament_card::next_round_button, way_in::WayIn, words,
};
use crate::{
    base::{Locale, Navigation, Screen, Switching},
    kit::{self, Button, Canvas, UiAction, WindowShape, add_screen, icon, theme},
    online::Online,
    storage::add_bookmark,
    view::Viewport,
};

pub const WALL: Screen = Screen("Wall");

pub(super) fn plugin(app: &mut App) {
    add_bookmark(app, WALL, ShowWall);
    app.add_systems(Update, open.in_set(Switching).before(super::open)).add_plugins(lineup::plugin);
    add_screen(app, WALL, draw);
}

#[derive(Message, Debug, Clone)]
struct ShowWall(ClubTicket);

fn open(mut requests: MessageReader<ShowWall>, online: Res<Online>, mut navigation: ResMut<Navigation>) {
    if let Some(ShowWall(ticket)) = requests.read().last() {
        online.client.lock().follow_club(Some(ticket.clone()));
        navigation.go(Screen::CLUB);
        navigation.go(WALL);
    }
}

/// Sizes are given for a window of 1280 by 800, and grow and shrink with it.
#[derive(Clone, Copy)]
struct Scale(f32);

impl Scale {
    fn of(self, size: f32) -> f32 {
        (size * self.0).round()
    }

    fn font(self, size: f32) -> f32 {
        self.of(size).max(12.0)
    }
}

fn draw(
    canvas: Res<Canvas>,
    online: Res<Online>,
    lineup: Res<Lineup>,
    way_in: WayIn,
    mut joining: Joining,
    locale: Res<Locale>,
    mut viewport: ResMut<Viewport>,
    mut actions: MessageWriter<UiAction>,
) {
    let is_upright = canvas.shape() == WindowShape::Upright;
    let usual = if is_upright { vec2(800.0, 1280.0) } else { vec2(1280.0, 800.0) };
    let scale = Scale((canvas.rect.size() / usual).min_elem());
    let (room, gap) = (canvas.rect.shrink(scale.of(20.0)), scale.of(20.0));
    let (stage, panel) = if is_upright {
        let (above, below) = room.split_top_bottom_at_fraction(0.58);
        (above, below.with_min_y(below.top() + gap))
    } else {
        let (left, right) = room.split_left_right_at_x(room.right() - scale.of(350.0).max(170.0));
        (left.with_max_x(left.right() - gap), right)
    };
    if lineup.featured.is_none() {
        paint_ground(&canvas, &mut viewport);
    }
    let mut ui = canvas.region("wall", canvas.rect);
    let Some(club) = online.own_club() else {
        actions.write_batch(joining.show(&mut ui, room).or(show_way_out(&mut ui, room, &locale)));
        return;
    };
    let (mut stage, entrance) = (stage, way_in.entrance());
    if let Some(tournament) =
        club.view.tournament.as_ref().filter(|_| club.is_organiser && words::is_round_finished(&club.view))
    {
        stage.max.y -= 48.0 + theme::GAP;
        let row = Rect::from_center_size(
            stage.center_bottom() + vec2(0.0, 24.0 + theme::GAP),
            vec2(stage.width().min(320.0), 48.0),
        );
        actions.write_batch(kit::show_row(&mut ui, row, [next_round_button(tournament, &locale)]));
    }
    let shows_way_in = match lineup.featured {
        Some(_) => {
            let (board, chosen) = boards::show(&ui, stage, scale, &lineup, &online, &locale);
            *viewport = Viewport { area: canvas.to_window(board), ..default() };
            actions.write_batch(chosen);
            false
        }
        None => posters::show(&ui, stage, scale, club, entrance.as_ref(), lineup.page, &locale),
    };
    panel::show(
        &ui,
        panel,
        scale,
        &online,
        entrance.as_ref().filter(|_| !shows_way_in),
        lineup.page,
        &locale,
    );
    actions.write_batch(show_way_out(&mut ui, panel.shrink(scale.of(12.0)), &locale));
}

fn show_way_out(ui: &mut Ui, room: Rect, locale: &Locale) -> Option<UiAction> {
    let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(theme::TOUCH, theme::TOUCH), room);
    Button::new(say!(locale, "close"))
        .icon(icon::CLOSE)
        .going_back()
        .show(ui, corner)
        .then(|| UiAction::go(Screen::CLUB))
}

/// The part of a list that is on show, when it has too many lines to show at once.
fn page_of<T>(list: &[T], length: usize, page: usize) -> &[T] {
    let pages = list.len().div_ceil(length.max(1)).max(1);
    list.chunks(length.max(1)).nth(page % pages).unwrap_or_default()
}
