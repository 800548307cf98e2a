//! A queue that any thread or browser callback can post to, which wakes the frame loop.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::Waker;

#[derive(Resource, Clone)]
pub struct Mailbox<T> {
    waiting: Arc<Mutex<Vec<T>>>,
    waker: Waker,
}

impl<T> Mailbox<T> {
    pub fn new(waker: Waker) -> Self {
        Self { waiting: default(), waker }
    }

    pub fn post(&self, item: T) {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).push(item);
        self.waker.wake();
    }

    pub fn take_all(&self) -> Vec<T> {
        std::mem::take(&mut self.waiting.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
