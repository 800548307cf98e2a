//! The thread that owns the engine, and takes its jobs in order.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use anyhow::{Result, ensure};
use fanorona_engine::{Engine, Game};

use super::go::GoCommand;
use super::options::Options;
use crate::report::say;
use crate::setup;

enum EngineCommand {
    Configure(Options),
    Forget,
    Acknowledge(Sender<()>),
    Go(Game, GoCommand, Arc<Signals>),
}

#[derive(Default)]
struct Signals {
    is_infinite: bool,
    stop: AtomicBool,
    done: AtomicBool,
}

pub struct SearchThread {
    commands: Sender<EngineCommand>,
    thread: JoinHandle<()>,
    searches: Vec<Arc<Signals>>,
}

impl SearchThread {
    pub fn start(options: Options) -> SearchThread {
        let (commands, queue) = channel();
        SearchThread { commands, thread: thread::spawn(move || work(options, queue)), searches: Vec::new() }
    }

    pub fn configure(&self, options: Options) {
        self.send(EngineCommand::Configure(options));
    }

    pub fn forget(&self) {
        self.send(EngineCommand::Forget);
    }

    /// Queues a search behind any that will end by themselves.
    pub fn go(&mut self, game: Game, request: GoCommand) -> Result<()> {
        self.searches.retain(|search| !search.done.load(SeqCst));
        let is_endless = |search: &Arc<Signals>| search.is_infinite && !search.stop.load(SeqCst);
        ensure!(!self.searches.iter().any(is_endless), "a search is running: send stop first");
        let signals = Arc::new(Signals { is_infinite: request.infinite, ..Signals::default() });
        self.searches.push(signals.clone());
        self.send(EngineCommand::Go(game, request, signals));
        Ok(())
    }

    pub fn stop(&self) {
        self.stop_where(|_| true);
    }

    /// Waits for set-up such as a new hash table, but never for a search.
    pub fn wait_unless_searching(&self) {
        if self.searches.iter().all(|search| search.done.load(SeqCst)) {
            let (acknowledge, acknowledged) = channel();
            self.send(EngineCommand::Acknowledge(acknowledge));
            _ = acknowledged.recv();
        }
    }

    /// Lets searches with a limit finish, so that piped commands get their answers.
    pub fn finish(self) {
        self.stop_where(|search| search.is_infinite);
        drop(self.commands);
        _ = self.thread.join();
    }

    fn stop_where(&self, chosen: impl Fn(&Signals) -> bool) {
        self.searches
            .iter()
            .filter(|search| chosen(search))
            .for_each(|search| search.stop.store(true, SeqCst));
        self.thread.thread().unpark();
    }

    fn send(&self, command: EngineCommand) {
        self.commands.send(command).expect("the worker runs until its queue is closed");
    }
}

fn engine_with(hash_mib: usize) -> Engine {
    let engine = setup::engine(hash_mib);
    if engine.hash_mib() < hash_mib {
        _ = say!(
            "info string Hash: {hash_mib} MiB cannot be had, so the table has {} MiB",
            engine.hash_mib()
        );
    }
    engine
}

fn work(mut options: Options, queue: Receiver<EngineCommand>) {
    let mut engine = engine_with(options.hash_mib);
    for command in queue {
        match command {
            EngineCommand::Configure(new) => {
                if new.hash_mib != options.hash_mib {
                    // The old table goes first, so that the two are never held at once.
                    drop(engine);
                    engine = engine_with(new.hash_mib);
                }
                if new.rules != options.rules {
                    // The next search would have to, on its own time.
                    engine.clear();
                }
                engine.set_threads(new.threads);
                options = new;
            }
            EngineCommand::Forget => engine.clear(),
            EngineCommand::Acknowledge(acknowledge) => _ = acknowledge.send(()),
            EngineCommand::Go(game, request, signals) => {
                let answer = request.run(&mut engine, options, &game, &|| signals.stop.load(SeqCst));
                while signals.is_infinite && !signals.stop.load(SeqCst) {
                    thread::park();
                }
                _ = say!("{answer}");
                signals.done.store(true, SeqCst);
            }
        }
    }
}
