//! Runs jobs as async tasks.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering},
};

use bevy::tasks::AsyncComputeTaskPool;
use fanorona_engine::Tables;
use fanorona_worker::{Job, Worker};

use crate::ai::{JobId, JobOutbox, Runner};

#[derive(Default)]
pub struct TaskRunner {
    /// Made by the first job, off the main thread.
    worker: Arc<Mutex<Option<Worker>>>,
    /// Dropping a task does not stop it, so each has a flag to watch.
    stop: Arc<AtomicBool>,
}

impl Runner for TaskRunner {
    fn start(&mut self, id: JobId, job: Job, outbox: &JobOutbox) {
        self.stop = Arc::default();
        let (outbox, worker, stop) = (outbox.clone(), self.worker.clone(), self.stop.clone());
        let work = async move {
            let mut worker = worker.lock().unwrap_or_else(PoisonError::into_inner);
            let stopped = || stop.load(Ordering::Relaxed);
            worker
                .get_or_insert_with(new_worker)
                .run(&job, &stopped, &mut |reply| outbox.post((id, Some(reply))));
            outbox.post((id, None));
        };
        AsyncComputeTaskPool::get().spawn(work).detach();
    }

    fn stop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Drop for TaskRunner {
    fn drop(&mut self) {
        self.stop();
    }
}

fn new_worker() -> Worker {
    let mut worker = Worker::default();
    worker.set_tables(
        Tables::from_bytes(crate::base::Download::Tables.built_in())
            .expect("the tables are built in, and tested"),
    );
    worker
}
