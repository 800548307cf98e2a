//! Mouse, touch, keys and gamepad become one ordered queue of commands, for the interface or the activity on show.

mod command;
mod gamepad;
mod keys;
mod pointer;
mod router;
mod shortcuts;

use bevy::prelude::*;

pub use self::command::{Command, CommandQueue};
use crate::{
    base::{Device, MenuInput, Phase, Publishing, Tab},
    view::{Arrangement, BoardCommands, BoardView, Refused, Selection},
};

pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<CommandQueue>();
        let forget_commands = |mut commands: ResMut<BoardCommands>| commands.clear();
        let read = (
            drop_overtaken_commands,
            read_window_events,
            gamepad::read_gamepads,
            router::route_commands,
            shortcuts::follow_shortcuts,
        );
        app.add_systems(Update, (forget_commands, read.chain()).chain().in_set(Phase::Intend));
        app.add_systems(Update, follow_view.after(Publishing).before(Phase::Show));
    }
}

/// What still waits when the player goes to another tab was meant for a game that may have moved on.
fn drop_overtaken_commands(tab: Res<Tab>, mut queue: ResMut<CommandQueue>) {
    if tab.is_changed() && *tab == Tab::Following {
        queue.clear();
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
        let read = pointer.read(event).or_else(|| keys.read(event, &menu));
        if let Some((used, command)) = read {
            // A nudged mouse is not a change of device.
            if !matches!(command, Command::Point(_)) {
                device.set_if_neq(used);
            }
            queue.push(command);
        }
    }
}

fn follow_view(
    view: Res<BoardView>,
    mut refusals: MessageReader<Refused>,
    mut selection: ResMut<Selection>,
    mut seen: Local<(Arrangement, bool)>,
    mut had_hint: Local<bool>,
) {
    let now = (view.stones, view.choices.is_some());
    if std::mem::replace(&mut *seen, now) != now || !view.happened.is_empty() {
        selection.follow(&view);
    }
    // A hint that has been waited for is newer than a refusal.
    if !std::mem::replace(&mut *had_hint, view.marks.is_hint) && view.marks.is_hint {
        selection.refusal = None;
    }
    if let Some(&Refused(refusal)) = refusals.read().last() {
        selection.refusal = Some(refusal);
    }
}
