//! Everything around the board. Each screen reads the state and writes actions.

mod action;
mod banner;
mod confirm;
mod editor;
mod help;
mod home;
pub mod kit;
mod learn;
mod library;
mod menu;
mod new_game;
mod play;
mod practice;
mod result;
mod settings;
mod speech;
mod study;
mod trace;
mod words;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

pub use self::{action::Action, banner::Banner};
use crate::navigation::{Dialog, Screen};

/// The order of drawing, back to front.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Layer {
    Begin,
    Screen,
    Dialog,
    Banner,
    End,
}

pub(crate) fn plugin(app: &mut App) {
    // Bindless textures buy nothing with one font atlas, and cost much on software renderers.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Begin, Layer::Screen, Layer::Dialog, Layer::Banner, Layer::End).chain(),
    );
    for layer in [Layer::Screen, Layer::Dialog, Layer::Banner] {
        app.configure_sets(
            EguiPrimaryContextPass,
            layer.run_if(|canvas: Res<kit::Canvas>| canvas.is_ready()),
        );
    }
    app.add_message::<Action>().init_resource::<action::Subject>();
    app.add_systems(EguiPrimaryContextPass, action::carry_out.in_set(Layer::End));
    app.add_plugins((
        kit::plugin,
        play::plugin,
        study::plugin,
        new_game::plugin,
        library::plugin,
        learn::plugin,
    ));
    app.add_plugins((confirm::plugin, result::plugin, banner::plugin, speech::plugin, trace::plugin));
    add_screen(app, Screen::Home, home::draw);
    add_screen(app, Screen::Practice, practice::draw);
    add_screen(app, Screen::Editor, editor::draw);
    add_dialog(app, Dialog::Menu, menu::draw);
    add_dialog(app, Dialog::Help, help::draw);
    add_dialog(app, Dialog::Settings, settings::draw);
}

fn add_screen<M>(app: &mut App, screen: Screen, draw: impl IntoSystem<(), (), M>) {
    let draw = IntoSystem::into_system(draw);
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(screen)).in_set(Layer::Screen));
}

fn add_dialog<M>(app: &mut App, dialog: Dialog, draw: impl IntoSystem<(), (), M>) {
    let draw = IntoSystem::into_system(draw);
    app.add_systems(EguiPrimaryContextPass, draw.run_if(kit::drawing(dialog)).in_set(Layer::Dialog));
}
