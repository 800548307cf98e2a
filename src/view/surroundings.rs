//! Where the board stands, and what it is made of.

use bevy::prelude::*;
use serde::Deserialize;

use crate::base::{BoardMaterial, Place};

/// Worked out from the settings, the opponent and the places won.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Surroundings {
    pub place: Place,
    pub board: BoardLook,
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
