//! Everything around the board. Each screen reads the state and writes intents.

mod banner;
mod confirm;
mod help;
mod home;
pub mod kit;
mod menu;
mod new_game;
mod play;
mod result;
mod settings;
mod speech;
mod trace;
mod words;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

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
    let ready = |canvas: Res<kit::Canvas>| canvas.is_ready();
    app.configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Dialog, Layer::Banner).run_if(ready));
    app.add_plugins((kit::plugin, play::plugin, new_game::plugin, result::plugin, banner::plugin));
    app.add_plugins((speech::plugin, trace::plugin));
    add_screen(app, Screen::Home, home::draw);
    add_dialog(app, Dialog::Menu, menu::draw);
    add_dialog(app, Dialog::Resign, confirm::draw_resign);
    add_dialog(app, Dialog::Leave, confirm::draw_leave);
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
