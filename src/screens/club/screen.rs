//! A club's screen, in one, two or three columns.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, ScrollArea, Shape, Ui, UiBuilder, vec2};
use fanorona_client::{FollowedClub, SeenClub};
use fanorona_engine::{Game, Rules};

use super::{
    WALL,
    cards::cards,
    joining::Joining,
    menu::{CLUB_MENU, for_tonight},
    tabs::{Lists, Tab},
    way_in::{WAY_IN, WayIn},
    words,
};
use crate::{
    base::{Host, Locale, Navigation, Phase, Publishing, Screen, on_screen},
    kit::{self, Button, Canvas, Item, UiAction, WindowShape, add_screen, icon, text, theme},
    online::Online,
    view::{BoardUse, BoardView, Viewport},
};

const ROW: f32 = 48.0;
const WIDEST: f32 = 1320.0;
/// From here on, the way in has a column.
const THREE_COLUMNS: f32 = 1100.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Tab>().init_resource::<Shown>();
    app.add_systems(Update, (choose_tab, show_new_host_the_way_in).in_set(Phase::React));
    app.add_systems(Update, publish.run_if(on_screen(Screen::CLUB)).in_set(Publishing));
    add_screen(app, Screen::CLUB, draw);
}

#[derive(Resource, Default)]
struct Shown {
    tab: Tab,
    rounds_back: usize,
}

/// The organiser of a round on real boards wants its pairings next.
fn choose_tab(
    mut tabs: MessageReader<Tab>,
    online: Res<Online>,
    mut shown: ResMut<Shown>,
    mut latest: Local<Option<u32>>,
) {
    if let Some(&tab) = tabs.read().last() {
        *shown = Shown { tab, rounds_back: 0 };
    }
    let Some(club) = online.own_club() else { return };
    let round =
        club.view.tournament.as_ref().filter(|tournament| !tournament.over).map(|it| it.latest_games().start);
    if std::mem::replace(&mut *latest, round) != round {
        let tab = match round {
            None => Tab::Standings,
            Some(_) if club.is_organiser => Tab::Games,
            Some(_) => shown.tab,
        };
        *shown = Shown { tab, rounds_back: 0 };
    }
}

fn show_new_host_the_way_in(
    online: Res<Online>,
    canvas: Res<Canvas>,
    mut navigation: ResMut<Navigation>,
    mut was_organiser: Local<bool>,
) {
    let club = online.own_club().filter(|club| club.is_organiser && canvas.is_ready());
    let is_empty = club.is_some_and(|club| {
        club.view
            .members
            .values()
            .all(|member| !member.here && (club.view.addresses.is_some() || !member.device))
    });
    let is_new = !std::mem::replace(&mut *was_organiser, club.is_some());
    if is_new && is_empty && navigation.screen() == Screen::CLUB && canvas.rect.width() < THREE_COLUMNS {
        navigation.open(WAY_IN);
    }
}

/// Nothing of the scene shows, but a game that was on it must not go on taking keys.
fn publish(mut view: ResMut<BoardView>) {
    *view = BoardView::of(&Game::new(Rules::STANDARD), BoardUse::Scenery);
}

pub(super) fn paint_ground(canvas: &Canvas, viewport: &mut Viewport) {
    *viewport = Viewport { area: canvas.to_window(canvas.rect), is_hidden: true, ..default() };
    kit::gradient(
        &canvas.overlay("ground", canvas.rect),
        canvas.context.viewport_rect(),
        [theme::GROUND, theme::DEEP],
    );
}

fn draw(
    canvas: Res<Canvas>,
    online: Res<Online>,
    host: Res<Host>,
    locale: Res<Locale>,
    way_in: WayIn,
    mut joining: Joining,
    mut shown: ResMut<Shown>,
    mut viewport: ResMut<Viewport>,
    mut actions: MessageWriter<UiAction>,
) {
    paint_ground(&canvas, &mut viewport);
    let margin: f32 = if canvas.shape() == WindowShape::Wide { 24.0 } else { 12.0 };
    let room =
        canvas.rect.shrink2(vec2(margin.max((canvas.rect.width() - WIDEST) / 2.0), margin.min(20.0) - 4.0));
    let mut ui = canvas.region("club", canvas.rect);
    let (Some(followed), Some(club)) = (online.club(), online.own_club()) else {
        actions.write_batch(joining.show(&mut ui, room).or(show_home_button(&mut ui, room, &locale)));
        return;
    };
    let has_three = canvas.rect.width() >= THREE_COLUMNS;
    let (left, middle, right) = columns(room, canvas.shape(), has_three, margin);
    let header = if canvas.shape() == WindowShape::Wide { room } else { left };
    let mut chosen = show_header(&mut ui, header, club, &locale);
    let below = |column: Rect| column.with_min_y(room.top() + ROW + margin.min(16.0) - 4.0);
    let (body, foot) = below(left).split_top_bottom_at_y(room.bottom() - ROW);
    kit::scroll(
        &mut ui,
        body.with_max_y(body.bottom() - 4.0),
        ScrollArea::vertical().id_salt("cards"),
        |ui| {
            for card in cards(&online, &host, &locale) {
                chosen = card.show(ui).or(chosen.take());
            }
            if has_three && club.is_organiser {
                kit::heading(ui, &say!(locale, "club-tonight"));
                chosen = kit::add_rows(ui, for_tonight(club, &locale).into_iter().map(|entry| [entry]))
                    .or(chosen.take());
            }
            if middle.is_none() {
                chosen = kit::add_row(ui, shown.tab.buttons(&locale)).or(chosen.take());
                chosen = show_plated(ui, |ui| show_list(ui, followed, club, &locale, &mut shown))
                    .or(chosen.take());
            }
        },
    );
    if let Some(middle) = middle {
        let middle = if canvas.shape() == WindowShape::Wide {
            below(middle).with_min_y(body.top() + 5.0)
        } else {
            middle
        };
        let (tabs, list) = middle.split_top_bottom_at_y(middle.top() + ROW);
        chosen = kit::show_row(&mut ui, tabs, shown.tab.buttons(&locale)).or(chosen);
        let list = list.with_min_y(list.top() + theme::GAP);
        kit::plate(&ui, list);
        kit::scroll(
            &mut ui,
            list.shrink2(vec2(12.0, 4.0)),
            ScrollArea::vertical().id_salt(shown.tab),
            |ui| {
                chosen = show_list(ui, followed, club, &locale, &mut shown).or(chosen.take());
            },
        );
    }
    if let Some(right) = right {
        let right = right.with_min_y(body.top() + 5.0);
        kit::plate(&ui, right);
        kit::scroll(
            &mut ui,
            right.shrink2(vec2(18.0, 12.0)),
            ScrollArea::vertical().id_salt("way in"),
            |ui| {
                chosen = way_in.show_column(ui).or(chosen.take());
            },
        );
    }
    actions.write_batch(kit::show_row(&mut ui, foot, foot_buttons(club, has_three, &locale)).or(chosen));
}

/// For the cards, the lists and the way in.
fn columns(room: Rect, shape: WindowShape, has_three: bool, gap: f32) -> (Rect, Option<Rect>, Option<Rect>) {
    let split = |rect: Rect, fraction| {
        let (left, right) = rect.split_left_right_at_fraction(fraction);
        (left.with_max_x(left.right() - gap / 2.0), right.with_min_x(right.left() + gap / 2.0))
    };
    if shape == WindowShape::Upright {
        (room.shrink2(vec2((room.width() - 640.0).max(0.0) / 2.0, 0.0)), None, None)
    } else if has_three {
        let (left, rest) = split(room, 0.3);
        let (middle, right) = split(rest, 0.54);
        (left, Some(middle), Some(right))
    } else {
        let (left, middle) = split(room, 0.45);
        (left, Some(middle), None)
    }
}

fn show_list(
    ui: &mut Ui,
    followed: &FollowedClub,
    club: &SeenClub,
    locale: &Locale,
    shown: &mut Shown,
) -> Option<UiAction> {
    Lists { followed, club, locale }.show(ui, shown.tab, &mut shown.rounds_back)
}

fn show_plated(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> Option<UiAction>) -> Option<UiAction> {
    let (plate, room) = (ui.painter().add(Shape::Noop), ui.available_rect_before_wrap());
    let inner = Rect::from_min_size(room.min + vec2(8.0, 8.0), vec2(room.width() - 16.0, f32::INFINITY));
    let mut list = ui.new_child(UiBuilder::new().id_salt("list").max_rect(inner));
    let chosen = contents(&mut list);
    let rect = room.with_max_y(list.min_rect().bottom() + 8.0);
    ui.painter().set(plate, kit::plate_shape(rect));
    ui.advance_cursor_after_rect(rect);
    chosen
}

fn show_home_button(ui: &mut Ui, room: Rect, locale: &Locale) -> Option<UiAction> {
    let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(theme::TOUCH, theme::TOUCH), room);
    Button::new(say!(locale, "home"))
        .icon(icon::HOME)
        .going_back()
        .show(ui, corner)
        .then(|| UiAction::go(Screen::HOME))
}

fn show_header(ui: &mut Ui, room: Rect, club: &SeenClub, locale: &Locale) -> Option<UiAction> {
    let lines = Rect::from_min_size(room.min, vec2(room.width() - theme::TOUCH - theme::GAP, ROW + 2.0));
    let (above, below) = lines.split_top_bottom_at_y(lines.top() + 32.0);
    text::paint_label(
        ui,
        above,
        &club.view.title,
        theme::display(if room.width() < 300.0 { 21.0 } else { 26.0 }),
    );
    let here = phrase!("club-here", count = words::count_here(&club.view));
    let about = match club.member {
        Some(member) => say!(locale, "club-you-are", here = here, name = club.view.name(member)),
        None => say!(locale, "club-you-organise", here = here),
    };
    text::paint_label(ui, below, &about, theme::CAPTION);
    show_home_button(ui, room, locale)
}

fn foot_buttons(club: &SeenClub, shows_way_in: bool, locale: &Locale) -> [Item; 2] {
    let first = if shows_way_in {
        UiAction::go(WALL).labelled(say!(locale, "club-wall"))
    } else {
        UiAction::open(WAY_IN).labelled(say!(locale, "club-invite"))
    };
    [
        first,
        UiAction::open(CLUB_MENU).labelled(if club.is_organiser {
            say!(locale, "club-organise")
        } else {
            say!(locale, "more")
        }),
    ]
}
