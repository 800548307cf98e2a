//! Which system draws each screen, page and dialog.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{Canvas, Layer, canvas};
use crate::base::{Dialog, Navigation, Screen, on_screen};

/// The dialogs that only some screens draw, with those screens.
#[derive(Resource, Default)]
pub(super) struct ScreenDialogs(HashMap<Dialog, Vec<Screen>>);

pub fn add_screen<M>(app: &mut App, screen: Screen, draw: impl IntoSystem<(), (), M>) {
    let draw = IntoSystem::into_system(draw);
    let is_uncovered = |canvas: Res<Canvas>| canvas.page.is_none();
    app.add_systems(
        EguiPrimaryContextPass,
        draw.run_if(on_screen(screen)).run_if(is_uncovered).in_set(Layer::Screen),
    );
}

pub fn add_page<M>(app: &mut App, page: Dialog, draw: impl IntoSystem<(), (), M>) {
    let draw = IntoSystem::into_system(draw).run_if(move |canvas: Res<Canvas>| canvas.page == Some(page));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Screen));
}

pub fn add_dialog<M>(app: &mut App, dialog: Dialog, draw: impl IntoSystem<(), (), M>) {
    let draw = IntoSystem::into_system(draw).run_if(canvas::drawing(dialog));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Dialog));
}

/// A dialog that is drawn this way only over one screen.
pub fn add_dialog_over<M>(app: &mut App, screen: Screen, dialog: Dialog, draw: impl IntoSystem<(), (), M>) {
    app.world_mut().get_resource_or_init::<ScreenDialogs>().0.entry(dialog).or_default().push(screen);
    let draw = IntoSystem::into_system(draw).run_if(canvas::drawing(dialog)).run_if(on_screen(screen));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Dialog));
}

/// A key or button can ask for a screen's dialog just as that screen is left. Unseen, it would take all input.
pub(super) fn close_stray_dialog(bound: Res<ScreenDialogs>, mut navigation: ResMut<Navigation>) {
    let screens = navigation.dialog().and_then(|dialog| bound.0.get(&dialog));
    if screens.is_some_and(|screens| !screens.contains(&navigation.screen())) {
        navigation.close();
    }
}
