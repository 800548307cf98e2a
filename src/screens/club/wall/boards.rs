//! The wall's large game, with its names and clocks, and the row of small ones.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use fanorona_engine::Side;
use fanorona_protocol::club::{ClubGame, ClubView, GameNumber, GameResult};

use super::{
    Scale,
    lineup::{Feature, Lineup, live_game},
};
use crate::{
    base::Locale,
    kit::{self, Control, UiAction, text, theme},
    online::{LiveGame, Online},
    screens::club::words,
    view::ClockFace,
};

/// Returns the large board's place, and what has been pressed.
pub(super) fn show(
    ui: &Ui,
    mut stage: Rect,
    scale: Scale,
    lineup: &Lineup,
    online: &Online,
    locale: &Locale,
) -> (Rect, Option<UiAction>) {
    let (Some(club), gap) = (online.own_club(), scale.of(12.0)) else { return (stage, None) };
    let mut chosen = None;
    if !lineup.small.is_empty() {
        let count = lineup.small.len().max(3) as f32;
        let width = (stage.width() - gap * (count - 1.0)) / count;
        let row =
            stage.with_min_y(stage.bottom() - (width * 0.56 + scale.font(16.0) * 2.0).max(theme::TOUCH));
        stage.max.y = row.top() - gap;
        let left = row.center().x - ((width + gap) * lineup.small.len() as f32 - gap) / 2.0;
        for (&number, index) in lineup.small.iter().zip(0u8..) {
            let card = Rect::from_min_size(
                pos2(left + f32::from(index) * (width + gap), row.top()),
                vec2(width, row.height()),
            );
            if show_small(ui, card, scale, &club.view, number, online, locale) {
                chosen = Some(UiAction::send(Feature(number)));
            }
        }
    }
    let height = scale.of(58.0).max(26.0);
    let bars = [stage.with_min_y(stage.bottom() - height), stage.with_max_y(stage.top() + height)];
    if let Some((number, game)) =
        lineup.featured.and_then(|number| Some((number, club.view.games.get(&number)?)))
    {
        for (side, bar) in Side::ALL.into_iter().zip(bars) {
            let player = Player {
                name: club.view.name(game.player(side)),
                side,
                game,
                live: live_game(online, number),
            };
            player.paint(ui, bar, scale, online, locale);
        }
    }
    (stage.shrink2(vec2(0.0, height + gap / 2.0)), chosen)
}

struct Player<'a> {
    name: &'a str,
    side: Side,
    game: &'a ClubGame,
    live: Option<&'a LiveGame>,
}

impl Player<'_> {
    fn paint(&self, ui: &Ui, bar: Rect, scale: Scale, online: &Online, locale: &Locale) {
        kit::plate(ui, bar);
        let mut room = bar.shrink2(vec2(scale.of(14.0), scale.of(4.0)));
        let radius = room.height() * 0.3;
        kit::stone(ui, room.left_center() + vec2(radius, 0.0), radius, self.side);
        room.min.x += 2.0 * radius + scale.of(14.0);
        let table = self.live.and_then(|live| live.confirmed());
        let is_to_move = self.game.live && table.and_then(|table| table.to_move()) == Some(self.side);
        let clock =
            table.and_then(|table| ClockFace::of(table, self.side, online.now())).map(ClockFace::digits);
        if let Some(figure) = self.game.result.map(|result| self.score(result).to_owned()).or(clock) {
            let font = theme::strong(scale.font(34.0));
            let width = text::width(ui, "00:00", font).max(text::width(ui, &figure, font)) + scale.of(16.0);
            let face = room.with_min_x(room.right() - width).translate(vec2(scale.of(9.0), 0.0));
            let is_lit = is_to_move || figure == "1";
            ui.painter().rect_filled(face, theme::ROUND, if is_lit { theme::ACTION } else { theme::BUTTON });
            text::paint(
                ui,
                face,
                Align2::CENTER_CENTER,
                &figure,
                font.ink(if is_lit { theme::INK } else { theme::TEXT }),
            );
            room.max.x = face.left() - scale.of(14.0);
        }
        if let Some(table) = table {
            let stones = say!(locale, "club-stones", count = table.game().board().stones(self.side).len());
            room.max.x = text::paint(
                ui,
                room,
                Align2::RIGHT_CENTER,
                &stones,
                theme::body(scale.font(26.0)).ink(theme::MUTED),
            )
            .left()
                - theme::GAP;
        }
        text::paint_label(
            ui,
            room,
            self.name,
            theme::strong(scale.font(34.0)).ink(if is_to_move { theme::ACTION } else { theme::TEXT }),
        );
    }

    fn score(&self, result: GameResult) -> &'static str {
        match (result, self.side) {
            (GameResult::Draw, _) => "½",
            (GameResult::WhiteWins | GameResult::BlackAbsent, Side::White)
            | (GameResult::BlackWins | GameResult::WhiteAbsent, Side::Black) => "1",
            _ => "0",
        }
    }
}

/// Says whether it was pressed. One on a real board has its number in the place of a picture.
fn show_small(
    ui: &Ui,
    card: Rect,
    scale: Scale,
    view: &ClubView,
    number: GameNumber,
    online: &Online,
    locale: &Locale,
) -> bool {
    let Some(game) = view.games.get(&number) else { return false };
    let control = Control::new(ui.id().with(number), card, words::pairing(view, game));
    let can_be_large = game.game.is_some() && card.width() >= theme::TOUCH;
    let (_, state) =
        kit::tile(ui, if can_be_large { control } else { control.text() }, [theme::CARD, theme::BUTTON]);
    let font = theme::strong(scale.font(16.0));
    let (names, picture) = card.shrink(scale.of(7.0)).split_top_bottom_at_y(card.top() + font.size * 2.0);
    let (left, right) = names.split_left_right_at_fraction(0.5);
    text::paint_label(ui, left.with_max_x(left.right() - 2.0), view.name(game.white), font);
    text::place(ui, right, Align2::RIGHT_CENTER, text::label(ui, view.name(game.black), font, right.size()));
    let table = live_game(online, number).and_then(|live| live.confirmed());
    if let Some(table) = table {
        _ = kit::diagram::position(ui, picture, table.game().board());
    }
    let board = view
        .tournament
        .as_ref()
        .and_then(|tournament| tournament.place_of(number))
        .filter(|_| game.game.is_none());
    let words = game
        .result
        .map(|result| result.as_str().to_owned())
        .or(board.map(|(_, board)| say!(locale, "club-board", board = board)));
    if let Some(words) = words {
        text::paint_plated(
            ui,
            picture,
            Align2::CENTER_CENTER,
            &words,
            theme::strong(scale.font(24.0)).ink(theme::ACTION),
        );
    }
    state.pressed
}
