//! The opponents' faces, drawn for the size at which they are shown.

use std::{
    collections::BTreeMap,
    f32::consts::{PI, TAU},
};

use bevy_egui::egui::{
    Color32, ColorImage, Id, Mesh, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Ui, emath::Rot2,
    pos2, vec2,
};
use fanorona_engine::Level;
use fanorona_portraits::{Expression, Portrait};

use crate::view::Computer;

/// In the order of the levels, and then the sparring partner.
const DRAWINGS: [&[u8]; 7] = [
    include_bytes!("../../assets/portraits/sokina.bin"),
    include_bytes!("../../assets/portraits/maki.bin"),
    include_bytes!("../../assets/portraits/tanalahy.bin"),
    include_bytes!("../../assets/portraits/hay-hay.bin"),
    include_bytes!("../../assets/portraits/fosa.bin"),
    include_bytes!("../../assets/portraits/voromahery.bin"),
    include_bytes!("../../assets/portraits/sparring.bin"),
];
const PIXEL_STEP: u32 = 16;
const MOST_PIXELS: u32 = 448;
/// A texture not drawn for this many frames is let go.
const FRAMES_KEPT: u64 = 3000;
const GESTURE_SECONDS: f32 = 0.7;

/// By drawing, expression and size, each with the frame in which it was last used.
#[derive(Clone, Default)]
struct Textures(BTreeMap<(usize, usize, u32), (TextureHandle, u64)>);

fn drawing_of(who: Computer) -> usize {
    who.level().map_or(Level::ALL.len(), |level| level as usize)
}

fn texture(ui: &Ui, who: Computer, expression: Expression, width: f32) -> TextureId {
    let (context, frame) = (ui.ctx(), ui.ctx().cumulative_pass_nr());
    let pixels = ((width * context.pixels_per_point()) as u32)
        .next_multiple_of(PIXEL_STEP)
        .clamp(PIXEL_STEP, MOST_PIXELS);
    let mut textures: Textures = context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    let (handle, used) =
        textures.0.entry((drawing_of(who), expression as usize, pixels)).or_insert_with(|| {
            let portrait =
                Portrait::read(DRAWINGS[drawing_of(who)]).expect("the portraits are built in, and tested");
            let image = ColorImage::from_rgba_premultiplied(
                [pixels as usize; 2],
                &portrait.render(expression, pixels),
            );
            (context.load_texture("portrait", image, TextureOptions::LINEAR), frame)
        });
    *used = frame;
    let id = handle.id();
    textures.0.retain(|_, (_, used)| *used + FRAMES_KEPT > frame);
    context.data_mut(|data| data.insert_temp(Id::NULL, textures));
    id
}

fn paint(ui: &Ui, rect: Rect, texture: TextureId, light: f32, turn: f32) {
    let mut mesh = Mesh::with_texture(texture);
    mesh.add_rect_with_uv(
        rect,
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        Color32::from_gray((light * 255.0) as u8),
    );
    mesh.rotate(Rot2::from_angle(turn), rect.center());
    ui.painter().add(mesh);
}

/// `light` goes from 0 for a silhouette to 1.
pub fn portrait(ui: &Ui, rect: Rect, who: Computer, expression: Expression, light: f32) {
    paint(ui, rect, texture(ui, who, expression, rect.width()), light, 0.0);
}

/// It sways while it thinks, and makes a small gesture with each change of mood. Then it is still, so the game can sleep.
pub fn living_portrait(ui: &Ui, rect: Rect, who: Computer, expression: Expression, reduced_motion: bool) {
    let (id, now) = (ui.id().with(drawing_of(who)), ui.ctx().time());
    let frame = ui.ctx().cumulative_pass_nr();
    let last = ui.data(|data| data.get_temp::<(Expression, f64, u64)>(id));
    let since = last
        .filter(|&(was, _, seen)| was == expression && seen + 1 >= frame)
        .map_or(now, |(_, since, _)| since);
    ui.data_mut(|data| data.insert_temp(id, (expression, since, frame)));
    let age = (now - since) as f32;
    if reduced_motion || !ui.is_enabled() || age >= GESTURE_SECONDS && expression != Expression::Thinking {
        return portrait(ui, rect, who, expression, 1.0);
    }
    ui.ctx().request_repaint();
    let part = age / GESTURE_SECONDS;
    let (shown, hop, turn) = match expression {
        Expression::Thinking => (expression, 0.0, 0.07 * (age * 3.0).sin()),
        Expression::Pleased => (expression, (part * TAU).sin().abs() * 0.1 * (1.0 - part * 0.6), 0.0),
        Expression::Dismayed => {
            (expression, -(part * PI).sin() * 0.04, 0.16 * (part * 3.0 * TAU).sin() * (1.0 - part))
        }
        _ => (if (0.6..0.85).contains(&part) { Expression::Blink } else { expression }, 0.0, 0.0),
    };
    let texture = texture(ui, who, shown, rect.width());
    paint(ui, rect.translate(vec2(0.0, -hop * rect.height())), texture, 1.0, turn);
}
