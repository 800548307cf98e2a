//! Draws every entity that has a `Mesh3d` and a [`Surface`], in one pass of Bevy's 3D pipeline.
//!
//! Bevy's own materials would do this too, but they bring its whole lighting model into the download and into each frame.

use std::ops::Range;

use bevy::{
    core_pipeline::{Core3d, Core3dSystems},
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        mesh::{RenderMesh, RenderMeshBufferInfo, allocator::MeshAllocator},
        render_asset::RenderAssets,
        render_resource::*,
        renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery},
        texture::GpuImage,
        view::{ExtractedView, ViewDepthTexture, ViewTarget, ViewUniformOffset, ViewUniforms},
    },
};

use super::{
    grain::GRAIN,
    light::{Breeze, Light},
    materials::{Paint, Surface},
    pipeline::{PipelineKey, Placement, SurfacePipeline},
};
use crate::view::{Lens, Surroundings, Viewport};

pub(super) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .init_resource::<SurfacePipeline>()
        .init_resource::<SpecializedMeshPipelines<SurfacePipeline>>();
    render_app.insert_resource(DrawList {
        batches: Vec::new(),
        placements: RawBufferVec::new(BufferUsages::VERTEX),
        paints: default(),
        light: default(),
    });
    render_app.add_systems(ExtractSchedule, gather);
    render_app.add_systems(Render, prepare.in_set(RenderSystems::Queue));
    // Bevy's own main passes have nothing to draw, and would still go over every pixel.
    render_app.configure_sets(Core3d, Core3dSystems::MainPass.run_if(|| false));
    render_app.add_systems(Core3d, draw.after(Core3dSystems::Prepass).before(Core3dSystems::MainPass));
}

/// This frame's surfaces, in the order they are drawn.
#[derive(Resource)]
struct DrawList {
    batches: Vec<Batch>,
    placements: RawBufferVec<Placement>,
    paints: DynamicUniformBuffer<Paint>,
    light: UniformBuffer<Light>,
}

/// Copies of one mesh with one surface, which take one draw call.
struct Batch {
    surface: Surface,
    mesh: AssetId<Mesh>,
    placements: Range<u32>,
    paint_offset: u32,
    pipeline: Option<CachedRenderPipelineId>,
}

fn gather(
    things: Extract<Query<(&Surface, &Mesh3d, &GlobalTransform, &Visibility)>>,
    camera: Extract<Single<&Camera>>,
    surroundings: Extract<Res<Surroundings>>,
    lens: Extract<Res<Lens>>,
    breeze: Extract<Res<Breeze>>,
    viewport: Extract<Res<Viewport>>,
    mut list: ResMut<DrawList>,
) {
    let DrawList { batches, placements, paints, light } = &mut *list;
    light.set(Light::of(**surroundings, &lens, **breeze, camera.target_scaling_factor().unwrap_or(1.0)));
    batches.clear();
    placements.clear();
    paints.clear();
    let is_seen = camera.is_active && !viewport.is_hidden;
    // The site does without Bevy's visibility systems, so hiding a parent does not hide its children.
    let mut things: Vec<_> =
        things.iter().filter(|&(.., seen)| is_seen && seen != Visibility::Hidden).collect();
    // Solid things come first, and hide each other by depth. Blended ones go by layer, and then by height.
    things.sort_by_cached_key(|&(surface, mesh, place, _)| {
        let height = (place.translation().y * 1000.0) as i32;
        (surface.layer().map(|layer| (layer, height)), *surface, mesh.id())
    });
    for (&surface, mesh, place, _) in things {
        let rows = place.to_matrix().transpose();
        let index = placements.push([rows.x_axis, rows.y_axis, rows.z_axis]) as u32;
        match batches.last_mut().filter(|batch| (batch.surface, batch.mesh) == (surface, mesh.id())) {
            Some(batch) => batch.placements.end += 1,
            None => batches.push(Batch {
                surface,
                mesh: mesh.id(),
                placements: index..index + 1,
                paint_offset: paints.push(&surface.draw_settings().paint),
                pipeline: None,
            }),
        }
    }
}

fn prepare(
    view: Single<(&ExtractedView, &Msaa), With<Camera3d>>,
    meshes: Res<RenderAssets<RenderMesh>>,
    pipeline: Res<SurfacePipeline>,
    cache: Res<PipelineCache>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut pipelines: ResMut<SpecializedMeshPipelines<SurfacePipeline>>,
    mut list: ResMut<DrawList>,
) -> Result {
    let (format, samples) = (view.0.target_format, view.1.samples());
    for batch in &mut list.batches {
        let Some(mesh) = meshes.get(batch.mesh) else { continue };
        let key = PipelineKey {
            program: batch.surface.draw_settings().program,
            is_blended: batch.surface.layer().is_some(),
            format,
            samples,
        };
        batch.pipeline = Some(pipelines.specialize(&cache, &pipeline, key, &mesh.layout)?);
    }
    list.placements.write_buffer(&device, &queue);
    list.paints.write_buffer(&device, &queue);
    list.light.write_buffer(&device, &queue);
    Ok(())
}

fn draw(
    view: ViewQuery<(&ViewTarget, &ViewDepthTexture, &ViewUniformOffset)>,
    list: Res<DrawList>,
    pipeline: Res<SurfacePipeline>,
    cache: Res<PipelineCache>,
    views: Res<ViewUniforms>,
    images: Res<RenderAssets<GpuImage>>,
    meshes: Res<RenderAssets<RenderMesh>>,
    buffers: Res<MeshAllocator>,
    mut context: RenderContext,
) {
    let (target, depth, view_offset) = view.into_inner();
    let (Some(views), Some(paints), Some(placements), Some(grain), Some(light)) = (
        views.uniforms.binding(),
        list.paints.binding(),
        list.placements.buffer(),
        images.get(&GRAIN),
        list.light.binding(),
    ) else {
        return;
    };
    let bindings = context.render_device().create_bind_group(
        "surface",
        &cache.get_bind_group_layout(&pipeline.bindings),
        &BindGroupEntries::sequential((views, paints, &grain.texture_view, &grain.sampler, light)),
    );
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("surfaces"),
        color_attachments: &[Some(target.get_color_attachment())],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Discard)),
        ..default()
    });
    pass.set_vertex_buffer(1, placements.slice(..));
    for batch in &list.batches {
        // Whatever is still being compiled or uploaded is left out of this frame.
        if let Some(program) = batch.pipeline.and_then(|id| cache.get_render_pipeline(id))
            && let Some(&RenderMeshBufferInfo::Indexed { count, index_format }) =
                meshes.get(batch.mesh).map(|mesh| &mesh.buffer_info)
            && let Some(vertices) = buffers.mesh_vertex_slice(&batch.mesh)
            && let Some(indices) = buffers.mesh_index_slice(&batch.mesh)
        {
            pass.set_render_pipeline(program);
            pass.set_bind_group(0, &bindings, &[view_offset.offset, batch.paint_offset]);
            pass.set_vertex_buffer(0, vertices.buffer.slice(..));
            pass.set_index_buffer(indices.buffer.slice(..), index_format);
            let first = indices.range.start;
            pass.draw_indexed(first..first + count, vertices.range.start as i32, batch.placements.clone());
        }
    }
}
