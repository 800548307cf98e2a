//! The brief fade or slide with which a screen or a page comes in.

use bevy::math::curve::{Curve, EaseFunction};

use crate::base::{Dialog, Screen};

const SECONDS: f32 = 0.2;
const SLIDE: f32 = 40.0;

#[derive(Debug, Clone, Copy, Default)]
pub struct Transition {
    place: Option<(Screen, Option<Dialog>)>,
    seconds_left: f32,
    /// From one page to another: 1 towards the later tabs, and -1 towards the earlier.
    direction: f32,
}

impl Transition {
    /// The first screen is simply there.
    pub(super) fn advance(&mut self, screen: Screen, page: Option<Dialog>, seconds: f32, is_instant: bool) {
        self.seconds_left = if is_instant { 0.0 } else { (self.seconds_left - seconds).max(0.0) };
        let Some(before) = self.place.replace((screen, page)) else { return };
        if before != (screen, page) && !is_instant {
            let tab = |page| Dialog::PAGES.iter().position(|&each| Some(each) == page);
            self.direction =
                tab(before.1).zip(tab(page)).map_or(0.0, |(from, to)| if to > from { 1.0 } else { -1.0 });
            self.seconds_left = SECONDS;
        }
    }

    pub fn is_over(self) -> bool {
        self.seconds_left == 0.0
    }

    /// Never nothing, so that even on a slow device the first frame answers the press.
    pub fn opacity(self) -> f32 {
        0.25 + 0.75 * self.eased()
    }

    pub(super) fn is_between_pages(self) -> bool {
        self.direction != 0.0
    }

    /// How far to the right of its place a page still is.
    pub(super) fn offset(self) -> f32 {
        self.direction * SLIDE * (1.0 - self.eased())
    }

    fn eased(self) -> f32 {
        EaseFunction::QuadraticOut.sample_clamped(1.0 - self.seconds_left / SECONDS)
    }
}
