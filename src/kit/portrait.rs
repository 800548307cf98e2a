//! The opponents: a face in a round frame, or a figure seated behind the board.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, TextureId, Ui, emath::Rot2, epaint::Vertex, pos2, vec2};
use fanorona_engine::Level;
use fanorona_portraits::{Expression, Pose};

use super::{
    glow,
    picture::{WHOLE, texture},
};
use crate::view::Computer;

/// In the order of the levels, and then the sparring partner.
static PORTRAITS: [&[u8]; 7] = [
    include_bytes!("../../assets/portraits/sokina.bin"),
    include_bytes!("../../assets/portraits/maki.bin"),
    include_bytes!("../../assets/portraits/tanalahy.bin"),
    include_bytes!("../../assets/portraits/hay-hay.bin"),
    include_bytes!("../../assets/portraits/fosa.bin"),
    include_bytes!("../../assets/portraits/voromahery.bin"),
    include_bytes!("../../assets/portraits/sparring.bin"),
];
const GESTURE_SECONDS: f32 = 0.7;
/// The share of a seated picture's height in which every figure is whole.
const SEATED_HEIGHT: f32 = 0.95;

fn posed(ui: &Ui, who: Computer, pose: Pose, width: f32) -> TextureId {
    texture(ui, PORTRAITS[who.level().map_or(Level::ALL.len(), |level| level as usize)], pose.view(), width)
}

/// It sways while it thinks, and makes a small gesture with each change of mood. Then it is still, so the game can sleep.
struct Gesture {
    expression: Expression,
    /// As a share of its height.
    hop: f32,
    turn: f32,
}

impl Gesture {
    fn now(ui: &Ui, who: Computer, expression: Expression, reduced_motion: bool) -> Self {
        let (id, now, frame) = (ui.id().with(who), ui.ctx().time(), ui.ctx().cumulative_pass_nr());
        let last = ui.data(|data| data.get_temp::<(Expression, f64, u64)>(id));
        let since = last
            .filter(|&(was, _, seen)| was == expression && seen + 1 >= frame)
            .map_or(now, |(_, since, _)| since);
        ui.data_mut(|data| data.insert_temp(id, (expression, since, frame)));
        let (age, still) = ((now - since) as f32, Self { expression, hop: 0.0, turn: 0.0 });
        if reduced_motion || !ui.is_enabled() || age >= GESTURE_SECONDS && expression != Expression::Thinking
        {
            return still;
        }
        ui.ctx().request_repaint();
        let part = age / GESTURE_SECONDS;
        match expression {
            Expression::Thinking => Self { turn: 0.07 * (age * 3.0).sin(), ..still },
            Expression::Pleased => Self { hop: (part * TAU).sin().abs() * 0.1 * (1.0 - part * 0.6), ..still },
            Expression::Dismayed => Self {
                hop: -(part * PI).sin() * 0.04,
                turn: 0.16 * (part * 3.0 * TAU).sin() * (1.0 - part),
                ..still
            },
            _ if (0.6..0.85).contains(&part) => Self { expression: Expression::Blink, ..still },
            _ => still,
        }
    }
}

fn paint_framed(ui: &Ui, rect: Rect, who: Computer, gesture: Gesture, light: f32) {
    let rect = rect.translate(vec2(0.0, -gesture.hop * rect.height()));
    let mut mesh = Mesh::with_texture(posed(ui, who, Pose::Framed(gesture.expression), rect.width()));
    mesh.add_rect_with_uv(rect, WHOLE, Color32::from_gray((light * 255.0) as u8));
    mesh.rotate(Rot2::from_angle(gesture.turn), rect.center());
    ui.painter().add(mesh);
}

/// `light` goes from 0 for a silhouette to 1.
pub fn portrait(ui: &Ui, rect: Rect, who: Computer, expression: Expression, light: f32) {
    paint_framed(ui, rect, who, Gesture { expression, hop: 0.0, turn: 0.0 }, light);
}

pub fn living_portrait(ui: &Ui, rect: Rect, who: Computer, expression: Expression, reduced_motion: bool) {
    paint_framed(ui, rect, who, Gesture::now(ui, who, expression, reduced_motion), 1.0);
}

/// An opponent who sits behind an edge, which hides the rest of it.
pub struct Figure {
    pub who: Computer,
    pub expression: Expression,
    /// What it looks at, from -1 on the left to 1 on the right. Otherwise it looks at the player.
    pub gaze: Option<f32>,
    /// The middle of the edge, and how far that falls for each step to the right.
    pub seat: (Pos2, f32),
    /// The size that it is drawn for. Its `size` may change in every frame, and drawing is slow.
    pub largest: f32,
    pub size: f32,
    pub light: Color32,
}

impl Figure {
    pub fn paint(&self, ui: &Ui, reduced_motion: bool) {
        let gesture = Gesture::now(ui, self.who, self.expression, reduced_motion);
        let pose = match (gesture.expression, self.gaze) {
            (Expression::Calm, Some(gaze)) => {
                Pose::Watching((gaze * f32::from(Pose::WIDEST_GAZE)).round() as i8)
            }
            (expression, _) => Pose::Seated(expression),
        };
        let seconds = if reduced_motion { 0.0 } else { 0.25 };
        let lean =
            ui.ctx().animate_value_with_time(ui.id().with("lean"), self.gaze.unwrap_or(0.0) * 0.05, seconds);
        let ((middle, slope), size) = (self.seat, self.size);
        // Its waist stays behind the edge, so it stretches where a face would hop.
        let height = size * (1.0 + 0.6 * gesture.hop);
        let top = middle.y + slope.abs() * size * 0.3 - height * SEATED_HEIGHT;
        let mut behind = ui.painter().clone();
        behind.shrink_clip_rect(Rect::everything_above(middle.y));
        glow(&behind, middle, vec2(0.55, 0.3) * size, Color32::from_black_alpha(150));
        let mut mesh = Mesh::with_texture(posed(ui, self.who, pose, self.largest));
        for across in [-0.5, 0.5] {
            let edge = middle.y + slope * across * size;
            // The board shades its foot.
            for (y, shade) in [(top, 255), (edge - 0.3 * size, 245), (edge, 130)] {
                let x = middle.x + across * size + (edge - y) * (lean + 0.4 * gesture.turn);
                let uv = pos2(across + 0.5, (y - top) / height);
                mesh.vertices.push(Vertex {
                    pos: pos2(x, y),
                    uv,
                    color: self.light * Color32::from_gray(shade),
                });
            }
        }
        mesh.indices.extend([0, 1, 3, 1, 4, 3, 1, 2, 4, 2, 5, 4]);
        ui.painter().add(mesh);
    }
}
