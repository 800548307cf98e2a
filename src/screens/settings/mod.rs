//! Settings: a card of choices beside the scene, which changes as they are made.

mod looks;
mod options;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, ScrollArea, vec2};
use fanorona_engine::Point;

use crate::{
    base::{Host, Locale, Settings},
    board::FrameRate,
    kit::{self, Button, Page, WindowShape, theme},
    rules::Progress,
    view::{Cue, Lens, Surroundings},
};

#[derive(Debug, Clone, Copy, PartialEq, Default, Hash)]
pub(super) enum Section {
    #[default]
    Board,
    Play,
    Sound,
    General,
}

/// The card's part of the page, and the board's.
fn lay_out(room: Rect, shape: WindowShape) -> (Rect, Rect) {
    if shape == WindowShape::Upright {
        let (board, card) = room.split_top_bottom_at_fraction(0.27);
        return (card, board);
    }
    let width = (room.width() * if shape == WindowShape::Wide { 0.44 } else { 0.58 }).clamp(340.0, 560.0);
    let (card, rest) = room.split_left_right_at_x(room.left() + width);
    (card, rest.with_min_x(rest.left() + theme::GAP).with_min_y(rest.top() + rest.height() * 0.2))
}

pub(super) fn draw(
    mut page: Page,
    locale: Res<Locale>,
    host: Res<Host>,
    progress: Res<Progress>,
    frame_rate: Res<FrameRate>,
    surroundings: Res<Surroundings>,
    lens: Res<Lens>,
    gamepads: Query<(), With<Gamepad>>,
    mut settings: ResMut<Settings>,
    mut cues: MessageWriter<Cue>,
    mut section: Local<Section>,
) {
    let (mut edited, shape, shown_percent) =
        (settings.clone(), page.canvas.shape(), page.canvas.scale_percent);
    page.show_beside(lay_out(page.room(), shape).1, |ui, room| {
        let card = lay_out(room, shape).0;
        kit::plate(ui, card);
        let inner = card.shrink2(if shape == WindowShape::Wide { vec2(18.0, 16.0) } else { vec2(12.0, 8.0) });
        let (tabs, body) = inner.split_top_bottom_at_y(inner.top() + theme::TOUCH);
        let sections = [
            (Section::Board, say!(locale, "settings-board")),
            (Section::Play, say!(locale, "settings-play")),
            (Section::Sound, say!(locale, "settings-sound")),
            (Section::General, say!(locale, "settings-general")),
        ];
        let buttons = sections
            .map(|(each, name)| (each, Button::new(name).selected(each == *section).first(each == *section)));
        let (shown, mut chosen) = (*section, None);
        *section = kit::show_row(ui, tabs, buttons).unwrap_or(shown);
        kit::scroll(ui, body.with_min_y(body.top() + 4.0), ScrollArea::vertical().id_salt(shown), |ui| {
            match shown {
                Section::Board => looks::show(ui, &locale, &progress, *surroundings, &mut edited),
                Section::Play => chosen = options::play(ui, &locale, &host, &mut edited),
                Section::Sound => {
                    options::sound(ui, &locale, host.can_vibrate || !gamepads.is_empty(), &mut edited)
                }
                Section::General => {
                    options::language(ui, &locale, &mut edited);
                    options::display(ui, &locale, &host, shown_percent, &mut edited);
                    options::motion(ui, &locale, &host, &mut edited);
                    options::quality(ui, &locale, &frame_rate, &mut edited);
                    chosen = options::downloads(ui, &locale, &host).or(options::saves(ui, &locale, &host));
                }
            }
        });
        chosen
    });
    if (edited.volume_percent, edited.muted) != (settings.volume_percent, settings.muted) {
        let centre = Point::new(lens.variant.files() / 2, lens.variant.ranks() / 2);
        cues.write(Cue::Capture { link: 0, stones: 1, at: centre });
    }
    settings.set_if_neq(edited);
}
