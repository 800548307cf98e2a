//! The game's surfaces. Each is one small shader from `assets/shaders`, chosen by a `Surface`.

use bevy::{
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError},
};
use fanorona_engine::{Side, Variant};

use super::{grain::grain_image, shaders::SurfaceShader};
use crate::{
    base::BoardMaterial,
    view::{FIELD_MARGIN, FRAME_WIDTH, grid_half_size},
};

pub const GROUND: Color = Color::srgb_u8(0x16, 0x11, 0x0e);

/// Among the layers of [`Mark`].
const FLAT_STONE_LAYER: u8 = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<SurfaceMaterial>::default());
    let grain = app.world_mut().resource_mut::<Assets<Image>>().add(grain_image());
    app.insert_resource(MaterialCache { grain, made: default() });
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Surface {
    Board { material: BoardMaterial, variant: Variant, flat: bool },
    Table(Variant),
    Stone { side: Side, material: BoardMaterial, flat: bool },
    Mark(Mark),
}

/// Everything painted flat on or over the board, in the order it is drawn. No two share a shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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

#[derive(Asset, TypePath, AsBindGroup, Debug, Clone)]
#[bind_group_data(Program)]
pub struct SurfaceMaterial {
    #[uniform(0)]
    colours: [Vec4; 5],
    /// The grid's half size, the field's margin and the frame's width.
    #[uniform(0)]
    measures: Vec4,
    #[texture(1)]
    #[sampler(2)]
    grain: Handle<Image>,
    program: Program,
    layer: Option<u8>,
}

/// Which shader draws a surface, and the constants compiled into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Program {
    shader: SurfaceShader,
    style: u8,
    flat: bool,
}

impl From<&SurfaceMaterial> for Program {
    fn from(material: &SurfaceMaterial) -> Self {
        material.program
    }
}

impl Material for SurfaceMaterial {
    fn alpha_mode(&self) -> AlphaMode {
        if self.layer.is_some() { AlphaMode::Blend } else { AlphaMode::Opaque }
    }

    /// Far more than any difference in distance, so that layers alone decide the order.
    fn depth_bias(&self) -> f32 {
        f32::from(self.layer.unwrap_or(0)) * 100.0
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Program { shader, style, flat } = key.bind_group_data;
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader = shader.handle();
            fragment.shader_defs.push(bevy::shader::ShaderDefVal::UInt("STYLE".into(), style.into()));
            fragment.shader_defs.extend(flat.then(|| "FLAT".into()));
        }
        Ok(())
    }
}

#[derive(Resource)]
struct MaterialCache {
    grain: Handle<Image>,
    made: HashMap<Surface, Handle<SurfaceMaterial>>,
}

/// Makes each surface's material on first use.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Materials<'w> {
    cache: ResMut<'w, MaterialCache>,
    assets: ResMut<'w, Assets<SurfaceMaterial>>,
}

impl Materials<'_> {
    pub fn get(&mut self, surface: Surface) -> MeshMaterial3d<SurfaceMaterial> {
        let MaterialCache { grain, made } = &mut *self.cache;
        MeshMaterial3d(
            made.entry(surface).or_insert_with(|| self.assets.add(describe(surface, grain.clone()))).clone(),
        )
    }
}

fn describe(surface: Surface, grain: Handle<Image>) -> SurfaceMaterial {
    let measures = |variant| grid_half_size(variant).extend(FIELD_MARGIN).extend(FRAME_WIDTH);
    let plain = |shader| Program { shader, style: 0, flat: false };
    let (program, colours, measures, layer) = match surface {
        Surface::Board { material, variant, flat } => {
            let program = Program { shader: SurfaceShader::Board, style: material as u8, flat };
            (program, palette(material), measures(variant), None)
        }
        Surface::Table(variant) => (plain(SurfaceShader::Table), [GROUND; 5], measures(variant), None),
        Surface::Stone { side, material, flat } => {
            let unpatterned = material == BoardMaterial::Contrast;
            let measures = Vec4::new(f32::from(side == Side::Black), f32::from(unpatterned), 0.0, 0.0);
            (
                Program { flat, ..plain(SurfaceShader::Stone) },
                [GROUND; 5],
                measures,
                flat.then_some(FLAT_STONE_LAYER),
            )
        }
        // One shader for all shapes: a marker must never wait for its own to be compiled.
        Surface::Mark(mark) => {
            let (shape, colour, layer) = mark.look();
            let program = Program { style: u8::from(mark == Mark::Shadow), ..plain(SurfaceShader::Mark) };
            (program, [colour; 5], Vec4::splat(shape.into()), Some(layer))
        }
    };
    SurfaceMaterial {
        colours: colours.map(|colour| colour.to_linear().to_vec4()),
        measures,
        grain,
        program,
        layer,
    }
}
