//! The game's surfaces. Each is one small shader from `assets/shaders`, chosen by a `Surface`.

use bevy::{prelude::*, render::render_resource::ShaderType};
use fanorona_engine::{Side, Variant};

use super::shaders::SurfaceShader;
use crate::{
    base::BoardMaterial,
    view::{FIELD_MARGIN, FRAME_WIDTH, grid_half_size},
};

pub const GROUND: Color = Color::srgb_u8(0x16, 0x11, 0x0e);

/// Among the layers of [`Mark`].
const FLAT_STONE_LAYER: u8 = 7;

/// Solid ones are drawn in this order, so that less of each is painted only to be covered.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Surface {
    Stone { side: Side, material: BoardMaterial, flat: bool },
    Board { material: BoardMaterial, variant: Variant, flat: bool },
    Table(Variant),
    Mark(Mark),
}

/// Everything painted flat on or over the board, in the order it is drawn. No two share a shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Hollow(BoardMaterial),
    Shadow,
    LastPath,
    LastStop,
    Taken,
    Path,
    Visited,
    Movable,
    Held,
    HintPath,
    Target,
    Cursor,
    HintHead,
    Victim,
    Danger,
}

impl Mark {
    /// Its shape in `mark.wgsl`, its colour, and its layer.
    fn look(self) -> (u8, Color, u8) {
        let colour = |rgb: u32, alpha: f32| {
            Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8).with_alpha(alpha)
        };
        match self {
            Self::Hollow(material) => (0, palette(material)[2], 0),
            Self::Shadow => (1, colour(0x0c0502, 0.86), 1),
            Self::LastPath => (2, colour(0xfff3dc, 0.8), 2),
            Self::LastStop => (3, colour(0xfff3dc, 0.95), 3),
            Self::Taken => (9, colour(0xffe9d2, 0.9), 3),
            Self::Path => (4, colour(0xffcb66, 1.0), 2),
            Self::Visited => (5, colour(0xffcb66, 1.0), 3),
            Self::Movable => (6, colour(0xffd47a, 1.0), 4),
            Self::Held => (7, colour(0xffc552, 1.0), 4),
            Self::HintPath => (4, colour(0x5fc7b0, 1.0), 5),
            Self::Target => (8, colour(0xffd97a, 1.0), 6),
            Self::Cursor => (10, colour(0xffffff, 1.0), 8),
            Self::HintHead => (11, colour(0x5fc7b0, 1.0), 9),
            Self::Victim => (12, colour(0xff6a4d, 1.0), 10),
            Self::Danger => (13, colour(0xff6a4d, 1.0), 10),
        }
    }
}

/// The field's light and dark, its lines, and the frame's light and dark.
fn palette(material: BoardMaterial) -> [Color; 5] {
    match material {
        BoardMaterial::Rosewood => [0xd19a5c, 0x8f5428, 0x3a1c0b, 0x7d3c20, 0x38160b],
        BoardMaterial::Granite => [0xb4aaa2, 0x625c5c, 0x25211f, 0x5c5654, 0x242222],
        BoardMaterial::Contrast => [0x3f7fc4, 0x3f7fc4, 0x04101f, 0x16304f, 0x16304f],
    }
    .map(|rgb: u32| Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8))
}

/// All that drawing a surface takes.
pub(super) struct Finish {
    pub program: Program,
    pub paint: Paint,
    /// A surface with a layer is blended over all that have a lower one, or none.
    pub layer: Option<u8>,
}

/// Which shader draws a surface, and the constants compiled into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Program {
    pub shader: SurfaceShader,
    pub style: u8,
    pub flat: bool,
}

#[derive(ShaderType)]
pub(super) struct Paint {
    colours: [Vec4; 5],
    /// For the board and the table: the grid's half size, the field's margin and the frame's width.
    measures: Vec4,
}

impl Surface {
    pub(super) fn finish(self) -> Finish {
        let measures = |variant| grid_half_size(variant).extend(FIELD_MARGIN).extend(FRAME_WIDTH);
        let plain = |shader| Program { shader, style: 0, flat: false };
        let (program, colours, measures, layer) = match self {
            Self::Board { material, variant, flat } => {
                let program = Program { shader: SurfaceShader::Board, style: material as u8, flat };
                (program, palette(material), measures(variant), None)
            }
            Self::Table(variant) => (plain(SurfaceShader::Table), [GROUND; 5], measures(variant), None),
            Self::Stone { side, material, flat } => {
                let unpatterned = material == BoardMaterial::Contrast;
                let measures = Vec4::new(f32::from(side == Side::Black), f32::from(unpatterned), 0.0, 0.0);
                let program = Program { flat, ..plain(SurfaceShader::Stone) };
                (program, [GROUND; 5], measures, flat.then_some(FLAT_STONE_LAYER))
            }
            // One shader for all shapes: a marker must never wait for its own to be compiled.
            Self::Mark(mark) => {
                let (shape, colour, layer) = mark.look();
                let program = Program { style: u8::from(mark == Mark::Shadow), ..plain(SurfaceShader::Mark) };
                (program, [colour; 5], Vec4::splat(shape.into()), Some(layer))
            }
        };
        let colours = colours.map(|colour| colour.to_linear().to_vec4());
        Finish { program, paint: Paint { colours, measures }, layer }
    }
}
