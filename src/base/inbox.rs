//! What arrives from outside the frame loop: files, pasted text, downloads.

use bevy::prelude::*;

use super::{Download, Mailbox, Navigation, NodeAction, Notice, Pace, Phrase, Waker};

pub(super) fn plugin(app: &mut App) {
    let inbox = Inbox::new(app.world().resource::<Waker>().clone());
    app.add_message::<Delivery>().insert_resource(inbox).add_systems(PreUpdate, deliver);
}

#[derive(Message, Debug, Clone, PartialEq)]
pub enum Delivery {
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// A link, a position or a record.
    Text(String),
    /// An attempt to fetch this has ended. If it went well, the host now has it.
    Fetched(Download),
    /// For the node with this id.
    Node(u32, NodeAction),
    /// The system's Back button or gesture.
    Back,
    /// How something that was asked for turned out.
    Notice(Phrase),
}

pub type Inbox = Mailbox<Delivery>;

fn deliver(
    inbox: Res<Inbox>,
    mut deliveries: MessageWriter<Delivery>,
    mut notices: MessageWriter<Notice>,
    mut navigation: ResMut<Navigation>,
    mut pace: ResMut<Pace>,
) {
    for delivery in inbox.take_all() {
        pace.keep_drawing();
        match delivery {
            Delivery::Notice(phrase) => _ = notices.write(Notice(phrase)),
            Delivery::Back => navigation.back(),
            other => _ = deliveries.write(other),
        }
    }
}
