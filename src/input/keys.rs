//! The keyboard.

use bevy::{input::keyboard::Key, platform::collections::HashSet, prelude::*, window::WindowEvent};

use super::Command;
use crate::base::{Device, MenuInput, Shortcut};

const ORBIT_PER_PRESS: f32 = 0.08;

#[derive(Default)]
pub(super) struct KeyReader {
    /// Followed here, in order, because a whole chord can come and go within one frame.
    modifiers: HashSet<Key>,
}

impl KeyReader {
    pub(super) fn read(&mut self, event: &WindowEvent, menu: &MenuInput) -> Option<(Device, Command)> {
        let input = match event {
            WindowEvent::KeyboardInput(input) => input,
            WindowEvent::KeyboardFocusLost(_) | WindowEvent::WindowFocused(_) => {
                self.modifiers.clear();
                return None;
            }
            _ => return None,
        };
        if let Some(modifier) = modifier(input.key_code, &input.logical_key) {
            if input.state.is_pressed() {
                self.modifiers.insert(modifier);
            } else {
                self.modifiers.remove(&modifier);
            }
        }
        // Most chords belong to the system and the browser.
        let chord = self.modifiers.iter().any(|modifier| *modifier != Key::Shift);
        if !input.state.is_pressed() || menu.typing {
            return None;
        } else if chord {
            // A browser reports a paste by itself.
            let is_ours =
                !input.repeat && !self.modifiers.contains(&Key::Alt) && !cfg!(target_arch = "wasm32");
            let shortcut = Shortcut::of_key(&input.logical_key, true).filter(|_| is_ours)?;
            return Some((Device::Keyboard, Command::Shortcut(shortcut)));
        }
        match &input.logical_key {
            Key::Character(text) if menu.spelling => {
                return Some((Device::Keyboard, Command::Spell(text.chars().next())));
            }
            Key::Backspace if menu.spelling => return Some((Device::Keyboard, Command::Spell(None))),
            // Codes are read out in two halves.
            Key::Space if menu.spelling => return None,
            _ => {}
        }
        let command = meaning(&input.logical_key, self.modifiers.contains(&Key::Shift))?;
        let repeats = matches!(
            command,
            Command::Arrow(_) | Command::Orbit(_) | Command::Tab(_) | Command::Shortcut(Shortcut::Browse(_))
        );
        (repeats || !input.repeat).then_some((Device::Keyboard, command))
    }
}

/// By position first: a modifier's meaning can change between its press and its release.
fn modifier(code: KeyCode, key: &Key) -> Option<Key> {
    match (code, key) {
        (KeyCode::ShiftLeft | KeyCode::ShiftRight, _) => Some(Key::Shift),
        (KeyCode::AltLeft | KeyCode::AltRight, _) => Some(Key::Alt),
        (_, Key::Control | Key::Super | Key::Meta) => Some(key.clone()),
        _ => None,
    }
}

fn meaning(key: &Key, shift: bool) -> Option<Command> {
    let arrow = |direction: IVec2| {
        if shift { Command::Orbit(direction.as_vec2() * ORBIT_PER_PRESS) } else { Command::Arrow(direction) }
    };
    Some(match key {
        Key::ArrowLeft => arrow(IVec2::NEG_X),
        Key::ArrowRight => arrow(IVec2::X),
        Key::ArrowUp => arrow(IVec2::NEG_Y),
        Key::ArrowDown => arrow(IVec2::Y),
        Key::Enter | Key::Space => Command::Confirm,
        Key::Tab => Command::Tab(if shift { -1 } else { 1 }),
        _ => match Shortcut::of_key(key, false)? {
            // On a keyboard one key backs out of everything, and opens the menu last.
            Shortcut::Menu => Command::Back,
            shortcut => Command::Shortcut(shortcut),
        },
    })
}
