//! Moving the focus with four directions, as a player looking at the screen would.

use std::collections::HashMap;

use bevy_egui::egui::Vec2;
use fanorona::kit::{Control, Controls};

use super::Rig;

const DIRECTIONS: [Vec2; 4] = [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT];

impl Rig {
    /// `step` is given an index: up, down, left or right. From each control the likeliest way is tried first, and
    /// then the others in turn, which in the end leads everywhere that can be reached.
    pub fn steer_to(
        &mut self,
        is_wanted: impl Fn(&Control) -> bool,
        step: impl Fn(&mut Self, usize),
    ) -> bool {
        let mut visits = HashMap::new();
        for _ in 0..600 {
            let controls = self.get::<Controls>();
            let (Some(from), Some(to)) = (&controls.focused, controls.all.iter().find(|to| is_wanted(to)))
            else {
                return false;
            };
            if from.id == to.id {
                return true;
            }
            let (mut order, towards) = ([0, 1, 2, 3], to.rect.center() - from.rect.center());
            order.sort_by_key(|&index| -DIRECTIONS[index].dot(towards) as i32);
            let visit = visits.entry(from.id).and_modify(|count| *count += 1).or_insert(0);
            step(self, order[*visit % 4]);
        }
        false
    }
}
