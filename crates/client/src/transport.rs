//! What a client needs of its platform, and how the platform calls it back.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use crate::Client;

/// Names one connection. No number is used twice, so a late event from an old one does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SocketId(pub u32);

/// None of these may wait, or call the [`Listener`] before it returns.
pub trait Transport: Send {
    /// A steady time.
    fn now(&self) -> Duration;
    fn open(&mut self, socket: SocketId, url: &str);
    fn send(&mut self, socket: SocketId, text: String);
    fn close(&mut self, socket: SocketId);
    /// There is something new to show, and this many games wait for the player's turn.
    fn changed(&mut self, own_turns: usize);
}

#[derive(Clone)]
pub struct SharedClient(Arc<Mutex<Client>>);

impl SharedClient {
    pub fn new<W: Transport + 'static>(transport: impl FnOnce(Listener) -> W) -> Self {
        Self(Arc::new_cyclic(|client| Mutex::new(Client::new(Box::new(transport(Listener(client.clone())))))))
    }

    pub fn lock(&self) -> MutexGuard<'_, Client> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The transport's way back to its client.
#[derive(Clone)]
pub struct Listener(Weak<Mutex<Client>>);

impl Listener {
    /// How often [`tick`](Self::tick) is due, once a socket has been asked for. A late one only delays things.
    pub const TICK: Duration = Duration::from_millis(500);

    fn with_client(&self, call: impl FnOnce(&mut Client)) {
        if let Some(client) = self.0.upgrade().map(SharedClient) {
            call(&mut client.lock());
        }
    }

    pub fn opened(&self, socket: SocketId) {
        self.with_client(|client| client.opened(socket));
    }

    pub fn received(&self, socket: SocketId, text: &str) {
        self.with_client(|client| client.received(socket, text));
    }

    /// Also for one that never opened. A browser does not tell why.
    pub fn closed(&self, socket: SocketId, error: Option<String>) {
        self.with_client(|client| client.closed(socket, error));
    }

    pub fn tick(&self) {
        self.with_client(Client::advance);
    }

    /// The device has woken, or has a network again.
    pub fn woke(&self) {
        self.with_client(Client::retry_now);
    }
}
