//! One queue for all long computations, the same on every platform.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;
use fanorona_worker::{Reply, Task};

use crate::base::{Pace, Waker};

/// Names one job, so that a stale reply is never mistaken for a fresh one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket(pub u32);

#[derive(Message, Debug, Clone)]
pub struct Answer {
    pub ticket: Ticket,
    pub reply: Reply,
}

/// Where a running job leaves its replies, and then `None` when it is done.
#[derive(Clone)]
pub struct Outbox {
    replies: Arc<Mutex<Vec<(Ticket, Option<Reply>)>>>,
    waker: Waker,
}

impl Outbox {
    pub fn post(&self, ticket: Ticket, reply: Option<Reply>) {
        self.replies().push((ticket, reply));
        self.waker.wake();
    }

    fn replies(&self) -> MutexGuard<'_, Vec<(Ticket, Option<Reply>)>> {
        self.replies.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The platform's way to do a job away from the frame loop. It is given one at a time.
pub trait Runner: Send + Sync {
    fn start(&mut self, ticket: Ticket, task: Task, outbox: &Outbox);
    fn stop(&mut self);
}

/// Runs jobs one at a time, in the order asked. Their replies arrive as [`Answer`] messages.
#[derive(Resource)]
pub struct Thinker {
    runner: Box<dyn Runner>,
    outbox: Outbox,
    running: Option<Ticket>,
    waiting: VecDeque<(Ticket, Task)>,
    issued: u32,
}

impl Thinker {
    pub fn new(runner: impl Runner + 'static, waker: Waker) -> Self {
        let outbox = Outbox { replies: default(), waker };
        Self { runner: Box::new(runner), outbox, running: None, waiting: default(), issued: 0 }
    }

    pub fn ask(&mut self, task: impl Into<Task>) -> Ticket {
        self.issued = self.issued.wrapping_add(1);
        let ticket = Ticket(self.issued);
        self.waiting.push_back((ticket, task.into()));
        self.start_next();
        ticket
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        self.waiting.retain(|(waiting, _)| *waiting != ticket);
        if self.running.take_if(|running| *running == ticket).is_some() {
            self.runner.stop();
            self.start_next();
        }
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_none()
    }

    fn start_next(&mut self) {
        if self.is_idle()
            && let Some((ticket, task)) = self.waiting.pop_front()
        {
            self.running = Some(ticket);
            self.runner.start(ticket, task, &self.outbox);
        }
    }
}

pub(super) fn deliver_answers(
    mut thinker: ResMut<Thinker>,
    mut answers: MessageWriter<Answer>,
    mut pace: ResMut<Pace>,
) {
    let replies = std::mem::take(&mut *thinker.outbox.replies());
    for (ticket, reply) in replies {
        if thinker.running != Some(ticket) {
            continue;
        }
        pace.keep_drawing();
        match reply {
            Some(reply) => _ = answers.write(Answer { ticket, reply }),
            None => thinker.running = None,
        }
    }
    thinker.start_next();
}
