//! An invitation before it is accepted: its board, who invites, and to what. Only Play takes the seat.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, ScrollArea, Ui, vec2};
use fanorona_client::{GameAddress, PendingSeat, SeatRequest, SeatRequestState};
use fanorona_engine::{Game, Rules, Side};
use fanorona_protocol::{Code, Invitation, Preview, ServerAddress};

use super::{lobby::LobbyCommand, name_field};
use crate::{
    base::{
        Announcement, Dialog, Host, Locale, Navigation, OpenLink, Publishing, Screen, Settings,
        join_sentences,
    },
    kit::{self, Button, Canvas, Item, UiAction, add_screen, icon, text, theme},
    online::{self, Online},
    view::{BoardUse, BoardView, Viewport, WorkBoard},
};

pub const INVITED: Screen = Screen("Invited");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_systems(Update, (follow, publish).chain().in_set(Publishing));
    add_screen(app, INVITED, draw);
}

/// It stays as it is while its seat is being taken.
#[derive(Resource, Default)]
struct Shown(Option<Card>);

#[derive(PartialEq)]
struct Card {
    server: ServerAddress,
    code: Code,
    standing: Standing,
}

#[derive(PartialEq)]
enum Standing {
    Open(Preview),
    /// Someone else has the seat.
    Taken(GameAddress),
    Gone,
}

impl Card {
    fn of(pending: &PendingSeat) -> Option<Self> {
        let (SeatRequest::Peek(peek), server) = (&pending.request, pending.server.clone()) else {
            return None;
        };
        let standing = match (&pending.preview, &pending.taken_game) {
            (Some(preview), _) => Standing::Open(preview.clone()),
            (None, Some(game)) => Standing::Taken(GameAddress { server: server.clone(), game: game.clone() }),
            (None, None) if matches!(pending.state, SeatRequestState::Refused(_)) => Standing::Gone,
            (None, None) => return None,
        };
        Some(Self { server, code: peek.code.clone(), standing })
    }

    /// Its title, and what stands under that.
    fn words(&self, locale: &Locale) -> (String, String) {
        match &self.standing {
            Standing::Open(Preview { name, side, terms, .. }) => (
                match name.as_str() {
                    "" => say!(locale, "invited-by-nobody"),
                    name => say!(locale, "invited-by", name = name),
                },
                format!(
                    "{} {}",
                    say!(locale, "invited-side", side = *side),
                    online::terms_in_full(terms, locale)
                ),
            ),
            Standing::Taken(_) => (say!(locale, "invited-taken"), say!(locale, "invited-taken-about")),
            Standing::Gone => (say!(locale, "invited-gone"), say!(locale, "invited-gone-about")),
        }
    }

    fn buttons(&self, locale: &Locale) -> [Item; 2] {
        let rules = UiAction::open(Dialog::HELP).labelled(say!(locale, "invited-rules"));
        let home = || UiAction::go(Screen::HOME);
        match &self.standing {
            Standing::Open(_) => {
                let join = LobbyCommand::Join(self.server.clone(), self.code.clone());
                [UiAction::send(join).primary(say!(locale, "invited-play")), rules]
            }
            Standing::Taken(at) => {
                let watch = LobbyCommand::Open(Invitation::Watch(at.game.clone(), at.server.clone()));
                [
                    UiAction::send(watch).primary(say!(locale, "live-watch")),
                    home().labelled(say!(locale, "home")),
                ]
            }
            Standing::Gone => [home().primary(say!(locale, "home")), rules],
        }
    }
}

fn follow(
    online: Res<Online>,
    navigation: Res<Navigation>,
    locale: Res<Locale>,
    mut shown: ResMut<Shown>,
    mut link: ResMut<OpenLink>,
    mut announcements: MessageWriter<Announcement>,
) {
    if navigation.screen() != INVITED {
        shown.0 = None;
    } else if let Some(card) = online.pending_seat().and_then(|(pending, _)| Card::of(pending)) {
        let words = card.words(&locale);
        if shown.0.replace(card).is_none_or(|before| before.words(&locale) != words) {
            announcements.write(Announcement(join_sentences([&words.0, &words.1])));
        }
    }
    let fragment = |card: &Card| Invitation::Join(card.code.clone(), card.server.clone()).to_string();
    OpenLink::hold(&mut link, INVITED, shown.0.as_ref().map(fragment));
}

fn publish(
    navigation: Res<Navigation>,
    shown: Res<Shown>,
    mut view: ResMut<BoardView>,
    mut board: Local<Option<WorkBoard>>,
) {
    if navigation.screen() != INVITED {
        return *board = None;
    }
    let (start, near) = match shown.0.as_ref().map(|card| &card.standing) {
        Some(Standing::Open(preview)) => (preview.terms.start().ok(), preview.side),
        _ => (None, Side::White),
    };
    let start = start.unwrap_or_else(|| Game::new(Rules::STANDARD));
    if board.as_ref().is_none_or(|board| *board.game() != start) {
        *board = Some(WorkBoard::new(start));
    }
    if let Some(board) = &mut *board {
        *view = BoardView { near, ..board.take_view(BoardUse::Scenery) };
    }
}

/// The board's place and the card's, for a card that would like to be this tall.
fn lay_out(screen: Rect, height: f32) -> (Rect, Rect) {
    let room = screen.shrink(if screen.size().min_elem() < 480.0 { theme::GAP } else { 28.0 });
    if screen.width() < screen.height() * 1.1 {
        let size = vec2(room.width().min(520.0), height.min(room.height() * 0.72));
        let card = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
        (screen.with_min_y(room.top() + theme::TOUCH / 2.0).with_max_y(card.top()), card)
    } else {
        let size = vec2((room.width() * 0.66).min(420.0), height.min(room.height()));
        let card = Align2::LEFT_CENTER.align_size_within_rect(size, room);
        (room.with_min_x(card.right() + theme::GAP).with_min_y(room.top() + theme::TOUCH), card)
    }
}

fn draw(
    canvas: Res<Canvas>,
    shown: Res<Shown>,
    locale: Res<Locale>,
    host: Res<Host>,
    mut settings: ResMut<Settings>,
    mut viewport: ResMut<Viewport>,
    mut actions: MessageWriter<UiAction>,
    mut length: Local<f32>,
) {
    let Some(card) = &shown.0 else { return };
    let (padding, row) =
        if canvas.rect.size().min_elem() < 480.0 { (14.0, theme::TOUCH) } else { (24.0, 48.0) };
    let [main, other] = card.buttons(&locale);
    let rows =
        if canvas.rect.height() < 480.0 { vec![vec![other, main]] } else { vec![vec![main], vec![other]] };
    let foot = rows.len() as f32 * (row + theme::GAP);
    let (board, plate) = lay_out(canvas.rect, length.ceil() + foot + 2.0 * padding);
    *viewport = Viewport { area: canvas.to_window(board), ..default() };

    let mut ui = canvas.region("invited", canvas.rect);
    kit::plate(&ui, plate);
    let inner = plate.shrink(padding);
    let (body, buttons) = inner.split_top_bottom_at_y(inner.bottom() - foot);
    let measured = kit::scroll(&mut ui, body, ScrollArea::vertical(), |ui| {
        show_body(ui, card, &locale, &host, &mut settings)
    });
    if std::mem::replace(&mut *length, measured) != measured {
        ui.ctx().request_repaint();
    }
    for (items, index) in rows.into_iter().zip([0.0, 1.0]) {
        let top = buttons.top() + theme::GAP + index * (row + theme::GAP);
        actions.write_batch(kit::show_row(&mut ui, buttons.with_min_y(top).with_max_y(top + row), items));
    }
    let corner = Align2::RIGHT_TOP
        .align_size_within_rect(vec2(theme::TOUCH, theme::TOUCH), canvas.rect.shrink(theme::GAP));
    if Button::new(say!(locale, "close")).icon(icon::CLOSE).show(&mut ui, corner) {
        actions.write(UiAction::go(Screen::HOME));
    }
}

fn show_body(ui: &mut Ui, card: &Card, locale: &Locale, host: &Host, settings: &mut ResMut<Settings>) {
    let (title, about) = card.words(locale);
    text::add(ui, &title, theme::display(if title.chars().count() > 22 { 22.0 } else { 28.0 }), Align::Min);
    kit::paragraph(ui, &about);
    if let Standing::Open(preview) = &card.standing {
        let (words, ink) = if preview.here {
            (say!(locale, "invited-host-here"), theme::HINT)
        } else {
            (say!(locale, "invited-host-away"), theme::MUTED)
        };
        text::add(ui, &words, theme::body(14.0).ink(ink), Align::Min);
        name_field(ui, locale, host, settings);
    }
}
