//! Runs jobs in the page's Web Worker. Bevy's own tasks share the page's thread here, and would freeze it.

use fanorona_worker::Job;
use wasm_bindgen::prelude::*;

use super::host;
use crate::ai::{Outbox, Ticket};

pub struct Runner;

impl Runner {
    pub fn new(outbox: Outbox) -> Self {
        let receive = move |ticket: u32, reply: Option<String>| {
            let reply = reply.map(|text| ron::from_str(&text).expect("the worker is from the same release"));
            outbox.post(Ticket(ticket), reply);
        };
        host::on_reply(Closure::<dyn Fn(u32, Option<String>)>::new(receive).into_js_value());
        Self
    }

    pub fn start(&mut self, ticket: Ticket, job: Job) {
        host::start_search(ticket.0, &ron::to_string(&job).expect("jobs are plain data"), job.wants_tables());
    }

    pub fn stop(&mut self) {
        host::stop_search();
    }
}
