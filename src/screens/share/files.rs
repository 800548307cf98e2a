//! Makes the picture and the animation, a little in each frame, so that each is ready when its button is pressed.
//! A browser opens its share sheet only just after a press.

use bevy_egui::egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};

use super::artwork::{Artwork, Moment, SIZE};
use crate::kit::Offscreen;

const PICTURE_SCALE: f32 = 2.0;
/// From 1 to 30. A higher one chooses a frame's colours from fewer of its pixels.
const QUANTISING_SPEED: i32 = 4;
const IN_MEMORY: &str = "an image of this size can be written to memory";

pub(super) struct File {
    pub bytes: Vec<u8>,
    pub preview: TextureHandle,
}

pub(super) struct Files {
    pub picture: Option<File>,
    pub animation: Option<File>,
    artwork: Artwork,
    offscreen: Offscreen,
    moments: Vec<Moment>,
    frames: Vec<gif::Frame<'static>>,
    last_frame: Option<ColorImage>,
}

impl Files {
    pub fn new(artwork: Artwork, screen: &Context) -> Self {
        let moments = artwork.chain.as_ref().map(|chain| chain.moments()).unwrap_or_default();
        let offscreen = Offscreen::like(screen);
        Self {
            picture: None,
            animation: None,
            artwork,
            offscreen,
            moments,
            frames: Vec::new(),
            last_frame: None,
        }
    }

    /// From 0 to 1. `None` if the game has no capture to show.
    pub fn animation_progress(&self) -> Option<f32> {
        (!self.moments.is_empty()).then(|| self.frames.len() as f32 / self.moments.len() as f32)
    }

    pub fn is_done(&self) -> bool {
        self.picture.is_some() && self.frames.len() == self.moments.len()
    }

    /// Makes the picture, or the animation's next frame.
    pub fn advance(&mut self, screen: &Context) {
        let (artwork, offscreen) = (&self.artwork, &mut self.offscreen);
        let preview = |image: ColorImage| screen.load_texture("preview", image, TextureOptions::LINEAR);
        if self.picture.is_none() {
            let mut render = |scale| offscreen.render(SIZE, scale, |ui, rect| artwork.paint_result(ui, rect));
            self.picture = Some(File { bytes: png(&render(PICTURE_SCALE)), preview: preview(render(1.0)) });
        } else if let Some((chain, &moment)) = artwork.chain.as_ref().zip(self.moments.get(self.frames.len()))
        {
            let image = offscreen.render(SIZE, 1.0, |ui, rect| artwork.paint_chain(ui, rect, chain, moment));
            self.frames
                .push(gif::Frame { delay: moment.centiseconds, ..changes(self.last_frame.as_ref(), &image) });
            if self.frames.len() == self.moments.len() {
                self.animation = Some(File { bytes: gif(&self.frames), preview: preview(image) });
            } else {
                self.last_frame = Some(image);
            }
        }
    }
}

fn png(image: &ColorImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> = image.pixels.iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).expect(IN_MEMORY);
    bytes
}

/// The least rectangle that holds all that differs from the frame before, with the rest of it transparent.
fn changes(before: Option<&ColorImage>, image: &ColorImage) -> gif::Frame<'static> {
    let is_changed = |at: (usize, usize)| before.is_none_or(|before| before[at] != image[at]);
    let span = |length: usize, has_change: &dyn Fn(usize) -> bool| {
        (0..length).find(|&at| has_change(at)).unwrap_or(0)
            ..(0..length).rfind(|&at| has_change(at)).unwrap_or(0) + 1
    };
    let rows = span(image.height(), &|y| (0..image.width()).any(|x| is_changed((x, y))));
    let columns = span(image.width(), &|x| rows.clone().any(|y| is_changed((x, y))));
    let places = rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y)));
    let mut pixels: Vec<u8> = places
        .flat_map(|at| if is_changed(at) { image[at] } else { Color32::TRANSPARENT }.to_array())
        .collect();
    let frame =
        gif::Frame::from_rgba_speed(columns.len() as u16, rows.len() as u16, &mut pixels, QUANTISING_SPEED);
    gif::Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        dispose: gif::DisposalMethod::Keep,
        ..frame
    }
}

fn gif(frames: &[gif::Frame]) -> Vec<u8> {
    let write = || {
        let mut encoder = gif::Encoder::new(Vec::new(), SIZE.x as u16, SIZE.y as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        for frame in frames {
            encoder.write_frame(frame)?;
        }
        encoder.into_inner()
    };
    write().expect(IN_MEMORY)
}
