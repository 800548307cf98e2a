//! The land that the road climbs: rice terraces by day at its foot, bare hills at dawn, and the palace against the night.
//!
//! Places in it are shares of the road's area, from its top left corner. The land runs on to the window's edges.

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::kit::{self, theme::rgb};

/// In points, between the corners of a crest.
const STEP: f32 = 10.0;
const SUN: Vec2 = vec2(0.17, 0.2);

struct Ridge {
    height: f32,
    roughness: f32,
    /// Where it rises to carry a landmark or the road, how wide that is, and by how much.
    summit: [f32; 3],
    /// At its crest and at its foot, which is this far down.
    colours: [u32; 2],
    foot: f32,
    /// The colour and the number of the trees on it, to each width of the road's area.
    trees: (u32, f32),
    terraces: u8,
}

const BARE: Ridge = Ridge {
    height: 0.0,
    roughness: 0.0,
    summit: [0.0, 1.0, 0.0],
    colours: [0; 2],
    foot: 0.0,
    trees: (0, 0.0),
    terraces: 0,
};

/// Furthest first.
const RIDGES: [Ridge; 7] = [
    Ridge { height: 0.26, roughness: 0.035, colours: [0xa8789a, 0xe8a48c], foot: 0.5, ..BARE },
    Ridge { height: 0.32, roughness: 0.03, colours: [0x7c5c8c, 0xc08c90], foot: 0.55, ..BARE },
    Ridge {
        height: 0.37,
        roughness: 0.012,
        summit: [0.76, 0.42, 0.17],
        colours: [0x4c3c66, 0x9a7488],
        foot: 0.62,
        trees: (0x2e2a48, 26.0),
        ..BARE
    },
    Ridge {
        height: 0.5,
        roughness: 0.02,
        summit: [0.12, 0.3, 0.07],
        colours: [0x8a6a68, 0xb8906c],
        foot: 0.72,
        trees: (0x4a4a48, 16.0),
        ..BARE
    },
    Ridge {
        height: 0.58,
        roughness: 0.012,
        summit: [0.9, 0.3, 0.06],
        colours: [0x9a8450, 0x7c8848],
        foot: 0.82,
        trees: (0x46582e, 14.0),
        ..BARE
    },
    Ridge {
        height: 0.72,
        roughness: 0.016,
        summit: [0.14, 0.3, 0.03],
        colours: [0x4c7a38, 0x76a040],
        foot: 1.0,
        trees: (0x2c5428, 16.0),
        terraces: 4,
    },
    Ridge { height: 0.92, roughness: 0.02, colours: [0x5c9238, 0x3c6a2a], foot: 3.0, terraces: 3, ..BARE },
];

impl Ridge {
    fn crest(&self, across: f32) -> f32 {
        let (seed, [middle, width, rise]) = (self.height * 53.0, self.summit);
        let waves = (across * 5.1 + seed).sin()
            + 0.45 * (across * 12.3 + seed * 1.7).sin()
            + 0.14 * (across * 31.0 + seed).sin();
        self.height + waves * self.roughness - rise / (1.0 + ((across - middle) / width * 1.6).powi(4))
    }
}

struct Land<'a> {
    ui: &'a Ui,
    window: Rect,
    area: Rect,
    random: Xoshiro256PlusPlus,
}

pub(super) fn paint(ui: &Ui, window: Rect, area: Rect) {
    let mut land = Land { ui, window, area, random: Xoshiro256PlusPlus::seed_from_u64(3) };
    land.paint_sky();
    for ridge in &RIDGES {
        land.paint_ridge(ridge);
    }
}

impl Land<'_> {
    fn y(&self, share: f32) -> f32 {
        self.area.top() + share * self.area.height()
    }

    fn across(&self, x: f32) -> f32 {
        (x - self.area.left()) / self.area.width()
    }

    /// From one edge of the window to the other.
    fn line(&self, share: impl Fn(f32) -> f32) -> Vec<Pos2> {
        let xs =
            (0..=(self.window.width() / STEP) as u32 + 1).map(|step| self.window.left() + step as f32 * STEP);
        xs.map(|x| pos2(x, self.y(share(self.across(x))))).collect()
    }

    fn fill_between(&self, above: &[Pos2], below: &[Pos2], [top, bottom]: [Color32; 2]) {
        let mut mesh = Mesh::default();
        for (index, (above, below)) in (0..).zip(above.iter().zip(below)) {
            mesh.colored_vertex(*above, top);
            mesh.colored_vertex(*below, bottom);
            if index > 0 {
                mesh.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| 2 * (index - 1) + corner));
            }
        }
        self.ui.painter().add(mesh);
    }

    fn paint_sky(&mut self) {
        let (ui, window, unit) = (self.ui, self.window, self.area.height());
        let (dusk, horizon) = (self.y(0.06), self.y(0.36));
        kit::gradient(ui, window.with_max_y(dusk), [rgb(0x1c1a48), rgb(0x6c4a80)]);
        kit::gradient(ui, window.with_min_y(dusk).with_max_y(horizon), [rgb(0x6c4a80), rgb(0xffb474)]);
        for _ in 0..70 {
            let (star, size) =
                (vec2(self.random.random(), self.random.random()), self.random.random_range(0.5..1.3));
            let centre = window.min + star * vec2(window.width(), dusk - window.top());
            ui.painter().circle_filled(
                centre,
                size,
                Color32::WHITE.gamma_multiply(0.8 * (1.0 - star.y) * star.x.sqrt()),
            );
        }
        let sun = self.area.lerp_inside(SUN);
        kit::glow(ui.painter(), sun, vec2(0.6, 0.3) * unit, rgb(0xffd090).gamma_multiply(0.8));
        ui.painter().circle_filled(sun, 0.055 * unit, rgb(0xfff2c8));
        for _ in 0..9 {
            let centre = pos2(
                self.random.random_range(window.left()..window.right()),
                self.area.top() + self.random.random_range(0.02..0.2) * unit,
            );
            let radii =
                vec2(self.random.random_range(0.14..0.3), self.random.random_range(0.012..0.024)) * unit;
            kit::glow(ui.painter(), centre, radii, rgb(0xffc8b0).gamma_multiply(0.6));
        }
    }

    fn paint_ridge(&mut self, ridge: &Ridge) {
        let (crest, colours) = (self.line(|across| ridge.crest(across)), ridge.colours.map(rgb));
        self.fill_between(&crest, &self.line(|_| ridge.foot), colours);
        self.paint_spurs(ridge);
        for step in 0..ridge.terraces {
            self.paint_terrace(ridge, step);
        }
        // The light on its edge also smooths it.
        self.ui
            .painter()
            .add(Shape::line(crest, Stroke::new(1.6, colours[0].lerp_to_gamma(rgb(0xffd8a0), 0.3))));
        self.paint_trees(ridge);
    }

    /// Gullies on the side away from the sun.
    fn paint_spurs(&mut self, ridge: &Ridge) {
        let depth = (ridge.foot - ridge.height).min(0.2);
        let mut across = self.across(self.window.left());
        while ridge.terraces == 0 && across < self.across(self.window.right()) {
            let at = |aside: f32, down: f32| {
                self.area.lerp_inside(vec2(across + aside, ridge.crest(across + aside) + down))
            };
            let mut mesh = Mesh::default();
            mesh.colored_vertex(at(0.0, 0.002), rgb(0x201838).gamma_multiply(0.26));
            mesh.colored_vertex(at(0.075, 0.012), Color32::TRANSPARENT);
            mesh.colored_vertex(at(-0.035, depth * 0.7), Color32::TRANSPARENT);
            mesh.add_triangle(0, 1, 2);
            self.ui.painter().add(mesh);
            across += self.random.random_range(0.06..0.17);
        }
    }

    /// A step of rice fields. Some are flooded, and hold the sky.
    fn paint_terrace(&mut self, ridge: &Ridge, step: u8) {
        let edge = |step: f32| {
            move |across: f32| {
                ridge.crest(across - step * 0.02)
                    + 0.03
                    + step * 0.042
                    + 0.006 * (across * 9.0 + step * 2.0).sin()
            }
        };
        let (above, below) = (self.line(edge(step.into())), self.line(edge(f32::from(step) + 0.86)));
        let mut first = 0;
        while first + 1 < above.len() {
            let last = (first + self.random.random_range(6..20)).min(above.len() - 1);
            let field = [
                [0x8cb848, 0x74a83c],
                [0xa8c450, 0x8cb444],
                [0x6ca440, 0x5c9438],
                [0xc4b8a8, 0x8ca8a0],
                [0x98c04c, 0x7cac40],
            ];
            let colours = field[self.random.random_range(0..field.len())].map(rgb);
            self.fill_between(&above[first..=last], &below[first..=last], colours);
            self.ui.painter().line_segment([above[first], below[first]], (1.5, rgb(0x487430)));
            first = last;
        }
        self.ui.painter().add(Shape::line(above, Stroke::new(1.5, rgb(0x487430))));
        self.ui.painter().add(Shape::line(below, Stroke::new(2.5, rgb(0x3c6028))));
    }

    fn paint_trees(&mut self, ridge: &Ridge) {
        let (colour, painter) = (rgb(ridge.trees.0), self.ui.painter());
        let span = self.across(self.window.left())..self.across(self.window.right());
        for _ in 0..(ridge.trees.1 * (span.end - span.start)) as u32 {
            let across = self.random.random_range(span.clone());
            let down = self.random.random_range(0.004..if ridge.terraces > 0 { 0.026 } else { 0.07 });
            let foot = self.area.lerp_inside(vec2(across, ridge.crest(across) + down));
            let size = self.area.size().min_elem() * ridge.height * self.random.random_range(0.016..0.028);
            painter.line_segment(
                [foot, foot - vec2(0.0, size * 1.4)],
                (size * 0.25, colour.lerp_to_gamma(Color32::BLACK, 0.3)),
            );
            for (offset, radius, light) in [
                (vec2(-0.6, 1.3), 0.7, 0.0),
                (vec2(0.6, 1.3), 0.7, 0.0),
                (vec2(0.0, 1.8), 0.85, 0.04),
                (vec2(0.3, 2.0), 0.5, 0.14),
            ] {
                painter.circle_filled(
                    foot - offset * size,
                    radius * size,
                    colour.lerp_to_gamma(rgb(0xffd8a0), light),
                );
            }
        }
    }
}
