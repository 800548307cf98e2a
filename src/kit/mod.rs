//! The themed parts that every screen is made of. All of them work by pointer, keys and gamepad.

mod action;
mod backing;
mod button;
mod canvas;
mod card;
pub mod chart;
mod code;
mod control;
pub mod diagram;
mod dialog;
mod egui_setup;
mod focus;
mod fonts;
mod form;
mod gallery;
pub mod icon;
mod listing;
mod offscreen;
mod page;
mod picture;
mod portrait;
mod prompt;
mod qr;
mod registry;
mod shape;
mod stone;
mod taps;
pub mod text;
pub mod theme;
mod transition;
mod typing;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use self::{
    action::{Item, UiAction},
    backing::{bubble, glow, gradient, plate, plate_shape},
    button::{Button, add_row, add_rows, show_row},
    canvas::{Canvas, Controls},
    card::{card, figure, text_card},
    code::{code_pad, paint_code},
    control::{Control, Role},
    dialog::{Sheet, scroll, side_card},
    focus::{interact, outline, ring, tile},
    fonts::drawable,
    form::{
        choice, choose, entry, fold, heading, note, paragraph, percent_stepper, stepper, toggle, warning,
    },
    gallery::{Grid, PictureCard},
    listing::{Listed, Listing, describe, list},
    offscreen::Offscreen,
    page::{Page, page_button},
    picture::{WHOLE, landmark},
    portrait::{Figure, living_portrait, portrait},
    prompt::Prompt,
    qr::{paint_qr, qr_with},
    registry::{add_dialog, add_dialog_over, add_page, add_screen},
    shape::WindowShape,
    stone::{coloured_stone, stone},
    taps::is_meant,
    transition::Transition,
    typing::{answer_field, text_field},
};
use crate::base::{Phase, Publishing};

/// The order of drawing, back to front.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Begin,
    Screen,
    Dialog,
    Banner,
    End,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(egui_setup::plugin);
    app.init_resource::<Canvas>().init_resource::<Controls>().add_message::<UiAction>();
    app.add_systems(Update, registry::close_stray_dialog.in_set(Publishing));
    app.add_systems(Update, fonts::fetch_when_needed.in_set(Phase::Show));
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Begin, Layer::Screen, Layer::Dialog, Layer::Banner, Layer::End).chain(),
    );
    for layer in [Layer::Screen, Layer::Dialog, Layer::Banner] {
        app.configure_sets(EguiPrimaryContextPass, layer.run_if(|canvas: Res<Canvas>| canvas.is_ready()));
    }
    app.add_systems(EguiPrimaryContextPass, canvas::begin_frame.in_set(Layer::Begin));
    app.add_systems(EguiPrimaryContextPass, (canvas::end_frame, action::carry_out).in_set(Layer::End));
}
