//! What the player has chosen, and keeps from one run to the next.

use bevy::prelude::*;
use fanorona_engine::{Rating, Rules};
use serde::{Deserialize, Serialize};

use super::{Host, Language, Place, StoneSet};

#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub view: View,
    /// `None` goes wherever the opponent plays.
    pub place: Option<Place>,
    pub material: BoardMaterial,
    /// `None` is the place's own.
    pub stones: Option<StoneSet>,
    pub quality: Quality,
    /// Turns the board a quarter in an upright window, for larger targets.
    pub on_end: bool,
    pub speed: Speed,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub volume_percent: u16,
    pub music_percent: u16,
    pub ambience_percent: u16,
    /// Otherwise it plays only on Home.
    pub music_in_games: bool,
    pub muted: bool,
    pub vibration: bool,
    pub scale_percent: u16,
    pub full_screen: bool,
    pub window_size: (u32, u32),
    /// Marks stones in danger, and warns of blunders.
    pub coach: bool,
    /// The characters speak now and then.
    pub remarks: bool,
    /// The rules of the next new game.
    pub rules: Rules,
    /// The sparring partner's strength. `None` matches the player's rating.
    pub sparring: Option<Rating>,
    /// What friends see in a game by link or a live one.
    pub name: String,
    /// For live games, as it was typed. Empty for the usual one.
    pub server: String,
    /// What the other player says in a live game is shown.
    pub phrases: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            view: View::Solid,
            place: None,
            material: BoardMaterial::OfThePlace,
            stones: None,
            quality: Quality::Automatic,
            on_end: false,
            speed: Speed::Normal,
            reduced_motion: None,
            volume_percent: 70,
            music_percent: 60,
            ambience_percent: 60,
            music_in_games: false,
            muted: false,
            vibration: true,
            scale_percent: 100,
            full_screen: false,
            window_size: (1280, 800),
            coach: false,
            remarks: true,
            rules: Rules::STANDARD,
            sparring: None,
            name: String::new(),
            server: String::new(),
            phrases: true,
        }
    }
}

impl Settings {
    pub fn motion_is_reduced(&self, host: &Host) -> bool {
        self.reduced_motion.unwrap_or(host.prefers_reduced_motion)
    }

    /// Choosing what the system prefers goes back to following it.
    pub fn set_reduced_motion(&mut self, reduced: bool, host: &Host) {
        self.reduced_motion = (reduced != host.prefers_reduced_motion).then_some(reduced);
    }

    /// Takes from `other` each setting that is still as it is in `base`.
    pub fn take_unchanged(&mut self, base: &Self, other: &Self) {
        macro_rules! take {
            ($ours:expr, $base:expr, $other:expr, $kind:ident { $($field:ident),+ $(; $skipped:ident)? }) => {
                // Naming every field here makes a forgotten one an error.
                let $kind { $($field,)+ $($skipped: _)? } = $other;
                $(if $ours.$field == $base.$field {
                    $ours.$field.clone_from($field);
                })+
            };
        }
        take!(self.rules, base.rules, &other.rules, Rules { variant, chain, first_capture, blocked, vela });
        take!(self, base, other, Self {
            language, view, place, material, quality, on_end, speed, reduced_motion, volume_percent, music_percent,
            ambience_percent, music_in_games, muted, vibration, scale_percent, full_screen, window_size, coach, remarks,
            sparring, name, server, phrases, stones; rules
        });
    }

    pub fn switch_view(&mut self) {
        self.view = match self.view {
            View::Solid => View::Flat,
            View::Flat => View::Solid,
        };
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    /// 3D, in a place.
    Solid,
    /// 2D, from straight above.
    Flat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum BoardMaterial {
    /// Version 1 stored this name for everyone who had made no choice.
    #[serde(rename = "Rosewood")]
    OfThePlace,
    #[serde(rename = "AlwaysRosewood")]
    Rosewood,
    Granite,
    Contrast,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    /// High, until frames turn out to be slow.
    Automatic,
    High,
    Low,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Speed {
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.6,
            Self::Normal => 1.0,
            Self::Fast => 1.8,
        }
    }
}
