//! What arrives from outside the frame loop: files, pasted text, downloads.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::{Download, Navigation, Notice, Pace, Phrase, Waker};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Delivery>().init_resource::<Inbox>().add_systems(PreUpdate, deliver);
}

#[derive(Message, Debug, Clone, PartialEq)]
pub enum Delivery {
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// A link, a position or a record.
    Text(String),
    /// An attempt to fetch this has ended. If it went well, the host has it at hand.
    Fetched(Download),
    /// The system's Back button or gesture.
    Back,
    /// How something that was asked for turned out.
    Notice(Phrase),
}

#[derive(Resource, Clone)]
pub struct Inbox {
    waiting: Arc<Mutex<Vec<Delivery>>>,
    waker: Waker,
}

impl Inbox {
    pub fn post(&self, delivery: Delivery) {
        self.waiting().push(delivery);
        self.waker.wake();
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Delivery>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl FromWorld for Inbox {
    fn from_world(world: &mut World) -> Self {
        Self { waiting: default(), waker: world.resource::<Waker>().clone() }
    }
}

fn deliver(
    inbox: Res<Inbox>,
    mut deliveries: MessageWriter<Delivery>,
    mut notices: MessageWriter<Notice>,
    mut navigation: ResMut<Navigation>,
    mut pace: ResMut<Pace>,
) {
    for delivery in std::mem::take(&mut *inbox.waiting()) {
        pace.keep_drawing();
        match delivery {
            Delivery::Notice(phrase) => _ = notices.write(Notice(phrase)),
            Delivery::Back => navigation.back(),
            other => _ = deliveries.write(other),
        }
    }
}
