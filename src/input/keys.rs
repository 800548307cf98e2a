//! The keyboard. Letters go by what they type, so AZERTY and QWERTY agree.

use bevy::{input::keyboard::Key, platform::collections::HashSet, prelude::*, window::WindowEvent};

use super::{Browse, Command, Device, Shortcut};

const ORBIT_PER_PRESS: f32 = 0.08;

#[derive(Default)]
pub(super) struct KeyReader {
    /// Followed here, in order, because a whole chord can come and go within one frame.
    modifiers: HashSet<Key>,
}

impl KeyReader {
    pub(super) fn read(&mut self, event: &WindowEvent, typing: bool) -> Option<(Device, Command)> {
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
        // Chords belong to the system and the browser.
        let chord = self.modifiers.iter().any(|modifier| *modifier != Key::Shift);
        if !input.state.is_pressed() || typing {
            return None;
        } else if chord {
            // A browser reports a paste by itself.
            let is_v =
                matches!(&input.logical_key, Key::Character(letter) if letter.eq_ignore_ascii_case("v"));
            let pastes =
                is_v && !input.repeat && !self.modifiers.contains(&Key::Alt) && !cfg!(target_arch = "wasm32");
            return pastes.then_some((Device::Keyboard, Command::Shortcut(Shortcut::Paste)));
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
        Key::Escape => Command::Back,
        Key::Tab => Command::Tab(if shift { -1 } else { 1 }),
        Key::Home => Command::Shortcut(Shortcut::Browse(Browse::First)),
        Key::PageUp => Command::Shortcut(Shortcut::Browse(Browse::Previous)),
        Key::PageDown => Command::Shortcut(Shortcut::Browse(Browse::Next)),
        Key::End => Command::Shortcut(Shortcut::Browse(Browse::Last)),
        Key::Character(letter) => Command::Shortcut(match letter.to_lowercase().as_str() {
            "a" => Shortcut::Approach,
            "w" => Shortcut::Withdraw,
            "e" => Shortcut::EndTurn,
            "h" => Shortcut::Hint,
            "u" => Shortcut::Undo,
            "n" => Shortcut::NewGame,
            "v" => Shortcut::SwitchView,
            "r" => Shortcut::ResetCamera,
            "f" => Shortcut::FullScreen,
            "m" => Shortcut::Mute,
            _ => return None,
        }),
        _ => return None,
    })
}
