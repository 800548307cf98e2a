//! The first screen: the next opponent, the day's puzzle and a friend, over a living board.

mod layout;
mod opponent;
mod scenery;
mod tiles;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use fanorona_engine::{Level, Variant};

use self::{layout::HomeLayout, opponent::OpponentCard, tiles::Tiles};
use crate::{
    base::{Dialog, Locale, Publishing, Screen, Settings, Switching},
    kit::{self, Canvas, UiAction, add_screen, icon, text, theme},
    practice::LEARN,
    rules::{GameRecord, InPlay},
    view::{Viewport, words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Choose>().init_resource::<Chosen>();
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
    card: OpponentCard,
    tiles: Tiles,
    mut viewport: ResMut<Viewport>,
    mut actions: MessageWriter<UiAction>,
) {
    let layout = HomeLayout::new(canvas.rect, canvas.context.viewport_rect());
    *viewport = Viewport { area: canvas.to_window(layout.board), ..default() };
    let mut ui = canvas.region("home", canvas.rect);
    for (rect, darkest) in layout.scrims {
        kit::scrim(&ui, rect, darkest, 0.92);
    }
    let page = |dialog, label| UiAction::open(dialog).labelled(label);
    let aside = [
        (Dialog::HELP, say!(locale, "how-to-play"), icon::HELP),
        (Dialog::SETTINGS, say!(locale, "settings"), icon::SETTINGS),
    ];
    let corner = Align2::RIGHT_TOP
        .align_size_within_rect(vec2(2.0 * theme::TOUCH + theme::GAP, theme::TOUCH), layout.title);
    let icons =
        aside.map(|(dialog, label, sign)| (UiAction::open(dialog), kit::Button::new(label).icon(sign)));
    actions.write_batch(kit::show_row(&mut ui, corner, icons));

    let variant = settings.rules.variant;
    let (name, motto) = layout.title.split_top_bottom_at_y(layout.title.bottom() - 24.0);
    let font = theme::display((name.height() * 0.78).round());
    text::paint(&ui, name.with_max_x(corner.left()), Align2::LEFT_CENTER, &say!(locale, "title"), font);
    let about = match variant {
        Variant::Tsivy => say!(locale, "motto"),
        _ => say!(locale, "ladder-of", board = words::board(variant)),
    };
    if layout.has_motto || variant != Variant::Tsivy {
        text::paint_outlined(&ui, motto, Align2::LEFT_TOP, &about, theme::body(16.0));
    }

    actions.write_batch(card.show(&mut ui, layout.card, canvas.reduced_motion));
    actions.write_batch(tiles.show(&mut ui, layout.tiles));
    let pages = [
        page(Dialog::NEW_GAME, say!(locale, "new-game")),
        page(LEARN, say!(locale, "learn")),
        page(Dialog::LIBRARY, say!(locale, "games")),
        page(Dialog::YOU, say!(locale, "you")),
    ];
    actions.write_batch(kit::show_row(&mut ui, layout.pages, pages));
}
