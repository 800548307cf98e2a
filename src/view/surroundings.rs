//! Where the board stands, and what it is made of.

use bevy::prelude::*;
use fanorona_engine::Side;
use serde::Deserialize;

use super::place_data::StoneMaterial;
use crate::base::{BoardMaterial, Place, StoneSet};

/// Worked out from the settings, the opponent and the places won.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Surroundings {
    pub place: Place,
    pub board: BoardLook,
    /// `None` is the place's own.
    pub stones: Option<StoneSet>,
    /// Less detail, for a slow device.
    pub is_plain: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Deserialize)]
pub enum BoardLook {
    /// The veranda's, with burnt lines.
    #[default]
    Pale,
    /// Cut in the rock itself.
    Bedrock,
    /// The palace's, with brass in its frame.
    Inlaid,
    Rosewood,
    Granite,
    Contrast,
}

impl BoardLook {
    pub fn of(material: BoardMaterial, place: Place) -> Self {
        match material {
            BoardMaterial::OfThePlace => place.data().board,
            BoardMaterial::Rosewood => Self::Rosewood,
            BoardMaterial::Granite => Self::Granite,
            BoardMaterial::Contrast => Self::Contrast,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum StoneLook {
    /// The high-contrast pair.
    Plain,
    Of(Place),
    Won(StoneSet),
}

impl Surroundings {
    pub fn stone_look(self) -> StoneLook {
        match self.board {
            BoardLook::Contrast => StoneLook::Plain,
            _ => self.stones.map_or(StoneLook::Of(self.place), StoneLook::Won),
        }
    }
}

impl StoneLook {
    pub fn material(self, side: Side) -> StoneMaterial {
        let gem = |colours, flash, veins| StoneMaterial { colours, flash, polish: 2.4, veins };
        let plain = |rgb| StoneMaterial { colours: [rgb; 2], polish: 1.0, ..default() };
        let [white, black] = match self {
            Self::Plain => [plain(0xfdfdfd), plain(0x101010)],
            Self::Of(place) => [place.data().white, place.data().black],
            Self::Won(StoneSet::Quartz) => {
                [gem([0xeeb4b8, 0xffe6e4], 0, 0.2), gem([0x061c12, 0x145a3a], 0x18784c, 0.0)]
            }
            Self::Won(StoneSet::Celestite) => {
                [gem([0xa8d0ee, 0xe6f6ff], 0, 0.2), gem([0x24060a, 0x6a1418], 0x8c1c1c, 0.0)]
            }
            Self::Won(StoneSet::Gold) => {
                [gem([0xeebe48, 0xfff0b0], 0x8c6c20, 0.0), gem([0x060c2c, 0x142a78], 0x2850c8, 0.0)]
            }
        };
        if side == Side::White { white } else { black }
    }
}
