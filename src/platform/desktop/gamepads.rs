//! Wakes the game's loop for a gamepad, which the window's events do not include.

use std::{thread, time::Duration};

use gilrs::Gilrs;

use crate::base::Waker;

/// On some systems each reader polls the pads by itself, so Bevy's may have the event a little later than this one.
const OTHER_READERS_DELAY: Duration = Duration::from_millis(20);

pub(super) fn watch(waker: Waker) {
    thread::spawn(move || {
        // Bevy's own reader fails in the same way, and logs why.
        let Ok(mut pads) = Gilrs::new() else { return };
        loop {
            if pads.next_event_blocking(None).is_some() {
                waker.wake();
                thread::sleep(OTHER_READERS_DELAY);
                while pads.next_event().is_some() {}
                waker.wake();
            } else {
                // A failure that lasts must not spin.
                thread::sleep(OTHER_READERS_DELAY);
            }
        }
    });
}
