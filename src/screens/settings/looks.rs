//! The place, the board's material and the stones, each chosen from pictures.

use bevy::color::{Color, ColorToPacked};
use bevy_egui::egui::{Color32, Rect, Ui, Vec2, vec2};
use fanorona_engine::{BySide, Level, Position, Side};
use fanorona_portraits::Expression;

use crate::{
    base::{BoardMaterial, Locale, Place, Settings, StoneSet, View},
    board::palette,
    kit::{self, PictureCard, diagram, theme},
    rules::Progress,
    view::{BoardLook, Computer, StoneLook, Surroundings},
};

/// A corner of a game, on the smallest board.
const SAMPLE: &str = "BB1/1WB/W1W w";

pub(super) fn show(
    ui: &mut Ui,
    locale: &Locale,
    progress: &Progress,
    now: Surroundings,
    settings: &mut Settings,
) {
    places(ui, locale, progress.furthest_place(), settings);
    materials(ui, locale, now, settings);
    stones(ui, locale, progress, now, settings);
    let views = [(View::Solid, say!(locale, "view-solid")), (View::Flat, say!(locale, "view-flat"))];
    kit::choose(ui, &say!(locale, "view"), &mut settings.view, views);
    settings.on_end ^= kit::toggle(ui, &say!(locale, "on-end"), settings.on_end);
}

/// A row of pictures under a label. Each option has its name, and what it takes to win it if that is still to do.
fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    current: T,
    options: Vec<(T, String, Option<String>)>,
    picture: impl Fn(&Ui, Rect, T),
) -> Option<T> {
    kit::note(ui, label);
    let columns = match ui.available_width() {
        ..290.0 => 1,
        ..400.0 => 2,
        _ => 4,
    };
    let width = (ui.available_width() + theme::GAP) / columns as f32 - theme::GAP;
    let size = vec2(width, if columns <= 2 { 68.0 } else { (width - 16.0) * 0.57 + 56.0 });
    let mut pressed = None;
    for row in options.chunks(columns) {
        let (id, space) = ui.allocate_space(vec2(ui.available_width(), size.y));
        for ((value, name, price), index) in row.iter().cloned().zip(0u8..) {
            let rect =
                Rect::from_min_size(space.min + vec2(f32::from(index) * (width + theme::GAP), 0.0), size);
            let card = PictureCard {
                is_chosen: Some(value == current),
                is_locked: price.is_some(),
                is_raised: true,
                captions: price.into_iter().map(|price| (price, theme::MUTED)).collect(),
                ..PictureCard::new(name)
            };
            if card.show(ui, id.with(index), rect, |ui, frame| picture(ui, frame, value)) {
                pressed = Some(value);
            }
        }
    }
    pressed
}

fn places(ui: &mut Ui, locale: &Locale, furthest: Place, settings: &mut Settings) {
    let option = |place: Place| {
        let keeper =
            Level::ALL.into_iter().rfind(|&level| Place::of(level) < place).filter(|_| place > furthest);
        (
            Some(place),
            locale.say(&place.name()),
            keeper.map(|level| say!(locale, "place-price", level = level)),
        )
    };
    let options =
        [(None, say!(locale, "place-of-opponent"), None)].into_iter().chain(Place::ALL.map(option)).collect();
    let current = settings.place.filter(|&place| place <= furthest);
    settings.place =
        choose(ui, &say!(locale, "place"), current, options, paint_place).unwrap_or(settings.place);
}

fn paint_place(ui: &Ui, frame: Rect, place: Option<Place>) {
    let Some(place) = place else {
        let size = frame.height().min(frame.width() * 0.56);
        for (level, aside) in [(Level::Novice, -0.5), (Level::Player, 0.5), (Level::Apprentice, 0.0)] {
            let face = Rect::from_center_size(
                frame.center() + vec2(aside * (frame.width() - size), 0.0),
                Vec2::splat(size),
            );
            kit::portrait(ui, face, Computer::Character(level), Expression::Calm, 1.0);
        }
        return;
    };
    let [sky, horizon, land] = place.data().postcard.map(theme::rgb);
    let (above, below) = frame.split_top_bottom_at_fraction(0.74);
    kit::gradient(ui, above, [sky, horizon]);
    kit::gradient(ui, below, [land, land.lerp_to_gamma(Color32::BLACK, 0.3)]);
    let size = (frame.height() * 1.06).min(frame.width());
    kit::landmark(
        ui,
        Rect::from_center_size(frame.center_bottom() - vec2(0.0, size * 0.46), Vec2::splat(size)),
        place,
        Color32::WHITE,
    );
}

fn materials(ui: &mut Ui, locale: &Locale, now: Surroundings, settings: &mut Settings) {
    let options = [
        (BoardMaterial::OfThePlace, say!(locale, "material-of-the-place")),
        (BoardMaterial::Rosewood, say!(locale, "material-rosewood")),
        (BoardMaterial::Granite, say!(locale, "material-granite")),
        (BoardMaterial::Contrast, say!(locale, "material-contrast")),
    ];
    let picture = |ui: &Ui, frame, material| {
        paint_sample(ui, frame, Surroundings { board: BoardLook::of(material, now.place), ..now })
    };
    let options = options.map(|(material, name)| (material, name, None)).into();
    settings.material = choose(ui, &say!(locale, "material"), settings.material, options, picture)
        .unwrap_or(settings.material);
}

fn stones(ui: &mut Ui, locale: &Locale, progress: &Progress, now: Surroundings, settings: &mut Settings) {
    let option = |set: StoneSet| {
        let price = (!progress.has_stones(set)).then(|| say!(locale, "stones-price", count = set.price()));
        (Some(set), locale.say(&set.name()), price)
    };
    let options = [(None, say!(locale, "stones-of-the-place"), None)]
        .into_iter()
        .chain(StoneSet::ALL.map(option))
        .collect();
    let picture = |ui: &Ui, frame: Rect, set: Option<StoneSet>| {
        let (look, radius) = (
            set.map_or(StoneLook::Of(now.place), StoneLook::Won),
            (frame.height() * 0.36).min(frame.width() * 0.24),
        );
        ui.painter().rect_filled(frame, 6.0, diagram::WOOD);
        for (side, aside) in [(Side::White, -0.85), (Side::Black, 0.85)] {
            kit::coloured_stone(
                ui,
                frame.center() + vec2(aside * radius, 0.0),
                radius,
                look.material(side).colours.map(theme::rgb),
            );
        }
    };
    settings.stones =
        choose(ui, &say!(locale, "settings-stones"), now.stones, options, picture).unwrap_or(settings.stones);
}

fn paint_sample(ui: &Ui, frame: Rect, surroundings: Surroundings) {
    let [light, dark, lines, rim, _] = palette(surroundings.board).map(interface_colour);
    let stones = BySide::from_fn(|side| theme::rgb(surroundings.stone_look().material(side).colours[1]));
    let colours = diagram::Colours { field: light.lerp_to_gamma(dark, 0.4), lines, frame: rim, stones };
    ui.painter().rect_filled(frame, 6.0, rim.lerp_to_gamma(Color32::BLACK, 0.35));
    _ = diagram::coloured(
        ui,
        frame,
        Position::parse(SAMPLE, None).expect("it is fixed, and drawn by a test"),
        colours,
    );
}

fn interface_colour(colour: Color) -> Color32 {
    let [red, green, blue, _] = colour.to_srgba().to_u8_array();
    Color32::from_rgb(red, green, blue)
}
