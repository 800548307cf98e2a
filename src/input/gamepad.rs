//! Gamepads: buttons in the order pressed, and a held direction that repeats.

use std::{f32::consts::FRAC_PI_4, time::Duration};

use bevy::{
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
    prelude::*,
};

use super::{Command, CommandQueue};
use crate::{
    base::{Device, Host, Notice, Pace, Shortcut},
    view::Selection,
};

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const LATER_REPEATS: Duration = Duration::from_millis(130);
/// A stick must pass the first to count, and fall under the second to be at rest, so it cannot flutter.
const STICK_PUSHED: f32 = 0.6;
const STICK_AT_REST: f32 = 0.35;
const ORBIT_PER_SECOND: f32 = 1.5;

#[derive(Default)]
pub(super) struct HeldDirection {
    direction: IVec2,
    stick: IVec2,
    repeat_at: Duration,
}

pub(super) fn read_gamepads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    host: Res<Host>,
    selection: Res<Selection>,
    time: Res<Time<Real>>,
    mut held: Local<HeldDirection>,
    mut queue: ResMut<CommandQueue>,
    mut device: ResMut<Device>,
    mut pace: ResMut<Pace>,
    mut notices: MessageWriter<Notice>,
) {
    for connection in connections.read() {
        if connection.disconnected() && *device == Device::Gamepad {
            notices.write(Notice(phrase!("gamepad-disconnected")));
            *device = Device::usual_on(&host);
        }
    }
    // Unlike keys, a gamepad reaches every window.
    if !window.focused {
        return buttons.clear();
    }
    let queued = queue.len();
    let dpad = gamepads.iter().map(Gamepad::dpad).sum::<Vec2>();
    let dpad = IVec2::new(dpad.x.round() as i32, -dpad.y.round() as i32).signum();
    for press in buttons.read().filter(|button| button.state.is_pressed()) {
        if let Some(direction) = dpad_direction(press.button) {
            // With a stone held, two directions at once make a diagonal.
            let diagonal = selection.held.is_some() && dpad.dot(direction) > 0;
            queue.push(Command::Aim { direction: if diagonal { dpad } else { direction }, repeat: false });
            held.repeat_at = time.elapsed() + FIRST_REPEAT;
        } else if let Some(command) = meaning(press.button, selection.choice.is_some()) {
            queue.push(command);
        }
    }

    let stick = gamepads.iter().map(Gamepad::left_stick).sum::<Vec2>();
    if stick.length() < STICK_AT_REST {
        held.stick = IVec2::ZERO;
    } else if stick.length() > STICK_PUSHED && compass(stick) != held.stick {
        // Rolling the stick re-aims a held stone, but must not send the cursor racing.
        if held.stick == IVec2::ZERO || selection.held.is_some() {
            queue.push(Command::Aim { direction: compass(stick), repeat: false });
            held.repeat_at = time.elapsed() + FIRST_REPEAT;
        }
        held.stick = compass(stick);
    }
    held.direction = if dpad == IVec2::ZERO { held.stick } else { dpad };
    if held.direction != IVec2::ZERO {
        pace.keep_drawing();
        // In slow frames repeats would pile up, and go on after the stick is let go.
        if time.elapsed() >= held.repeat_at && queue.is_empty() {
            queue.push(Command::Aim { direction: held.direction, repeat: true });
            held.repeat_at = time.elapsed() + LATER_REPEATS;
        }
    }

    let orbit = gamepads.iter().map(Gamepad::right_stick).sum::<Vec2>();
    if orbit.length() > STICK_AT_REST {
        queue.push(Command::Orbit(orbit * Vec2::new(1.0, -1.0) * ORBIT_PER_SECOND * pace.step(&time)));
    }
    if queue.len() > queued {
        device.set_if_neq(Device::Gamepad);
    }
}

/// The nearest of eight directions on screen.
fn compass(stick: Vec2) -> IVec2 {
    let unit = Vec2::from_angle((stick.to_angle() / FRAC_PI_4).round() * FRAC_PI_4);
    IVec2::new(unit.x.round() as i32, -unit.y.round() as i32)
}

fn dpad_direction(button: GamepadButton) -> Option<IVec2> {
    match button {
        GamepadButton::DPadLeft => Some(IVec2::NEG_X),
        GamepadButton::DPadRight => Some(IVec2::X),
        GamepadButton::DPadUp => Some(IVec2::NEG_Y),
        GamepadButton::DPadDown => Some(IVec2::Y),
        _ => None,
    }
}

fn meaning(button: GamepadButton, choosing: bool) -> Option<Command> {
    Some(match button {
        GamepadButton::South => Command::Confirm,
        GamepadButton::East => Command::Back,
        GamepadButton::LeftTrigger => Command::Cycle(-1),
        GamepadButton::RightTrigger => Command::Cycle(1),
        GamepadButton::Select => Command::SwitchFocus,
        _ => Command::Shortcut(Shortcut::of_button(button, choosing)?),
    })
}
