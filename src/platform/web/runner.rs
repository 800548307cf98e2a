//! Runs jobs in the page's Web Worker. Bevy's own tasks share the page's thread here, and would freeze it.

use fanorona_worker::Job;
use wasm_bindgen::prelude::*;

use super::page;
use crate::ai::{JobId, JobOutbox, Runner};

#[derive(Default)]
pub(super) struct WorkerRunner {
    is_listening: bool,
}

impl Runner for WorkerRunner {
    fn start(&mut self, id: JobId, job: Job, outbox: &JobOutbox) {
        if !std::mem::replace(&mut self.is_listening, true) {
            let outbox = outbox.clone();
            let receive = move |id: u32, reply: Option<String>| {
                let reply =
                    reply.map(|text| ron::from_str(&text).expect("the worker is from the same release"));
                outbox.post((JobId(id), reply));
            };
            page::on_reply(Closure::<dyn Fn(u32, Option<String>)>::new(receive).into_js_value());
        }
        page::start_search(id.0, &ron::to_string(&job).expect("jobs are plain data"), job.wants_tables());
    }

    fn stop(&mut self) {
        page::stop_search();
    }
}
