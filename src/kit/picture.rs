//! Compiled pictures as textures, each drawn for the size at which it is shown.

use std::collections::BTreeMap;

use bevy_egui::egui::{
    Color32, ColorImage, Id, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Ui, pos2,
};
use fanorona_portraits::Picture;

use crate::base::Place;

/// All of a texture.
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
const PIXEL_STEP: u32 = 16;
const MOST_PIXELS: u32 = 512;
/// A texture not drawn for this many frames is let go.
const FRAMES_KEPT: u64 = 1500;

/// By the picture's address, its view and its size, each with the frame in which it was last used.
#[derive(Clone, Default)]
struct Textures(BTreeMap<(usize, usize, u32), (TextureHandle, u64)>);

pub(super) fn texture(ui: &Ui, picture: &'static [u8], view: usize, width: f32) -> TextureId {
    let (context, frame) = (ui.ctx(), ui.ctx().cumulative_pass_nr());
    let pixels = ((width * context.pixels_per_point()) as u32)
        .next_multiple_of(PIXEL_STEP)
        .clamp(PIXEL_STEP, MOST_PIXELS);
    let mut textures: Textures = context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    let (handle, used) = textures.0.entry((picture.as_ptr().addr(), view, pixels)).or_insert_with(|| {
        let picture = Picture::read(picture).expect("the pictures are built in, and tested");
        let image = ColorImage::from_rgba_premultiplied([pixels as usize; 2], &picture.render(view, pixels));
        (context.load_texture("picture", image, TextureOptions::LINEAR), frame)
    });
    *used = frame;
    let id = handle.id();
    textures.0.retain(|_, (_, used)| *used + FRAMES_KEPT > frame);
    context.data_mut(|data| data.insert_temp(Id::NULL, textures));
    id
}

/// A place from outside, standing near the foot of a square.
pub fn landmark(ui: &Ui, square: Rect, place: Place, tint: Color32) {
    ui.painter().image(texture(ui, place.landmark(), 0, square.width()), square, WHOLE, tint);
}
