//! One queue for all long computations, the same on every platform.

use std::collections::VecDeque;

use bevy::prelude::*;
use fanorona_worker::{Job, JobReply};

use crate::base::{Mailbox, Pace, Waker};

/// Names one job, so that a stale reply is never mistaken for a fresh one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct JobId(pub u32);

#[derive(Message, Debug, Clone)]
pub struct Answer {
    pub id: JobId,
    pub reply: JobReply,
}

/// Where a running job leaves its replies, and then `None` when it is done.
pub type JobOutbox = Mailbox<(JobId, Option<JobReply>)>;

/// The platform's way to do a job away from the frame loop. It is given one at a time.
pub trait Runner: Send + Sync {
    fn start(&mut self, id: JobId, job: Job, outbox: &JobOutbox);
    fn stop(&mut self);
}

/// Runs jobs one at a time, in the order asked. Their replies arrive as [`Answer`] messages.
#[derive(Resource)]
pub struct Thinker {
    runner: Box<dyn Runner>,
    outbox: JobOutbox,
    running: Option<JobId>,
    waiting: VecDeque<(JobId, Job)>,
    issued: u32,
}

impl Thinker {
    pub fn new(runner: impl Runner + 'static, waker: Waker) -> Self {
        let outbox = JobOutbox::new(waker);
        Self { runner: Box::new(runner), outbox, running: None, waiting: default(), issued: 0 }
    }

    pub fn ask(&mut self, job: Job) -> JobId {
        self.issued = self.issued.wrapping_add(1);
        let id = JobId(self.issued);
        self.waiting.push_back((id, job));
        self.start_next();
        id
    }

    pub fn cancel(&mut self, id: JobId) {
        self.waiting.retain(|(waiting, _)| *waiting != id);
        if self.running == Some(id) {
            self.running = None;
            self.runner.stop();
            self.start_next();
        }
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_none()
    }

    fn start_next(&mut self) {
        if self.is_idle()
            && let Some((id, job)) = self.waiting.pop_front()
        {
            self.running = Some(id);
            self.runner.start(id, job, &self.outbox);
        }
    }
}

pub(super) fn deliver_answers(
    mut thinker: ResMut<Thinker>,
    mut answers: MessageWriter<Answer>,
    mut pace: ResMut<Pace>,
) {
    for (id, reply) in thinker.outbox.take_all() {
        if thinker.running != Some(id) {
            continue;
        }
        pace.keep_drawing();
        match reply {
            Some(reply) => _ = answers.write(Answer { id, reply }),
            None => thinker.running = None,
        }
    }
    thinker.start_next();
}
