//! What a picture is made of. It is the square from 0 to [`SIDE`].

pub const SIDE: f32 = 200.0;

pub type Point = [f32; 2];

/// The six numbers of SVG's `matrix()`.
#[derive(Clone, Copy, Debug)]
pub struct Transform(pub [f32; 6]);

impl Transform {
    pub fn apply(self, [x, y]: Point) -> Point {
        let [a, b, c, d, e, f] = self.0;
        [a * x + c * y + e, b * x + d * y + f]
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self(self.0.map(|number| number * scale))
    }

    pub fn inverse(self) -> Self {
        let [a, b, c, d, e, f] = self.0;
        Self([d, -b, -c, a, c * f - d * e, b * e - a * f]).scaled(1.0 / (a * d - b * c))
    }
}

/// Closed contours.
#[derive(Clone, Debug)]
pub struct Outline {
    /// 0 starts a contour at the next point. 1 to 3 is a Bézier curve through so many more points.
    pub degrees: Vec<u8>,
    pub points: Vec<Point>,
}

/// Premultiplied sRGB and alpha, from 0 to 255.
pub type Colour = [f32; 4];

#[derive(Clone, Debug)]
pub enum Paint {
    Flat(Colour),
    Gradient(Gradient),
}

#[derive(Clone, Debug)]
pub struct Gradient {
    pub radial: bool,
    pub colours: [Colour; 2],
    /// Where the first colour starts to give way, from 0 to 1.
    pub start: f32,
    /// From the outline's coordinates to those in which the second colour is reached at an x, or a radius, of 1.
    pub space: Transform,
}

impl Gradient {
    pub fn at(&self, point: Point) -> Colour {
        let [x, y] = self.space.apply(point);
        let along = if self.radial { (x * x + y * y).sqrt() } else { x };
        let share = ((along - self.start) / (1.0 - self.start)).clamp(0.0, 1.0);
        let [from, to] = &self.colours;
        let mix = |channel: usize| from[channel] + (to[channel] - from[channel]) * share;
        [mix(0), mix(1), mix(2), mix(3)]
    }
}

#[derive(Clone, Copy, Debug)]
pub enum DrawCommand {
    Fill {
        outline: usize,
        place: Transform,
        paint: usize,
    },
    /// Keeps what follows inside the outline, until the matching `Unclip`.
    Clip {
        outline: usize,
        place: Transform,
    },
    Unclip,
}
