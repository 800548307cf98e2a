//! Mouse and touch, as one pointer.

use bevy::{
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use super::Command;
use crate::base::Device;

const RADIANS_PER_PIXEL: f32 = 0.005;
const PIXELS_PER_NOTCH: f32 = 80.0;

#[derive(Default)]
pub(super) struct PointerReader {
    mouse: Vec2,
    orbiting: bool,
    /// Part of a notch, from a touchpad.
    wheel: f32,
    fingers: Vec<(u64, Vec2)>,
    /// More than one finger has been down since the screen was last clear.
    crowded: bool,
}

impl PointerReader {
    pub(super) fn read(&mut self, event: &WindowEvent) -> Option<(Device, Command)> {
        let command = match event {
            WindowEvent::TouchInput(touch) => return Some((Device::Touch, self.read_touch(touch)?)),
            WindowEvent::CursorMoved(moved) => {
                let travel = moved.position - std::mem::replace(&mut self.mouse, moved.position);
                if self.orbiting {
                    Command::Orbit(travel * RADIANS_PER_PIXEL)
                } else {
                    Command::Point(Some(self.mouse))
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                self.wheel -=
                    wheel.y / if wheel.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
                let notches = self.wheel.trunc();
                self.wheel -= notches;
                (notches != 0.0).then_some(Command::Wheel(notches as i32))?
            }
            WindowEvent::CursorLeft(_) => Command::Point(None),
            WindowEvent::MouseButtonInput(input) => match (input.button, input.state.is_pressed()) {
                (MouseButton::Left, true) => Command::Press(self.mouse),
                (MouseButton::Left, false) => Command::Release(self.mouse),
                (MouseButton::Right | MouseButton::Middle, pressed) => {
                    self.orbiting = pressed;
                    Command::Abandon
                }
                _ => return None,
            },
            _ => return None,
        };
        Some((Device::Mouse, command))
    }

    fn read_touch(&mut self, touch: &TouchInput) -> Option<Command> {
        let known = self.fingers.iter().position(|(id, _)| *id == touch.id);
        let before = known.map(|index| self.fingers.swap_remove(index).1);
        match touch.phase {
            TouchPhase::Started => {
                self.crowded = !self.fingers.is_empty();
                self.fingers.push((touch.id, touch.position));
                Some(if self.crowded { Command::Abandon } else { Command::Press(touch.position) })
            }
            TouchPhase::Moved => {
                let travel = touch.position - before?;
                self.fingers.push((touch.id, touch.position));
                match self.fingers.len() {
                    1 => (!self.crowded).then_some(Command::Point(Some(touch.position))),
                    count => Some(Command::Orbit(travel * RADIANS_PER_PIXEL / count as f32)),
                }
            }
            TouchPhase::Ended if !self.crowded => Some(Command::Release(touch.position)),
            TouchPhase::Ended | TouchPhase::Canceled => Some(Command::Abandon),
        }
    }
}
