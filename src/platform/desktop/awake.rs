//! Keeps the computer awake while a room depends on it: as a club's host, or as its screen for the wall.

use std::sync::mpsc::{self, Sender};

use bevy::prelude::*;

use crate::{
    base::{Host, Hosting, Navigation},
    screens::WALL,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, stay_awake);
}

fn stay_awake(host: Res<Host>, navigation: Res<Navigation>, mut lock: Local<Option<Sender<()>>>) {
    if matches!(host.hosting, Hosting::On { .. }) || navigation.screen() == WALL {
        lock.get_or_insert_with(hold);
    } else {
        *lock = None;
    }
}

/// Until the sender is dropped. It has a thread, since Linux may be slow to answer and Windows ties it to one.
fn hold() -> Sender<()> {
    let (sender, released) = mpsc::channel();
    std::thread::spawn(move || {
        let mut request = keepawake::Builder::default();
        match request
            .display(true)
            .idle(true)
            .app_name("Fanorona")
            .app_reverse_domain("fanorona")
            .reason("A club is playing")
            .create()
        {
            Ok(_lock) => _ = released.recv(),
            Err(error) => warn!("cannot keep the computer awake: {error}"),
        }
    });
    sender
}
