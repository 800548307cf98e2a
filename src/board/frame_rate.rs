//! Notices a device that cannot draw the 3D view smoothly.

use std::time::Duration;

use bevy::prelude::*;

use super::Choreography;
use crate::{base::Pace, view::Lens};

/// Longer than at the 30 frames a second to which a phone drops to save its battery.
const SLOW_FRAME: Duration = Duration::from_millis(45);
const FRAMES_JUDGED: u32 = 30;

/// It is found again in each run, since the same saves may be opened on another device.
#[derive(Resource, Debug, Default)]
pub struct FrameRate {
    is_slow: bool,
    frames: u32,
    slow_frames: u32,
    was_moving: bool,
}

impl FrameRate {
    pub fn is_slow(&self) -> bool {
        self.is_slow
    }
}

pub(super) fn judge_frames(
    mut rate: ResMut<FrameRate>,
    choreography: Res<Choreography>,
    lens: Res<Lens>,
    pace: Res<Pace>,
    time: Res<Time<Real>>,
) {
    // Only between two frames of an animation is the time all spent drawing.
    let is_moving = !choreography.is_idle() && !lens.is_flat() && pace.has_shown_a_picture();
    if std::mem::replace(&mut rate.was_moving, is_moving) && is_moving {
        rate.frames += 1;
        rate.slow_frames += u32::from(time.delta() > SLOW_FRAME);
    } else if rate.frames >= FRAMES_JUDGED {
        rate.is_slow |= 3 * rate.slow_frames > 2 * rate.frames;
        (rate.frames, rate.slow_frames) = (0, 0);
    }
}
