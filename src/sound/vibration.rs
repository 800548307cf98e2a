//! What a phone or a gamepad lets the hand feel: captures, and a clock that is running out.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use super::cues::low_clock;
use crate::{
    base::{Device, Host, PlatformRequest, Settings},
    view::{BoardView, Cue},
};

const CAPTURE: Duration = Duration::from_millis(18);
/// More for each earlier link and each further stone, up to a limit.
const GROWTH: Duration = Duration::from_millis(7);
const MOST_GROWTH: usize = 8;
const LOW_TIME: Duration = Duration::from_millis(220);
/// A gamepad's motors are slower to start than a phone's.
const SPIN_UP: Duration = Duration::from_millis(60);

pub(super) fn vibrate(
    mut cues: MessageReader<Cue>,
    view: Res<BoardView>,
    settings: Res<Settings>,
    host: Res<Host>,
    device: Res<Device>,
    gamepads: Query<Entity, With<Gamepad>>,
    mut platform: MessageWriter<PlatformRequest>,
    mut rumbles: MessageWriter<GamepadRumbleRequest>,
    mut was_low: Local<bool>,
) {
    let is_low = low_clock(&view).is_some();
    let has_become_low = !std::mem::replace(&mut *was_low, is_low) && is_low;
    let most_growth = if settings.motion_is_reduced(&host) { 0 } else { MOST_GROWTH };
    let captures = cues.read().filter_map(|cue| match cue {
        Cue::Capture { link, stones, .. } => {
            Some(CAPTURE + GROWTH * (link + stones - 1).min(most_growth) as u32)
        }
        _ => None,
    });
    let warning = if has_become_low { LOW_TIME } else { Duration::ZERO };
    let longest = captures.fold(warning, Duration::max);
    if longest.is_zero() || !settings.vibration {
        return;
    }
    if *device == Device::Gamepad {
        let strength = longest.div_duration_f32(CAPTURE + GROWTH * MOST_GROWTH as u32).min(1.0);
        let intensity = GamepadRumbleIntensity { strong_motor: strength * strength, weak_motor: strength };
        let rumble = |gamepad| GamepadRumbleRequest::Add { duration: longest + SPIN_UP, intensity, gamepad };
        rumbles.write_batch(gamepads.iter().map(rumble));
        platform.write(PlatformRequest::Rumble(longest + SPIN_UP, strength));
    } else if host.can_vibrate {
        platform.write(PlatformRequest::Vibrate(longest));
    }
}
