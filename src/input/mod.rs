//! Mouse, touch, keys and gamepad become one ordered queue of commands, and those become intents.

mod command;
mod gamepad;
mod keys;
mod pointer;
mod router;
mod selection;
mod shortcuts;

use bevy::prelude::*;

pub use self::{
    command::{Browse, Command, CommandQueue, Device, MenuCommand, MenuInput, PointTouched, Shortcut},
    selection::Selection,
};
use crate::{
    Phase,
    rules::{GameEvent, Session},
};

pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Shortcut>().add_message::<PointTouched>();
        app.init_resource::<CommandQueue>().init_resource::<Device>();
        app.init_resource::<MenuInput>().init_resource::<Selection>();
        app.add_systems(
            Update,
            (
                (
                    read_window_events,
                    gamepad::read_gamepads,
                    router::route_commands,
                    shortcuts::obey_shortcuts,
                )
                    .chain()
                    .in_set(Phase::Intend),
                follow_game.in_set(Phase::React),
            ),
        );
    }
}

/// Reads the window's one ordered stream, so that several presses in a slow frame all count.
fn read_window_events(
    mut events: MessageReader<bevy::window::WindowEvent>,
    mut pointer: Local<pointer::PointerReader>,
    mut keys: Local<keys::KeyReader>,
    mut queue: ResMut<CommandQueue>,
    mut device: ResMut<Device>,
    menu: Res<MenuInput>,
) {
    for event in events.read() {
        let read = pointer.read(event).or_else(|| keys.read(event, menu.typing));
        if let Some((used, command)) = read {
            // A nudged mouse is not a change of device.
            if !matches!(command, Command::Point(_)) {
                device.set_if_neq(used);
            }
            queue.push(command);
        }
    }
}

fn follow_game(
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    mut selection: ResMut<Selection>,
) {
    if events.read().filter(|event| event.changes_play()).count() > 0 {
        selection.follow(&session.game, session.person_to_move());
    }
}
