//! Paints the interface's shapes and fonts into an image, with no graphics card.

use bevy::platform::collections::HashMap;
use bevy_egui::egui::{
    Color32, ColorImage, Context, ImageData, Pos2, RawInput, Rect, TextureId, Ui, Vec2,
    epaint::{ImageDelta, Primitive, Vertex},
};

pub struct Offscreen {
    context: Context,
    textures: HashMap<TextureId, ColorImage>,
}

impl Offscreen {
    /// With the fonts that are on screen.
    pub fn like(screen: &Context) -> Self {
        let context = Context::default();
        context.set_fonts(screen.fonts(|fonts| fonts.definitions().clone()));
        Self { context, textures: HashMap::new() }
    }

    /// `paint` is given a rectangle of this `size` in points, each of which is `scale` pixels.
    pub fn render(&mut self, size: Vec2, scale: f32, paint: impl Fn(&Ui, Rect)) -> ColorImage {
        let rect = Rect::from_min_size(Pos2::ZERO, size);
        let mut input = RawInput { screen_rect: Some(rect), ..RawInput::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
        let mut output = self.context.run_ui(input, |ui| paint(ui, rect));
        for (id, deltas) in output.textures_delta.set.drain() {
            for delta in deltas {
                self.update_texture(id, &delta);
            }
        }
        output.textures_delta.clear();
        let mut image =
            ColorImage::filled([size.x, size.y].map(|side| (side * scale) as usize), Color32::BLACK);
        for clipped in self.context.tessellate(output.shapes, scale) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            for corners in mesh.indices.chunks_exact(3) {
                let vertex = |corner: usize| mesh.vertices[corners[corner] as usize];
                let triangle =
                    [0, 1, 2].map(|corner| Vertex { pos: vertex(corner).pos * scale, ..vertex(corner) });
                fill(&mut image, triangle, &self.textures[&mesh.texture_id]);
            }
        }
        image
    }

    fn update_texture(&mut self, id: TextureId, delta: &ImageDelta) {
        let ImageData::Color(patch) = &delta.image;
        match (delta.pos, self.textures.get_mut(&id)) {
            (Some([left, top]), Some(texture)) => {
                for (row, pixels) in patch.pixels.chunks(patch.width()).enumerate() {
                    let start = (top + row) * texture.width() + left;
                    texture.pixels[start..start + pixels.len()].copy_from_slice(pixels);
                }
            }
            _ => _ = self.textures.insert(id, (**patch).clone()),
        }
    }
}

/// Covers the pixels whose centres are inside. One on an edge goes to only one of the triangles that share it.
fn fill(image: &mut ColorImage, mut triangle: [Vertex; 3], texture: &ColorImage) {
    triangle.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    let [top, middle, bottom] = triangle;
    let cross = |a: Vec2, b: Vec2| a.x * b.y - a.y * b.x;
    let (to_middle, to_bottom) = (middle.pos - top.pos, bottom.pos - top.pos);
    let area = cross(to_middle, to_bottom);
    let first_pixel = |edge: f32, limit: usize| ((edge - 0.5).ceil() as usize).min(limit);
    let is_plain = triangle.iter().all(|vertex| (vertex.color, vertex.uv) == (top.color, top.uv));
    let shade = |at: Pos2| {
        let (second, third) = (cross(at - top.pos, to_bottom) / area, cross(to_middle, at - top.pos) / area);
        let mix = |[a, b, c]: [f32; 3]| a + (b - a) * second + (c - a) * third;
        let uv = Pos2::new(mix(triangle.map(|vertex| vertex.uv.x)), mix(triangle.map(|vertex| vertex.uv.y)));
        let texel = sample(texture, uv);
        let [r, g, b, a] = [0, 1, 2, 3].map(|channel| {
            (mix(triangle.map(|vertex| f32::from(vertex.color[channel]))) * f32::from(texel[channel]) / 255.0)
                .round() as u8
        });
        Color32::from_rgba_premultiplied(r, g, b, a)
    };
    let [width, height] = image.size;
    for row in first_pixel(top.pos.y, height)..first_pixel(bottom.pos.y, height) {
        let y = row as f32 + 0.5;
        let across = |a: Pos2, b: Pos2| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        let short =
            if y < middle.pos.y { across(top.pos, middle.pos) } else { across(middle.pos, bottom.pos) };
        let long = across(top.pos, bottom.pos);
        let columns = first_pixel(short.min(long), width)..first_pixel(short.max(long), width);
        let pixels = &mut image.pixels[row * width..][columns.clone()];
        if is_plain && top.color.is_opaque() {
            pixels.fill(top.color);
            continue;
        }
        for (pixel, column) in pixels.iter_mut().zip(columns) {
            *pixel = pixel.blend(if is_plain { top.color } else { shade(Pos2::new(column as f32 + 0.5, y)) });
        }
    }
}

/// Letters and portraits are drawn for the size at which they are shown, so the nearest texel will do.
fn sample(texture: &ColorImage, uv: Pos2) -> Color32 {
    let [x, y] =
        [0, 1].map(|axis| ((uv[axis] * texture.size[axis] as f32) as usize).min(texture.size[axis] - 1));
    texture[(x, y)]
}
