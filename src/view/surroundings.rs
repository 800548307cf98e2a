//! Where the board stands, and what it is made of.

use bevy::prelude::*;

use crate::base::{BoardMaterial, Place};

/// Worked out from the settings, the opponent and the places won.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Surroundings {
    pub place: Place,
    pub board: BoardLook,
    /// Less detail, for a slow device.
    pub is_plain: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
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
        match (material, place) {
            (BoardMaterial::OfThePlace, Place::Veranda) => Self::Pale,
            (BoardMaterial::OfThePlace, Place::Rock) => Self::Bedrock,
            (BoardMaterial::OfThePlace, Place::Palace) => Self::Inlaid,
            (BoardMaterial::Rosewood, _) => Self::Rosewood,
            (BoardMaterial::Granite, _) => Self::Granite,
            (BoardMaterial::Contrast, _) => Self::Contrast,
        }
    }
}
