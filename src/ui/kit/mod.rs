//! The themed parts that every screen is made of. All of them work by pointer, keys and gamepad.

mod button;
mod canvas;
pub mod diagram;
mod dialog;
mod emblem;
mod focus;
mod form;
pub mod icon;
mod prompt;
pub mod text;
pub mod theme;
mod typing;

use bevy::prelude::{App, IntoScheduleConfigs, PreUpdate};
use bevy_egui::{EguiPreUpdateSet, EguiPrimaryContextPass};

pub use self::{
    button::{Button, add_row, add_rows, show_row},
    canvas::{Canvas, Controls, drawing},
    dialog::{Sheet, scroll},
    emblem::{level_emblem, stone},
    focus::{Control, interact, ring},
    form::{choice, choose, entry, heading, note, paragraph, stepper, tabs, toggle},
    prompt::Prompt,
    typing::text_field,
};
use super::Layer;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().init_resource::<Controls>();
    app.add_systems(
        PreUpdate,
        canvas::drop_idle_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (canvas::begin_frame.in_set(Layer::Begin), canvas::end_frame.in_set(Layer::End)),
    );
}
