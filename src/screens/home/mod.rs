//! The first screen: the next opponent, the day's puzzle and a friend, over a living board.

mod layout;
mod opponent;
mod scenery;
mod tiles;
mod welcome;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use fanorona_engine::{Level, Variant};
use fanorona_portraits::Expression;

pub use self::welcome::WELCOME;
use self::{layout::HomeLayout, opponent::OpponentCard, tiles::Tiles};
use crate::{
    base::{Dialog, Locale, Publishing, Screen, Settings, Switching, View},
    hud::{Quitting, Seat},
    kit::{self, Canvas, Item, UiAction, add_screen, icon, page_button, text, theme},
    rules::{GameRecord, InPlay, Progress},
    view::{Computer, Viewport, words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Choose>().init_resource::<Chosen>().add_plugins(welcome::plugin);
    app.add_systems(Update, opponent::follow_choice.after(Switching).before(Publishing));
    app.add_systems(Update, scenery::publish.in_set(Publishing));
    add_screen(app, Screen::HOME, draw);
}

/// The opponent on the card.
#[derive(Resource)]
struct Chosen(Level);

impl Default for Chosen {
    fn default() -> Self {
        Self(Level::Novice)
    }
}

#[derive(Message, Debug, Clone, Copy)]
struct Choose(Level);

fn to_continue(in_play: &InPlay) -> Option<&GameRecord> {
    in_play.get().filter(|record| record.can_be_continued())
}

fn draw(
    canvas: Res<Canvas>,
    locale: Res<Locale>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    chosen: Res<Chosen>,
    card: OpponentCard,
    tiles: Tiles,
    seat: Seat,
    quitting: Quitting,
    mut viewport: ResMut<Viewport>,
    mut actions: MessageWriter<UiAction>,
) {
    let (layout, is_welcome) = (HomeLayout::new(canvas.rect), canvas.dialog == Some(WELCOME));
    *viewport = Viewport { area: canvas.to_window(layout.board), ..default() };
    let mut ui =
        if is_welcome { canvas.overlay("welcome", canvas.rect) } else { canvas.region("home", canvas.rect) };
    let room = layout
        .seat
        .filter(|_| settings.view == View::Solid && chosen.0 <= progress.next_level(settings.rules.variant));
    if let Some(room) = room {
        let greeting = is_welcome.then(|| say!(locale, "welcome-greeting"));
        seat.paint(&ui, room, Computer::Character(chosen.0), Expression::Calm, greeting.as_deref());
    }
    if is_welcome {
        paint_title(&ui, &layout, layout.title, &settings, &locale);
        let rest = layout.card.union(layout.tiles).union(if layout.pages.left() == layout.card.left() {
            layout.pages
        } else {
            layout.card
        });
        let height = theme::TOUCH + theme::GAP + if layout.has_motto { 290.0 } else { 360.0 };
        let mut card = rest.with_max_y(rest.bottom().min(rest.top() + height));
        let languages = if layout.pages.left() == layout.card.left() {
            card.max.y -= theme::TOUCH + theme::GAP;
            card.with_min_y(card.bottom() + theme::GAP).with_max_y(card.bottom() + theme::GAP + theme::TOUCH)
        } else {
            layout.pages
        };
        actions.write_batch(welcome::show(&mut ui, card, &locale, room.is_some(), canvas.reduced_motion));
        actions.write_batch(welcome::show_languages(&mut ui, languages, &locale));
        return;
    }

    let mut aside = vec![
        (UiAction::open(Dialog::HELP).labelled(say!(locale, "how-to-play")), icon::HELP),
        (page_button(Dialog::SETTINGS, &locale), icon::SETTINGS),
    ];
    aside.extend(quitting.button().map(|quit| (quit, icon::QUIT)));
    let size = vec2(aside.len() as f32 * (theme::TOUCH + theme::GAP) - theme::GAP, theme::TOUCH);
    let corner = Align2::RIGHT_TOP.align_size_within_rect(size, layout.title);
    let title = if layout.foot.is_some() {
        layout.title
    } else {
        layout.title.with_max_x(corner.left() - theme::GAP)
    };
    paint_title(&ui, &layout, title, &settings, &locale);
    actions.write_batch(card.show(&mut ui, layout.card, canvas.reduced_motion));
    actions.write_batch(tiles.show(&mut ui, layout.tiles));
    let pages = [Dialog::LEARN, Dialog::LIBRARY, Dialog::YOU].map(|page| page_button(page, &locale));
    let new_game = UiAction::open(Dialog::NEW_GAME).labelled(say!(locale, "new-game"));
    actions.write_batch(kit::show_row(&mut ui, layout.pages, [new_game].into_iter().chain(pages)));
    let dress = |((action, button), sign): (Item, _)| {
        (action, if layout.foot.is_some() { button } else { button.icon(sign) })
    };
    actions.write_batch(kit::show_row(&mut ui, layout.foot.unwrap_or(corner), aside.into_iter().map(dress)));
}

/// On plates, since a railing or the sun may be behind it.
fn paint_title(ui: &Ui, layout: &HomeLayout, room: Rect, settings: &Settings, locale: &Locale) {
    let (variant, name) = (settings.rules.variant, say!(locale, "title"));
    let about = match variant {
        Variant::Tsivy => say!(locale, "motto"),
        _ => say!(locale, "ladder-of", board = words::board(variant)),
    };
    if layout.has_motto {
        kit::plate(ui, room);
        let (above, below) = room.shrink2(vec2(16.0, 6.0)).split_top_bottom_at_y(room.bottom() - 34.0);
        text::paint(ui, above, Align2::CENTER_CENTER, &name, theme::display((above.height() * 0.82).round()));
        text::paint(ui, below, Align2::CENTER_TOP, &about, theme::NOTE);
        return;
    }
    let (above, below) = room.split_top_bottom_at_y(room.top() + theme::TOUCH);
    text::paint_plated(ui, above, Align2::LEFT_CENTER, &name, theme::display(30.0));
    if variant != Variant::Tsivy {
        text::paint_plated(
            ui,
            below.with_max_x(layout.title.right()),
            Align2::LEFT_BOTTOM,
            &about,
            theme::body(14.0),
        );
    }
}
