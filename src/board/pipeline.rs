//! How the graphics card is set up for each of the surfaces' shaders.

use bevy::{
    core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT,
    mesh::{MeshVertexBufferLayoutRef, VertexBufferLayout},
    prelude::*,
    render::{
        render_resource::{binding_types::*, *},
        view::ViewUniform,
    },
    shader::ShaderDefVal,
};

use super::{
    light::Light,
    materials::{Paint, Program},
    shaders::SurfaceShader,
};

/// The rows of the matrix that puts one copy of a mesh in its place.
pub(super) type Placement = [Vec4; 3];

#[derive(Resource)]
pub(super) struct SurfacePipeline {
    /// The bindings of `light.wgsl`.
    pub bindings: BindGroupLayoutDescriptor,
}

impl Default for SurfacePipeline {
    fn default() -> Self {
        let entries = (
            uniform_buffer::<ViewUniform>(true).visibility(ShaderStages::VERTEX_FRAGMENT),
            uniform_buffer::<Paint>(true),
            texture_2d(TextureSampleType::Float { filterable: true }),
            sampler(SamplerBindingType::Filtering),
            uniform_buffer::<Light>(false).visibility(ShaderStages::VERTEX_FRAGMENT),
        );
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
        Self { bindings: BindGroupLayoutDescriptor::new("surface", &entries) }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct PipelineKey {
    pub program: Program,
    pub is_blended: bool,
    pub format: TextureFormat,
    pub samples: u32,
}

impl SpecializedMeshPipeline for SurfacePipeline {
    type Key = PipelineKey;

    fn specialize(
        &self,
        PipelineKey { program, is_blended, format, samples }: PipelineKey,
        mesh: &MeshVertexBufferLayoutRef,
    ) -> Result<RenderPipelineDescriptor, SpecializedMeshPipelineError> {
        let vertices = mesh.0.get_layout(&[
            Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
            Mesh::ATTRIBUTE_NORMAL.at_shader_location(1),
            Mesh::ATTRIBUTE_UV_0.at_shader_location(2),
        ])?;
        let placements =
            VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, [VertexFormat::Float32x4; 3]);
        let mut shader_defs = vec![ShaderDefVal::UInt("STYLE".into(), program.style.into())];
        if program.flat {
            shader_defs.push("FLAT".into());
        }
        if program.plain {
            shader_defs.push("PLAIN".into());
        }
        let blend = is_blended.then_some(BlendState::ALPHA_BLENDING);
        Ok(RenderPipelineDescriptor {
            label: Some("surface".into()),
            layout: vec![self.bindings.clone()],
            vertex: VertexState {
                shader: SurfaceShader::Vertex.handle(),
                shader_defs: if program.sways { vec!["SWAYS".into()] } else { Vec::new() },
                buffers: vec![vertices, placements.offset_locations_by(3)],
                ..default()
            },
            fragment: Some(FragmentState {
                shader: program.shader.handle(),
                shader_defs,
                targets: vec![Some(ColorTargetState { format, blend, write_mask: ColorWrites::ALL })],
                entry_point: Some(program.entry_point.into()),
            }),
            primitive: PrimitiveState { cull_mode: Some(Face::Back), ..default() },
            depth_stencil: Some(DepthStencilState {
                format: CORE_3D_DEPTH_FORMAT,
                depth_write_enabled: Some(!is_blended),
                depth_compare: Some(CompareFunction::GreaterEqual),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count: samples, ..default() },
            ..default()
        })
    }
}
