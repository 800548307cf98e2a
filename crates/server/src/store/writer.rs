//! Appends to the logs. Changes that arrive during one commit share the next, and so its wait for the disk.

use fanorona_protocol::{Cause, Refused};
use tokio::sync::{mpsc, oneshot};

use super::entry::append;
use super::{Entry, Failure, Pool, Store};

const MAX_AT_ONCE: usize = 64;

struct PendingWrite {
    entry: Entry,
    done: oneshot::Sender<Result<bool, Refused>>,
}

/// The queue needs no bound: a game is locked while its change waits, so it holds at most one for each.
pub struct Writer(mpsc::UnboundedSender<PendingWrite>);

impl Writer {
    pub fn start(pool: Pool) -> Writer {
        let (sender, queue) = mpsc::unbounded_channel();
        tokio::spawn(write(pool, queue));
        Writer(sender)
    }
}

impl Store {
    /// Whether the entry is now stored. It is not if the log has gone on without it.
    pub async fn append(&self, entry: Entry) -> Result<bool, Refused> {
        let (done, answer) = oneshot::channel();
        self.writer.0.send(PendingWrite { entry, done }).ok();
        answer.await.unwrap_or_else(|_| Err(Refused::new(Cause::Unconfirmed, "the server is stopping")))
    }
}

async fn write(pool: Pool, mut queue: mpsc::UnboundedReceiver<PendingWrite>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, MAX_AT_ONCE).await > 0 {
        // Two nodes that lock rows in the same order cannot deadlock.
        batch.sort_by(|a, b| a.entry.game.cmp(&b.entry.game));
        let stored = commit(&pool, &batch).await;
        for PendingWrite { entry, done } in batch.drain(..) {
            let is_stored = stored.as_ref().map(|games| games.iter().any(|game| game == entry.game.as_str()));
            done.send(is_stored.map_err(|failure| failure.clone().of_write())).ok();
        }
        if let Err(failure) = stored {
            // Those behind have waited long enough for their refusal.
            while let Ok(pending) = queue.try_recv() {
                pending.done.send(Err(failure.clone().into())).ok();
            }
        }
    }
}

async fn commit(pool: &Pool, batch: &[PendingWrite]) -> Result<Vec<String>, Failure> {
    let entries: Vec<_> = batch.iter().map(|pending| &pending.entry).collect();
    connected!(pool, connection => append!(connection, entries))
}
