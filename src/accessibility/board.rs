//! The board as a grid, whose cells say what stands on each point and what it can do.

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_engine::{Point, Step};

use super::spoken;
use crate::{
    base::Locale,
    view::{BoardView, Choices, Lens, Selection},
};

#[derive(SystemParam)]
pub(super) struct Grid<'w> {
    pub view: Res<'w, BoardView>,
    pub selection: Res<'w, Selection>,
    pub locale: Res<'w, Locale>,
    lens: Res<'w, Lens>,
}

impl Grid<'_> {
    /// As they lie on screen, which is also how the arrow keys go.
    pub fn rows(&self) -> Vec<Vec<Point>> {
        let [down, right] = [IVec2::Y, IVec2::X].map(|way| self.lens.board_direction(way));
        let along = |point: &Point, way: IVec2| IVec2::new(point.file().into(), point.rank().into()).dot(way);
        let mut points: Vec<Point> = self.view.variant.points().iter().collect();
        points.sort_by_key(|point| (along(point, down), along(point, right)));
        points.chunk_by(|a, b| along(a, down) == along(b, down)).map(<[_]>::to_vec).collect()
    }

    pub fn rect(&self, point: Point) -> Rect {
        let size = Vec2::new(1.0, self.lens.tilt.cos()) * self.lens.scale * 0.9;
        Rect::from_center_size(self.lens.project_point(point), size)
    }

    pub fn name(&self, point: Point) -> String {
        let (view, locale) = (&self.view, &self.locale);
        let contents = match view.stone_at(point) {
            Some(side) => say!(locale, "side", side = side),
            None => say!(locale, "spoken-empty"),
        };
        let mut parts = vec![point.to_string(), contents];
        parts.extend(view.choices.as_ref().and_then(|choices| self.what_it_does(point, choices)));
        if view.marks.in_danger.contains(&point) || view.marks.at_risk.contains(&point) {
            parts.push(say!(locale, "spoken-in-danger"));
        } else if view.marks.named.contains(&point) || view.marks.to_win.contains(&point) {
            parts.push(say!(locale, "spoken-marked"));
        }
        parts.join(", ")
    }

    fn what_it_does(&self, point: Point, choices: &Choices) -> Option<String> {
        let (selection, locale) = (&self.selection, &self.locale);
        if selection.held == Some(point) {
            return Some(say!(locale, "spoken-in-hand"));
        }
        let steps: Vec<Step> = match selection.choice {
            Some(both) => both.into_iter().filter(|&step| choices.victims(step).contains(&point)).collect(),
            None => selection.options(choices).into_iter().filter(|step| step.to == point).collect(),
        };
        let captures: Vec<String> =
            steps.iter().filter_map(|&step| spoken::capture(step, choices, locale)).collect();
        let own: Vec<Step> = choices.steps().filter(|step| step.from == point).collect();
        Some(match (&captures[..], &own[..]) {
            ([first, second], _) => {
                say!(locale, "spoken-step-both-ways", first = first.as_str(), second = second.as_str())
            }
            ([capture], _) if selection.choice.is_some() => {
                say!(locale, "spoken-choose", capture = capture.as_str())
            }
            ([capture], _) => say!(locale, "spoken-step-takes", capture = capture.as_str()),
            _ if !steps.is_empty() => say!(locale, "spoken-step"),
            (_, []) => return None,
            (_, [step, ..]) if step.is_placement() => say!(locale, "spoken-can-place"),
            _ if own.iter().any(|step| step.capture.is_some()) => say!(locale, "spoken-can-capture"),
            _ => say!(locale, "spoken-can-move"),
        })
    }
}
