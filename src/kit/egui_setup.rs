//! bevy_egui, and all that it needs to suit a game that sleeps.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use crate::base::MenuInput;

pub(super) fn plugin(app: &mut App) {
    // Bindless textures buy nothing with one font atlas, and cost much on software renderers.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    // Or the renderer hears of a new letter in the atlas a frame after it is drawn, and there may be no next frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(
        PreUpdate,
        (
            pass_keys_for_typing.before(EguiPreUpdateSet::ProcessInput),
            drop_idle_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        ),
    );
}

/// All other keys come through our own queue, in order.
fn pass_keys_for_typing(menu: Res<MenuInput>, mut settings: ResMut<EguiGlobalSettings>) {
    settings.input_system_settings.run_write_keyboard_input_messages_system = menu.typing;
}

/// bevy_egui reports the modifier keys on every frame, and egui takes any event as a reason to draw again.
fn drop_idle_input(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, *now) != *now,
        _ => true,
    });
}
