//! What waits to be written to one socket. Sending never waits, so a slow reader holds up nobody else.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use axum::extract::ws::Utf8Bytes;
use fanorona_protocol::{Reply, RequestId};
use tokio::sync::mpsc::{self, Receiver, Sender};

#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

struct Shared {
    queue: Sender<Utf8Bytes>,
    is_greeted: AtomicBool,
    has_overflowed: AtomicBool,
}

impl Outbox {
    pub fn new(size: usize) -> (Outbox, Receiver<Utf8Bytes>) {
        let (queue, queued) = mpsc::channel(size);
        (Outbox(Arc::new(Shared { queue, is_greeted: false.into(), has_overflowed: false.into() })), queued)
    }

    pub fn send(&self, reply: &Reply) {
        Self::send_to([self], reply);
    }

    pub fn answer(&self, reply: &Reply, id: Option<&RequestId>) {
        self.push(reply.to_json_with(id).into());
    }

    /// All share one copy of the text.
    pub fn send_to<'a>(outboxes: impl IntoIterator<Item = &'a Outbox>, reply: &Reply) {
        let text = Utf8Bytes::from(reply.to_json());
        for outbox in outboxes {
            outbox.push(text.clone());
        }
    }

    fn push(&self, text: Utf8Bytes) {
        // Nothing may follow a gap.
        if !self.has_overflowed() && self.0.queue.try_send(text).is_err() {
            self.0.has_overflowed.store(true, Relaxed);
        }
    }

    pub fn has_overflowed(&self) -> bool {
        self.0.has_overflowed.load(Relaxed)
    }

    pub fn greet(&self) {
        self.0.is_greeted.store(true, Relaxed);
    }

    /// Whether the client has said hello, and so knows of messages that it did not ask for.
    pub fn is_greeted(&self) -> bool {
        self.0.is_greeted.load(Relaxed)
    }
}

impl PartialEq for Outbox {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
