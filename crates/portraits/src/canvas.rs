//! Fills outlines with smooth edges.

use ab_glyph_rasterizer::{Rasterizer, point};

use crate::drawing::{Outline, Paint, Point, SIDE, Transform};

pub struct Canvas {
    side: usize,
    pixels: Vec<[u8; 4]>,
    /// How much of each pixel the clips so far leave open. The last is in force.
    clips: Vec<Vec<u8>>,
}

impl Canvas {
    pub fn new(side: usize) -> Self {
        Self { side, pixels: vec![[0; 4]; side * side], clips: Vec::new() }
    }

    pub fn fill(&mut self, outline: &Outline, place: Transform, paint: &Paint) {
        let place = place.scaled(self.side as f32 / SIDE);
        let back = place.inverse();
        cover(outline, place, self.side, self.clips.last(), &mut |x, y, share| {
            let colour = match paint {
                Paint::Flat(colour) => *colour,
                Paint::Gradient(gradient) => gradient.at(back.apply([x as f32 + 0.5, y as f32 + 0.5])),
            };
            let kept = 1.0 - colour[3] * share * (1.0 / 255.0);
            let pixel = &mut self.pixels[y * self.side + x];
            for channel in 0..4 {
                pixel[channel] = (colour[channel] * share + f32::from(pixel[channel]) * kept + 0.5) as u8;
            }
        });
    }

    pub fn clip(&mut self, outline: &Outline, place: Transform) {
        let place = place.scaled(self.side as f32 / SIDE);
        let mut open = vec![0; self.pixels.len()];
        cover(outline, place, self.side, self.clips.last(), &mut |x, y, share| {
            open[y * self.side + x] = (share * 255.0 + 0.5) as u8;
        });
        self.clips.push(open);
    }

    pub fn unclip(&mut self) {
        self.clips.pop();
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.pixels.into_flattened()
    }
}

/// Visits each pixel that is inside both the outline and the clip, with the share of it that is.
fn cover(
    outline: &Outline,
    place: Transform,
    side: usize,
    clip: Option<&Vec<u8>>,
    visit: &mut dyn FnMut(usize, usize, f32),
) {
    let mut points: Vec<Point> = outline.points.iter().map(|&point| place.apply(point)).collect();
    // The margin keeps rounding errors from carrying an edge out of the rasteriser.
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let along = points.iter().map(|point| point[axis]);
        let first = along.clone().fold(f32::MAX, f32::min).floor() as isize - 1;
        (first, (along.fold(f32::MIN, f32::max) as isize + 3 - first) as usize)
    });
    for [x, y] in &mut points {
        (*x, *y) = (*x - left as f32, *y - top as f32);
    }
    let mut rasteriser = Rasterizer::new(width, height);
    trace(&mut rasteriser, &outline.degrees, &points);

    let (mut column, mut row) = (0, 0);
    rasteriser.for_each_pixel(|_, share| {
        if share > 0.002 {
            // A pixel above or left of the canvas wraps to a huge number, and is left out with the others.
            let (x, y) = (usize::wrapping_add_signed(column, left), usize::wrapping_add_signed(row, top));
            if x < side && y < side {
                let open = clip.map_or(255, |open| open[y * side + x]);
                if open > 0 {
                    visit(x, y, share.min(1.0) * f32::from(open) * (1.0 / 255.0));
                }
            }
        }
        column += 1;
        if column == width {
            (column, row) = (0, row + 1);
        }
    });
}

fn trace(rasteriser: &mut Rasterizer, degrees: &[u8], points: &[Point]) {
    let (mut start, mut pen, mut index) = (points[0], points[0], 0);
    for degree in degrees[1..].iter().map(|&degree| usize::from(degree)) {
        if degree == 0 {
            curve(rasteriser, &[pen, start]);
            index += 1;
            start = points[index];
        } else {
            curve(rasteriser, &points[index..=index + degree]);
            index += degree;
        }
        pen = points[index];
    }
    curve(rasteriser, &[pen, start]);
}

/// The rasteriser's own curves stray by a third of a pixel, which makes a small pupil a diamond.
fn curve(rasteriser: &mut Rasterizer, controls: &[Point]) {
    let bend = |three: &[Point], axis: usize| (three[0][axis] - 2.0 * three[1][axis] + three[2][axis]).abs();
    let bend: f32 = controls.windows(3).map(|three| bend(three, 0) + bend(three, 1)).sum();
    let pieces = 1 + (2.5 * bend.sqrt()) as usize;
    let mut from = controls[0];
    for piece in 1..=pieces {
        let along = piece as f32 / pieces as f32;
        let mut blend = [[0.0; 2]; 4];
        blend[..controls.len()].copy_from_slice(controls);
        for count in (1..controls.len()).rev() {
            for index in 0..count {
                let ([x, y], [next_x, next_y]) = (blend[index], blend[index + 1]);
                blend[index] = [x * (1.0 - along) + next_x * along, y * (1.0 - along) + next_y * along];
            }
        }
        rasteriser.draw_line(point(from[0], from[1]), point(blend[0][0], blend[0][1]));
        from = blend[0];
    }
}
