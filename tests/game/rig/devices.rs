//! Input, sent as the window and the gamepad driver send it.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowFocused, WindowResized},
};

use super::Rig;

impl Rig {
    fn report<E: Message + Clone + Into<WindowEvent>>(&mut self, event: E) {
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message::<WindowEvent>(event.into());
    }

    pub fn set_size(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.report(WindowResized { window: self.window, width, height });
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.set_size(width, height);
        self.settle();
    }

    pub fn focus_window(&mut self, focused: bool) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().focused = focused;
    }

    /// As when its tab is chosen.
    pub fn come_to_front(&mut self) {
        self.report(WindowFocused { window: self.window, focused: true });
    }

    /// One frame that comes this long after the last, as in a tab that has been hidden.
    pub fn skip(&mut self, seconds: u64) {
        let skipping = TimeUpdateStrategy::ManualDuration(Duration::from_secs(seconds));
        let usual = std::mem::replace(&mut *self.get_mut(), skipping);
        self.frames(1);
        self.app.insert_resource(usual);
    }

    pub fn move_mouse(&mut self, position: Vec2) {
        self.report(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.report(MouseButtonInput { button, state, window: self.window });
    }

    /// All within one frame, as on a slow machine.
    pub fn drag_between(&mut self, from: Vec2, to: Vec2) {
        self.move_mouse(from);
        self.mouse_button(MouseButton::Left, ButtonState::Pressed);
        self.move_mouse(to);
        self.mouse_button(MouseButton::Left, ButtonState::Released);
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.drag_between(position, position);
    }

    pub fn wheel(&mut self, notches: f32) {
        self.report(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: -notches,
            window: self.window,
            phase: TouchPhase::Moved,
        });
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.report(TouchInput { phase, position, window: self.window, force: None, id });
    }

    pub fn tap_at(&mut self, position: Vec2) {
        self.finger(0, TouchPhase::Started, position);
        self.finger(0, TouchPhase::Ended, position);
    }

    pub fn key_state(&mut self, logical_key: Key, state: ButtonState) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        self.report(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
    }

    pub fn strike(&mut self, key: Key) {
        self.key_state(key.clone(), ButtonState::Pressed);
        self.key_state(key, ButtonState::Released);
    }

    pub fn key(&mut self, key: Key) {
        self.strike(key);
        self.settle();
    }

    pub fn letter(&mut self, letter: &str) {
        self.key(Key::Character(letter.into()));
    }

    pub fn plug_pad(&mut self, plugged: bool) {
        let connected =
            GamepadConnection::Connected { name: "Pad".to_owned(), vendor_id: None, product_id: None };
        let event = GamepadConnectionEvent::new(
            self.pad,
            if plugged { connected } else { GamepadConnection::Disconnected },
        );
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message(RawGamepadEvent::Connection(event));
    }

    pub fn pad_value(&mut self, button: GamepadButton, value: f32) {
        let event = RawGamepadButtonChangedEvent::new(self.pad, button, value);
        self.app.world_mut().write_message(RawGamepadEvent::Button(event));
    }

    pub fn pad(&mut self, button: GamepadButton) {
        self.pad_value(button, 1.0);
        self.pad_value(button, 0.0);
        self.settle();
    }

    pub fn stick(&mut self, towards: Vec2) {
        for (axis, value) in [(GamepadAxis::LeftStickX, towards.x), (GamepadAxis::LeftStickY, towards.y)] {
            let event = RawGamepadAxisChangedEvent::new(self.pad, axis, value);
            self.app.world_mut().write_message(RawGamepadEvent::Axis(event));
        }
    }
}
