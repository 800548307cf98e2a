//! The themed parts that every screen is made of. All of them work by pointer, keys and gamepad.

mod action;
mod button;
mod canvas;
pub mod diagram;
mod dialog;
mod egui_setup;
mod emblem;
mod focus;
mod form;
pub mod icon;
mod prompt;
mod taps;
pub mod text;
pub mod theme;
mod typing;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use self::{
    action::{Action, Item},
    button::{Button, add_row, add_rows, show_row},
    canvas::{Canvas, Controls},
    dialog::{Sheet, scroll},
    emblem::{level_emblem, stone},
    focus::{Control, interact, ring},
    form::{choice, choose, entry, heading, note, paragraph, stepper, toggle, warning},
    prompt::Prompt,
    taps::is_meant,
    typing::text_field,
};
use crate::base::{Dialog, Screen, on_screen};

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
    app.init_resource::<Canvas>().init_resource::<Controls>().add_message::<Action>();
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

pub fn add_screen<M>(app: &mut App, screen: Screen, draw: impl IntoSystem<(), (), M>) {
    let draw = IntoSystem::into_system(draw);
    app.add_systems(EguiPrimaryContextPass, draw.run_if(on_screen(screen)).in_set(Layer::Screen));
}

pub fn add_dialog<M>(app: &mut App, dialog: Dialog, draw: impl IntoSystem<(), (), M>) {
    let draw = IntoSystem::into_system(draw).run_if(canvas::drawing(dialog));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Dialog));
}

/// A dialog that is drawn this way only over one screen.
pub fn add_dialog_over<M>(app: &mut App, screen: Screen, dialog: Dialog, draw: impl IntoSystem<(), (), M>) {
    let draw = IntoSystem::into_system(draw).run_if(canvas::drawing(dialog)).run_if(on_screen(screen));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Dialog));
}
