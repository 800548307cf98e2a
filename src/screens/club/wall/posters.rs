//! What the wall shows when no game is on a device: the pairings, the winners, or the way in.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use fanorona_client::SeenClub;
use fanorona_engine::Side;
use fanorona_protocol::club::{ClubView, Standing, TournamentView};

use super::{Scale, page_of};
use crate::{
    base::Locale,
    kit::{self, icon, text, theme},
    screens::club::{way_in::Entrance, words},
};

const NAMES_ON_A_STEP: usize = 4;

/// Says whether it shows the way in.
pub(super) fn show(
    ui: &Ui,
    stage: Rect,
    scale: Scale,
    club: &SeenClub,
    entrance: Option<&Entrance>,
    page: usize,
    locale: &Locale,
) -> bool {
    let (head, body) = stage.split_top_bottom_at_y(stage.top() + scale.of(84.0).max(30.0));
    let font = theme::display(scale.font(52.0));
    text::place(ui, head, Align2::CENTER_CENTER, text::label(ui, &club.view.title, font, head.size()));
    match &club.view.tournament {
        Some(tournament) if !tournament.over => {
            paint_pairings(ui, body, scale, &club.view, tournament, page, locale)
        }
        Some(_) if words::winners(club).is_some() => paint_podium(ui, body, scale, club, locale),
        _ => {
            paint_way_in(ui, body, scale, entrance, locale);
            return true;
        }
    }
    false
}

fn paint_way_in(ui: &Ui, body: Rect, scale: Scale, entrance: Option<&Entrance>, locale: &Locale) {
    let Some(entrance) = entrance else {
        text::paint(
            ui,
            body,
            Align2::CENTER_CENTER,
            &say!(locale, "club-no-network"),
            theme::body(scale.font(30.0)),
        );
        return;
    };
    let (square, words) = body.split_top_bottom_at_y(body.bottom() - scale.of(124.0).max(64.0));
    kit::paint_qr(ui, square, &entrance.link);
    let (advice, address) = words.split_top_bottom_at_fraction(0.54);
    let (sentence, typed) = if entrance.is_hosted {
        (say!(locale, "club-or-type"), entrance.typed.clone())
    } else {
        (say!(locale, "club-or-enter-code"), format!("{} · {}", entrance.typed, entrance.code.as_str()))
    };
    text::paint(
        ui,
        advice,
        Align2::CENTER_BOTTOM,
        &sentence,
        theme::body(scale.font(24.0)).ink(theme::MUTED),
    );
    text::paint(
        ui,
        address,
        Align2::CENTER_CENTER,
        &typed,
        theme::strong(scale.font(42.0)).ink(theme::ACTION),
    );
}

fn paint_pairings(
    ui: &Ui,
    body: Rect,
    scale: Scale,
    view: &ClubView,
    tournament: &TournamentView,
    page: usize,
    locale: &Locale,
) {
    let games = tournament
        .latest_games()
        .filter_map(|number| Some((tournament.place_of(number)?.1, view.games.get(&number)?)));
    let mut lines = Vec::from_iter(games.map(|(board, game)| {
        let result = game.result.map_or("–", |result| result.as_str());
        (Some(board), view.name(game.white), result, view.name(game.black).to_owned())
    }));
    let byes = tournament.rounds.last().into_iter().flat_map(|round| &round.byes);
    lines.extend(byes.map(|&member| (None, view.name(member), "", say!(locale, "club-bye"))));
    let pitch = (body.height() / lines.len().max(1) as f32)
        .floor()
        .clamp(scale.of(54.0).max(24.0), scale.of(88.0).max(24.0));
    let font = theme::strong((pitch * 0.42).round().max(12.0));
    for ((board, white, result, black), index) in
        page_of(&lines, (body.height() / pitch) as usize, page).iter().zip(0u8..)
    {
        let line = Rect::from_min_size(
            body.min + vec2(0.0, f32::from(index) * pitch),
            vec2(body.width(), pitch * 0.9),
        );
        kit::plate(ui, line);
        let (middle, inner) = (
            Rect::from_center_size(line.center(), vec2(font.size * 3.2, line.height())),
            line.shrink2(vec2(font.size * 2.0, 0.0)),
        );
        let (left, right) =
            (inner.with_max_x(middle.left() - font.size), inner.with_min_x(middle.right() + font.size));
        text::place(ui, left, Align2::RIGHT_CENTER, text::label(ui, white, font, left.size()));
        text::paint_label(
            ui,
            right,
            black,
            if board.is_some() { font } else { theme::body(font.size).ink(theme::MUTED) },
        );
        if let Some(board) = board {
            text::centred(
                ui,
                pos2(line.left() + font.size, line.center().y),
                board,
                theme::body(font.size).ink(theme::MUTED),
            );
            text::paint(ui, middle, Align2::CENTER_CENTER, result, font.ink(theme::ACTION));
            for (side, x) in
                Side::ALL.into_iter().zip([middle.left() - font.size * 0.4, middle.right() + font.size * 0.4])
            {
                kit::stone(ui, pos2(x, line.center().y), font.size * 0.32, side);
            }
        }
    }
}

/// The first stands in the middle, and those who share a place share its step.
fn paint_podium(ui: &Ui, body: Rect, scale: Scale, club: &SeenClub, locale: &Locale) {
    let (width, line) = (body.width() / 3.0, scale.of(58.0).max(20.0));
    kit::glow(ui.painter(), body.center(), body.size() * 0.55, theme::ACTION.gamma_multiply(0.22));
    let places = club.standings.chunk_by(|a, b| a.place == b.place).take_while(|level| level[0].place <= 3);
    for (level, column) in places.zip([1.0, 0.0, 2.0]) {
        let Standing { place, points, .. } = level[0];
        let height = body.height() * (0.6 - 0.1 * place as f32);
        let step = Rect::from_min_size(
            pos2(body.left() + column * width, body.bottom() - height),
            vec2(width, height),
        );
        let (step, ink) =
            (step.shrink2(vec2(scale.of(8.0), 0.0)), if place == 1 { theme::ACTION } else { theme::TEXT });
        kit::plate(ui, step);
        let (above, below) =
            step.with_max_y(step.top() + body.height() * 0.28).split_top_bottom_at_fraction(0.66);
        text::paint(
            ui,
            above,
            Align2::CENTER_CENTER,
            &place.to_string(),
            theme::display(scale.font(88.0)).ink(ink),
        );
        let score =
            say!(locale, "club-points", points = words::points(points), count = points.ceil() as usize);
        text::paint(
            ui,
            below,
            Align2::CENTER_CENTER,
            &score,
            theme::body(scale.font(34.0)).ink(theme::MUTED),
        );
        let names = match level.len() {
            ..=NAMES_ON_A_STEP => {
                level.iter().rev().map(|standing| club.view.name(standing.player).to_owned()).collect()
            }
            count => vec![say!(locale, "club-players", count = count)],
        };
        let mut top = step.top() - scale.of(6.0);
        for name in names {
            let rect = Rect::from_x_y_ranges(step.x_range(), top - line..=top);
            let font = theme::strong(scale.font(42.0)).ink(ink);
            text::place(ui, rect, Align2::CENTER_CENTER, text::label(ui, &name, font, rect.size()));
            top -= line;
        }
        if place == 1 {
            text::centred(
                ui,
                pos2(step.center().x, top - scale.of(44.0)),
                icon::STAR,
                theme::body(scale.font(72.0)).ink(ink),
            );
        }
    }
}
