//! The game's surfaces. Each is one small shader from `assets/shaders`, chosen by a `Surface`.

use bevy::{prelude::*, render::render_resource::ShaderType};
use fanorona_engine::{Side, Variant};

use super::shaders::SurfaceShader;
use crate::{
    base::Place,
    view::{BoardLook, FIELD_MARGIN, FRAME_WIDTH, grid_half_size},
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
    /// `None` for the place is the high-contrast pair.
    Stone {
        side: Side,
        place: Option<Place>,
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
    Prop(Stuff),
    Ground {
        place: Place,
        variant: Variant,
        plain: bool,
    },
    Distance(Place),
    Mark(Mark),
}

/// What the things round the board are made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stuff {
    Enamel,
    BlueEnamel,
    Coffee,
    Lychee,
    Leaf,
    Clay,
    BlackClay,
    Straw,
    DryGrass,
    Aloe,
    Granite,
    PaleWood,
    DarkWood,
    Brass,
    Silver,
    Flame,
}

impl Stuff {
    /// Its dark and light colours, and what `prop.wgsl` calls its measures.
    fn look(self) -> ([u32; 2], [f32; 4]) {
        match self {
            Self::Enamel => ([0xe6dfcf, 0xf2eee2], [0.0, 0.3, 0.0, 0.0]),
            Self::BlueEnamel => ([0x1c3566, 0x27488a], [0.0, 0.3, 0.0, 0.0]),
            Self::Coffee => ([0x1c0d05, 0x2e1709], [0.0, 0.12, 0.0, 0.0]),
            Self::Lychee => ([0x7c1420, 0xe2584c], [1.0, 0.05, 0.0, 0.0]),
            Self::Leaf => ([0x24491c, 0x5c8a30], [0.0, 0.1, 0.0, 0.12]),
            Self::Clay => ([0x8a4024, 0xb4643a], [0.5, 0.02, 0.0, 0.0]),
            Self::BlackClay => ([0x1e1a19, 0x3c322c], [0.3, 0.25, 0.0, 0.0]),
            Self::Straw => ([0x9c7a42, 0xdcc080], [1.0, 0.03, 0.0, 0.0]),
            Self::DryGrass => ([0x7c6a2c, 0xd0ac58], [0.0, 0.0, 0.0, 0.22]),
            Self::Aloe => ([0x3c5c44, 0x8c6a4a], [0.2, 0.06, 0.0, 0.06]),
            Self::Granite => ([0x4e4848, 0x9c8e86], [0.7, 0.01, 0.0, 0.0]),
            Self::PaleWood => ([0x6a4226, 0x946238], [0.0, 0.03, 0.0, 0.0]),
            Self::DarkWood => ([0x24100a, 0x4a2414], [0.0, 0.07, 0.0, 0.0]),
            Self::Brass => ([0x8a5c1a, 0xc8963c], [0.1, 0.9, 1.0, 0.14]),
            Self::Silver => ([0x77726c, 0xb4b0a8], [0.6, 0.7, 1.0, 0.05]),
            Self::Flame => ([0xffd890, 0xfff2c8], [0.0, 0.0, 0.0, 1.3]),
        }
    }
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
    HintHead,
    HurtHead,
    Victim,
    Danger,
    Dust(Place),
    Glow,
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
            Self::HintHead => (11, colour(0x5fc7b0, 1.0), 9),
            Self::Victim => (12, colour(0xff6a4d, 1.0), 10),
            Self::Danger => (13, colour(0xff6a4d, 1.0), 10),
            Self::Dust(Place::Veranda) => (SOFT, colour(0xfff0d0, 0.8), 11),
            Self::Dust(Place::Rock) => (SOFT, colour(0xf4e4dc, 0.85), 11),
            Self::Dust(Place::Palace) => (SOFT, colour(0xffd488, 0.8), 11),
            Self::Glow => (SOFT, colour(0xffb050, 0.16), 11),
        }
    }
}

/// The field's light and dark, its lines, and the frame's light and dark.
fn palette(look: BoardLook) -> [Color; 5] {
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

/// A stone's dark and light, the colour that flashes in it, and how polished and veined it is.
fn stone_look(side: Side, place: Option<Place>) -> ([u32; 3], f32, f32) {
    match (place, side) {
        (Some(Place::Veranda), Side::White) => ([0xd8c9ab, 0xf1ece0, 0], 1.0, 0.07),
        (Some(Place::Veranda), Side::Black) => ([0x141519, 0x33353b, 0], 1.0, 0.0),
        (Some(Place::Rock), Side::White) => ([0xdcd0d0, 0xf6f4f2, 0], 0.6, 0.16),
        (Some(Place::Rock), Side::Black) => ([0x121214, 0x3c3a3c, 0], 0.45, 0.0),
        (Some(Place::Palace), Side::White) => ([0xc9ccd0, 0xeef2fa, 0], 2.6, 0.13),
        (Some(Place::Palace), Side::Black) => ([0x0c0e12, 0x1e242c, 0x1c5c80], 2.6, 0.0),
        (None, Side::White) => ([0xfdfdfd, 0xfdfdfd, 0], 1.0, 0.0),
        (None, Side::Black) => ([0x101010, 0x101010, 0], 1.0, 0.0),
    }
}

/// All that drawing a surface takes.
pub(super) struct Finish {
    pub program: Program,
    pub paint: Paint,
}

/// Which shader draws a surface, and the constants compiled into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Program {
    pub shader: SurfaceShader,
    pub style: u8,
    pub flat: bool,
    pub plain: bool,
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

    pub(super) fn finish(self) -> Finish {
        let measures = |variant| grid_half_size(variant).extend(FIELD_MARGIN).extend(FRAME_WIDTH);
        let program = |shader, style| Program { shader, style, flat: false, plain: false };
        let tints = |rgbs: &[u32]| std::array::from_fn(|index| colour(rgbs.get(index).copied().unwrap_or(0)));
        let (program, colours, measures) = match self {
            Self::Board { look, variant, flat } => (
                Program { flat, ..program(SurfaceShader::Board, look as u8) },
                palette(look),
                measures(variant),
            ),
            Self::Bowl { place, flat } => {
                (Program { flat, ..program(SurfaceShader::Bowl, place as u8) }, tints(&[]), Vec4::ZERO)
            }
            Self::Prop(stuff) => {
                (program(SurfaceShader::Prop, 0), tints(&stuff.look().0), stuff.look().1.into())
            }
            Self::Ground { place, variant, plain } => (
                Program { plain, ..program(SurfaceShader::Ground, place as u8) },
                tints(&[]),
                measures(variant),
            ),
            Self::Distance(place) => (program(SurfaceShader::Distance, place as u8), tints(&[]), Vec4::ZERO),
            Self::Stone { side, place, flat } => {
                let (rgbs, polish, veins) = stone_look(side, place);
                let measures =
                    Vec4::new(f32::from(side == Side::Black), f32::from(place.is_none()), polish, veins);
                (Program { flat, ..program(SurfaceShader::Stone, 0) }, tints(&rgbs), measures)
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
        Finish { program, paint: Paint { colours, measures } }
    }
}
