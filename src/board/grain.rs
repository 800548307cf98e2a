//! The one texture behind every surface, computed so that it costs nothing to download. A coarse one serves for the
//! first picture, and the fine one is made over the frames after it.

use std::ops::Range;

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::{
        RenderApp,
        render_resource::{Extent3d, TextureDimension, TextureFormat},
    },
};

use crate::base::{Pace, Phase};

pub(super) const GRAIN: Handle<Image> = uuid_handle!("5d3f6a10-7c2e-4b8a-9f41-0a6e1c2d7c01");
/// Grain runs along x, so it needs few texels that way.
const SIZE: UVec2 = UVec2::new(256, 1024);
const COARSE_SIZE: UVec2 = UVec2::new(32, 128);
const ROWS_A_FRAME: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    install(rows(COARSE_SIZE, 0..COARSE_SIZE.y), COARSE_SIZE, &mut app.world_mut().resource_mut());
    if app.get_sub_app(RenderApp).is_some() {
        app.add_systems(Update, refine.in_set(Phase::Show));
    }
}

fn refine(
    mut images: ResMut<Assets<Image>>,
    mut pace: ResMut<Pace>,
    mut done: Local<u32>,
    mut texels: Local<Vec<[u8; 4]>>,
) {
    if *done == SIZE.y {
        return;
    }
    pace.keep_drawing();
    if pace.has_shown_a_picture() {
        texels.extend(rows(SIZE, *done..*done + ROWS_A_FRAME));
        *done += ROWS_A_FRAME;
    }
    if *done == SIZE.y {
        install(std::mem::take(&mut texels), SIZE, &mut images);
    }
}

/// A repeatable number in 0..1 for a pair of integers.
pub fn scatter(a: u32, b: u32) -> f32 {
    let mut bits = a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_mul(0x85eb_ca6b) ^ 0x2545_f491;
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise in 0..1 that tiles, with this many cells across and down.
fn noise(x: f32, y: f32, across: u32, down: u32) -> f32 {
    let (x, y) = (x * across as f32, (y + 1.0) * down as f32);
    let (column, row) = (x as u32, y as u32);
    let ease = |part: f32| part * part * (3.0 - 2.0 * part);
    let corner =
        |right: u32, below: u32| scatter((column + right) % across + down, (row + below) % down + across);
    let along = ease(x - column as f32);
    corner(0, 0).lerp(corner(1, 0), along).lerp(corner(0, 1).lerp(corner(1, 1), along), ease(y - row as f32))
}

/// Red is wood, green is the speckle of stone, blue is broad mottling.
fn texel(x: f32, y: f32) -> [u8; 4] {
    let wander = noise(x, y, 2, 3) * 0.1 + noise(x, y, 5, 9) * 0.022 + noise(x, y, 14, 30) * 0.003;
    let along_grain = y + wander;
    let ring = (along_grain * 30.0 + noise(x, along_grain, 1, 12) * 2.5).fract();
    let late_wood = (ring * ring * ring).min((1.0 - ring) * 6.0);
    let fibre = noise(x, along_grain, 6, 150) * 0.5 + noise(x, along_grain, 18, 380) * 0.5;
    let pore = (noise(x, along_grain, 90, 500) - 0.72).max(0.0);
    let wood = 0.36 + fibre * 0.34 + noise(x, along_grain, 2, 14) * 0.22 - late_wood * 0.27 - pore * 0.9;
    let speckle = noise(x, y, 96, 384) * 0.55 + noise(x, y, 40, 160) * 0.3 + noise(x, y, 12, 48) * 0.15;
    let mottle = noise(x, y, 3, 12) * 0.65 + noise(x, y, 8, 32) * 0.35;
    [wood, speckle, mottle, 1.0].map(|channel| (channel * 255.0) as u8)
}

fn rows(size: UVec2, rows: Range<u32>) -> Vec<[u8; 4]> {
    let row = |y: u32| (0..size.x).map(move |x| texel(x as f32 / size.x as f32, y as f32 / size.y as f32));
    rows.flat_map(row).collect()
}

fn install(mut level: Vec<[u8; 4]>, size: UVec2, images: &mut Assets<Image>) {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let mut image = Image::new_uninit(
        extent,
        TextureDimension::D2,
        TextureFormat::Rgba8Unorm,
        RenderAssetUsages::RENDER_WORLD,
    );
    let mut data = level.concat();
    for halvings in 0..size.x.ilog2() {
        level = halve(&level, (size.x >> halvings) as usize);
        data.extend(level.as_flattened());
        image.texture_descriptor.mip_level_count += 1;
    }
    image.data = Some(data);
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    images.insert(&GRAIN, image).expect("a UUID handle is always valid");
}

fn halve(texels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let average = |corner: usize| {
        let block = [corner, corner + 1, corner + width, corner + width + 1];
        std::array::from_fn(|channel| {
            (block.iter().map(|&at| u16::from(texels[at][channel])).sum::<u16>() / 4) as u8
        })
    };
    (0..texels.len()).step_by(2 * width).flat_map(|row| (row..row + width).step_by(2)).map(average).collect()
}
