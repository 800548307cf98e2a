//! Every key and gamepad button with a fixed meaning. Input, the prompts on buttons and the help all read this table.

use bevy::{input::keyboard::Key, prelude::*};

use super::Phrase;

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shortcut {
    Approach,
    Withdraw,
    EndTurn,
    Hint,
    Undo,
    NewGame,
    Menu,
    SwitchView,
    ResetCamera,
    FullScreen,
    Mute,
    Paste,
    Browse(Browse),
    Read(Reading),
    TypeTurn,
}

/// What a screen reader can be asked to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Position,
    LastTurn,
    Captures,
    Clocks,
}

/// A way to move through a game's turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Browse {
    First,
    Previous,
    StepBack,
    StepOn,
    Next,
    Last,
}

#[derive(Debug, Clone, Copy)]
pub struct Binding {
    pub shortcut: Shortcut,
    /// As it is printed on the key.
    pub key: &'static str,
    /// A button with two meanings has the first only while a capture is being chosen.
    pub button: Option<GamepadButton>,
}

const fn bind(shortcut: Shortcut, key: &'static str, button: Option<GamepadButton>) -> Binding {
    Binding { shortcut, key, button }
}

pub const BINDINGS: [Binding; 21] = [
    bind(Shortcut::Approach, "A", Some(GamepadButton::West)),
    bind(Shortcut::Withdraw, "W", Some(GamepadButton::North)),
    bind(Shortcut::EndTurn, "E", Some(GamepadButton::West)),
    bind(Shortcut::Hint, "H", Some(GamepadButton::North)),
    bind(Shortcut::Undo, "U", Some(GamepadButton::LeftTrigger2)),
    bind(Shortcut::NewGame, "N", None),
    bind(Shortcut::Menu, "Esc", Some(GamepadButton::Start)),
    bind(Shortcut::SwitchView, "V", Some(GamepadButton::RightTrigger2)),
    bind(Shortcut::ResetCamera, "R", Some(GamepadButton::RightThumb)),
    bind(Shortcut::FullScreen, "F", None),
    bind(Shortcut::Mute, "M", None),
    bind(Shortcut::Paste, "Ctrl + V", None),
    bind(Shortcut::Browse(Browse::First), "Home", None),
    bind(Shortcut::Browse(Browse::Previous), "Page Up", None),
    bind(Shortcut::Browse(Browse::Next), "Page Down", None),
    bind(Shortcut::Browse(Browse::Last), "End", None),
    bind(Shortcut::TypeTurn, "T", None),
    bind(Shortcut::Read(Reading::Position), "P", None),
    bind(Shortcut::Read(Reading::LastTurn), "L", None),
    bind(Shortcut::Read(Reading::Captures), "C", None),
    bind(Shortcut::Read(Reading::Clocks), "K", None),
];

impl Binding {
    /// As it is printed on the most common pads.
    pub fn button_name(self) -> Option<&'static str> {
        Some(match self.button? {
            GamepadButton::West => "X",
            GamepadButton::North => "Y",
            GamepadButton::LeftTrigger2 => "LT",
            GamepadButton::RightTrigger2 => "RT",
            GamepadButton::RightThumb => "R3",
            GamepadButton::Start => "Start",
            _ => return None,
        })
    }
}

impl Shortcut {
    /// Letters go by what they type, so AZERTY and QWERTY agree. `command` is Ctrl, or a Mac's Command key.
    pub fn of_key(key: &Key, command: bool) -> Option<Self> {
        let name = match key {
            Key::Character(letter) => letter.as_str(),
            Key::Escape => "Esc",
            Key::Home => "Home",
            Key::PageUp => "Page Up",
            Key::PageDown => "Page Down",
            Key::End => "End",
            _ => return None,
        };
        let chord = if command { format!("Ctrl + {name}") } else { name.to_owned() };
        BINDINGS
            .iter()
            .find(|binding| binding.key.eq_ignore_ascii_case(&chord))
            .map(|binding| binding.shortcut)
    }

    pub fn of_button(button: GamepadButton, choosing: bool) -> Option<Self> {
        let bound = BINDINGS.iter().filter(|binding| binding.button == Some(button));
        let mut meanings = bound.map(|binding| binding.shortcut);
        if choosing { meanings.next() } else { meanings.next_back() }
    }

    pub fn binding(self) -> Option<Binding> {
        BINDINGS.into_iter().find(|binding| binding.shortcut == self)
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Approach => phrase!("approach"),
            Self::Withdraw => phrase!("withdraw"),
            Self::EndTurn => phrase!("end-turn"),
            Self::Hint => phrase!("hint"),
            Self::Undo => phrase!("undo"),
            Self::NewGame => phrase!("new-game"),
            Self::Menu => phrase!("menu"),
            Self::SwitchView => phrase!("switch-view"),
            Self::ResetCamera => phrase!("reset-camera"),
            Self::FullScreen => phrase!("full-screen"),
            Self::Mute => phrase!("mute"),
            Self::Paste => phrase!("paste"),
            Self::Browse(Browse::First) => phrase!("browse-first"),
            Self::Browse(Browse::Previous) => phrase!("browse-previous"),
            Self::Browse(Browse::StepBack) => phrase!("browse-step-back"),
            Self::Browse(Browse::StepOn) => phrase!("browse-step-on"),
            Self::Browse(Browse::Next) => phrase!("browse-next"),
            Self::Browse(Browse::Last) => phrase!("browse-last"),
            Self::Read(Reading::Position) => phrase!("read-position"),
            Self::Read(Reading::LastTurn) => phrase!("read-last-turn"),
            Self::Read(Reading::Captures) => phrase!("read-captures"),
            Self::Read(Reading::Clocks) => phrase!("read-clocks"),
            Self::TypeTurn => phrase!("type-turn"),
        }
    }
}
