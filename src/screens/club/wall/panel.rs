//! The wall's side panel: the standings, and the way in.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use fanorona_client::{ConnectionStatus, SeenClub};

use super::{Scale, page_of};
use crate::{
    base::Locale,
    kit::{self, text, theme},
    online::Online,
    screens::club::{way_in::Entrance, words},
};

/// In pixels at the usual size. A longer list is set closer, down to the second, and then turns its pages.
const LINE_HEIGHTS: [f32; 2] = [46.0, 34.0];

pub(super) fn show(
    ui: &Ui,
    panel: Rect,
    scale: Scale,
    online: &Online,
    entrance: Option<&Entrance>,
    page: usize,
    locale: &Locale,
) {
    let Some(club) = online.own_club() else { return };
    kit::plate(ui, panel);
    let mut room = panel.shrink2(vec2(scale.of(20.0), scale.of(12.0)));
    let head = room.with_max_y(room.top() + theme::TOUCH.max(scale.of(52.0)));
    let (head, font) =
        (head.with_max_x(head.right() - theme::TOUCH), theme::display(scale.font(30.0).max(16.0)));
    match &club.view.tournament {
        _ if online.club_connection() == ConnectionStatus::Lost => {
            text::paint(
                ui,
                head,
                Align2::LEFT_CENTER,
                &say!(locale, "live-reconnecting"),
                font.ink(theme::CAPTURE),
            );
        }
        Some(tournament) if tournament.over => {
            _ = text::paint(ui, head, Align2::LEFT_CENTER, &say!(locale, "club-standings"), font)
        }
        Some(tournament) => {
            _ = text::paint(ui, head, Align2::LEFT_CENTER, &locale.say(&words::round(tournament)), font)
        }
        None => {
            _ = text::paint(
                ui,
                head,
                Align2::LEFT_CENTER,
                &say!(locale, "club-here", count = words::count_here(&club.view)),
                font,
            )
        }
    }
    room.min.y = head.bottom() + scale.of(4.0);
    if let Some(entrance) = entrance {
        let foot = room.with_min_y(room.bottom() - scale.of(176.0).max(96.0));
        room.max.y = foot.top() - scale.of(10.0);
        paint_way_in(ui, foot, scale, entrance, locale);
    }
    let lines = lines(club, locale);
    let [loosest, closest] = LINE_HEIGHTS.map(|height| scale.of(height).max(18.0));
    let height = (room.height() / lines.len().max(1) as f32).floor().clamp(closest, loosest);
    let font = theme::body((height * 0.6).round().max(12.0));
    for ([place, name, figure], index) in
        page_of(&lines, (room.height() / height) as usize, page).iter().zip(0u8..)
    {
        let line =
            Rect::from_min_size(room.min + vec2(0.0, f32::from(index) * height), vec2(room.width(), height));
        text::at(
            ui,
            line.left_center(),
            Align2::LEFT_CENTER,
            place,
            theme::body((font.size * 0.78).round()).ink(theme::MUTED),
        );
        let taken = text::paint(ui, line, Align2::RIGHT_CENTER, figure, font);
        let between = line.with_min_x(line.left() + font.size * if lines.len() > 99 { 1.8 } else { 1.35 });
        text::paint_label(ui, between.with_max_x(taken.left() - 4.0), name, theme::strong(font.size));
    }
}

/// The place, the name and the figure. With no tournament, the ratings of those who are here.
fn lines(club: &SeenClub, locale: &Locale) -> Vec<[String; 3]> {
    if club.view.tournament.is_some() {
        let standings = club.standings.iter();
        return standings
            .map(|it| [it.place.to_string(), club.view.name(it.player).to_owned(), words::points(it.points)])
            .collect();
    }
    let here = words::by_rating(&club.view).into_iter().filter(|member| member.here || !member.device);
    here.zip(1..)
        .map(|(member, place)| {
            [
                if member.games > 0 { format!("{place}") } else { String::new() },
                member.name.clone(),
                locale.say(&words::rating(member)),
            ]
        })
        .collect()
}

fn paint_way_in(ui: &Ui, foot: Rect, scale: Scale, entrance: &Entrance, locale: &Locale) {
    let (above, address) = foot.split_top_bottom_at_y(foot.bottom() - scale.of(28.0).max(18.0));
    let square = Rect::from_min_size(above.min, Vec2::splat(above.height().min(above.width() * 0.52)));
    kit::paint_qr(ui, square, &entrance.link);
    let words = above.with_min_x(square.right() + scale.of(12.0)).shrink2(vec2(0.0, above.height() * 0.1));
    let (first, rest) = words.split_top_bottom_at_fraction(0.3);
    let (code, last) = rest.split_top_bottom_at_fraction(0.46);
    text::paint(ui, first, Align2::LEFT_BOTTOM, &say!(locale, "club-join"), theme::display(scale.font(22.0)));
    text::paint(
        ui,
        code,
        Align2::LEFT_CENTER,
        entrance.code.as_str(),
        theme::strong(scale.font(30.0)).ink(theme::ACTION),
    );
    if entrance.is_hosted {
        text::paint_label(
            ui,
            last,
            &say!(locale, "club-on-this-wifi"),
            theme::body(scale.font(14.0)).ink(theme::MUTED),
        );
    }
    text::paint_label(ui, address, &entrance.typed, theme::body(scale.font(19.0)));
}
