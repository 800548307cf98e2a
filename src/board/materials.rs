//! The game's surfaces. Each is one small shader, chosen by a `Surface`.

use bevy::{prelude::*, render::render_resource::ShaderType};
use fanorona_engine::{Side, Variant};

use super::shaders::SurfaceShader;
use crate::{
    base::Place,
    view::{BoardLook, FIELD_MARGIN, FRAME_WIDTH, StoneLook, grid_half_size, place_data::StoneMaterial},
};

/// The shape of shadows, dust and glows.
const SOFT: u8 = 1;
/// Among the layers of [`Mark`].
const FLAT_BOWL_LAYER: u8 = 2;
const FLAT_STONE_LAYER: u8 = 7;

pub(super) fn colour(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// Solid ones are drawn in this order, so that less of each is painted only to be covered.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Surface {
    Stone {
        side: Side,
        look: StoneLook,
        flat: bool,
    },
    Board {
        look: BoardLook,
        variant: Variant,
        flat: bool,
    },
    Bowl {
        place: Place,
        flat: bool,
    },
    /// With an index among the place's materials.
    Prop(Place, usize),
    Ground {
        place: Place,
        variant: Variant,
        plain: bool,
    },
    Backdrop {
        place: Place,
        plain: bool,
    },
    Mark(Mark),
}

/// Everything painted flat on or over the board, in the order it is drawn. Only the heads of arrows share a shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Hollow(BoardLook),
    Shadow,
    LastPath,
    LastStop,
    Taken,
    Path,
    Visited,
    Movable,
    Held,
    Prize,
    HintPath,
    HurtPath,
    Target,
    Cursor,
    PathHead,
    HintHead,
    HurtHead,
    Victim,
    Danger,
    Dust(Place),
    Glow,
    Spark,
}

impl Mark {
    /// Its shape in `mark.wgsl`, its colour, and its layer.
    fn look(self) -> (u8, Color, u8) {
        let colour = |rgb: u32, alpha: f32| colour(rgb).with_alpha(alpha);
        match self {
            Self::Hollow(look) => (0, palette(look)[2], 0),
            Self::Shadow => (SOFT, colour(0x0c0502, 0.86), 1),
            Self::LastPath => (2, colour(0xfff3dc, 0.8), 2),
            Self::LastStop => (3, colour(0xfff3dc, 0.95), 3),
            Self::Taken => (9, colour(0xffe9d2, 0.9), 3),
            Self::Path => (4, colour(0xffcb66, 1.0), 2),
            Self::Visited => (5, colour(0xffcb66, 1.0), 3),
            Self::Movable => (6, colour(0xffd47a, 1.0), 4),
            Self::Held => (7, colour(0xffc552, 1.0), 4),
            Self::HintPath => (4, colour(0x5fc7b0, 1.0), 5),
            Self::HurtPath => (14, colour(0xff6a4d, 1.0), 9),
            Self::HurtHead => (11, colour(0xff6a4d, 1.0), 10),
            Self::Prize => (15, colour(0x5fc7b0, 1.0), 10),
            Self::Target => (8, colour(0xffd97a, 1.0), 6),
            Self::Cursor => (10, colour(0xffffff, 1.0), 8),
            Self::PathHead => (11, colour(0xffcb66, 1.0), 9),
            Self::HintHead => (11, colour(0x5fc7b0, 1.0), 9),
            Self::Victim => (12, colour(0xff6a4d, 1.0), 10),
            Self::Danger => (13, colour(0xff6a4d, 1.0), 10),
            Self::Dust(place) => (SOFT, colour(place.data().dust.0, place.data().dust.1), 11),
            Self::Spark => (SOFT, colour(0xffd860, 1.0), 11),
            Self::Glow => (SOFT, colour(0xffb050, 0.16), 11),
        }
    }
}

/// The field's light and dark, its lines, and the frame's light and dark.
pub fn palette(look: BoardLook) -> [Color; 5] {
    match look {
        BoardLook::Pale => [0xe0b070, 0xa87038, 0x40200c, 0x80502a, 0x42240f],
        BoardLook::Bedrock => [0xc2b6a6, 0x787068, 0x2e2828, 0x8a807a, 0x423e40],
        BoardLook::Inlaid => [0xa86840, 0x66341c, 0x1e0c06, 0x422014, 0x180a06],
        BoardLook::Rosewood => [0xd19a5c, 0x8f5428, 0x3a1c0b, 0x7d3c20, 0x38160b],
        BoardLook::Granite => [0xb4aaa2, 0x625c5c, 0x25211f, 0x5c5654, 0x242222],
        BoardLook::Contrast => [0x3f7fc4, 0x3f7fc4, 0x04101f, 0x16304f, 0x16304f],
    }
    .map(colour)
}

/// All that drawing a surface takes.
pub(super) struct DrawSettings {
    pub program: Program,
    pub paint: Paint,
}

/// Which shader draws a surface, and the constants compiled into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Program {
    pub shader: SurfaceShader,
    pub entry_point: &'static str,
    pub style: u8,
    pub flat: bool,
    pub plain: bool,
    pub sways: bool,
}

#[derive(ShaderType)]
pub(super) struct Paint {
    colours: [Vec4; 5],
    /// For the board and the ground: the grid's half size, the field's margin and the frame's width.
    measures: Vec4,
}

impl Surface {
    /// A surface with a layer is blended over all that have a lower one, or none.
    pub(super) fn layer(self) -> Option<u8> {
        match self {
            Self::Stone { flat: true, .. } => Some(FLAT_STONE_LAYER),
            Self::Bowl { flat: true, .. } => Some(FLAT_BOWL_LAYER),
            Self::Mark(mark) => Some(mark.look().2),
            _ => None,
        }
    }

    pub(super) fn draw_settings(self) -> DrawSettings {
        let measures = |variant| grid_half_size(variant).extend(FIELD_MARGIN).extend(FRAME_WIDTH);
        let program = |shader, style| Program {
            shader,
            entry_point: "fragment",
            style,
            flat: false,
            plain: false,
            sways: false,
        };
        let of_place =
            |place, entry_point| Program { entry_point, ..program(SurfaceShader::Place(place), 0) };
        let tints = |rgbs: &[u32]| std::array::from_fn(|index| colour(rgbs.get(index).copied().unwrap_or(0)));
        let (program, colours, measures) = match self {
            Self::Board { look, variant, flat } => (
                Program { flat, ..program(SurfaceShader::Board, look as u8) },
                palette(look),
                measures(variant),
            ),
            Self::Bowl { place, flat } => {
                (Program { flat, ..of_place(place, "bowl") }, tints(&[]), Vec4::ZERO)
            }
            Self::Prop(place, index) => {
                let material = place.data().materials.values().nth(index).expect("it came from this list");
                let measures = Vec4::new(material.speckle, material.gloss, material.metal, material.glow);
                (
                    Program { sways: material.sways, ..program(SurfaceShader::Prop, 0) },
                    tints(&material.colours),
                    measures,
                )
            }
            Self::Ground { place, variant, plain } => {
                (Program { plain, ..of_place(place, "ground") }, tints(&[]), measures(variant))
            }
            Self::Backdrop { place, plain } => {
                (Program { plain, ..of_place(place, "backdrop") }, tints(&[]), Vec4::ZERO)
            }
            Self::Stone { side, look, flat } => {
                let StoneMaterial { colours: [dark, light], flash, polish, veins } = look.material(side);
                let measures = Vec4::new(
                    f32::from(side == Side::Black),
                    f32::from(look == StoneLook::Plain),
                    polish,
                    veins,
                );
                (Program { flat, ..program(SurfaceShader::Stone, 0) }, tints(&[dark, light, flash]), measures)
            }
            // One shader for all shapes: a marker must never wait for its own to be compiled.
            Self::Mark(mark) => {
                let (shape, colour, _) = mark.look();
                (
                    program(SurfaceShader::Mark, u8::from(shape == SOFT)),
                    [colour; 5],
                    Vec4::splat(shape.into()),
                )
            }
        };
        let colours = colours.map(|colour| colour.to_linear().to_vec4());
        DrawSettings { program, paint: Paint { colours, measures } }
    }
}
