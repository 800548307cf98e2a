//! PostgreSQL's NOTIFY and LISTEN.

use fanorona_protocol::GameId;
use sqlx::postgres::{PgListener, PgPoolOptions};

use super::pool::Connections;
use super::{Failure, Store};

/// The triggers send on this one.
const CHANGES: &str = "fanorona_changes";
const RELAY: &str = "fanorona_news";

pub enum Notification {
    Changed(GameId, u64),
    Relayed(String),
}

pub struct Listener(PgListener);

impl Store {
    pub async fn listen(&self) -> Result<Listener, Failure> {
        let Connections::Postgres(shared) = &self.reading.connections else {
            unreachable!("only PostgreSQL has other nodes")
        };
        // A pool of its own, since a connection that has died in silence may never be handed back.
        let own = PgPoolOptions::new().max_connections(1).acquire_timeout(self.reading.query_timeout);
        let own = own.connect_lazy_with((*shared.connect_options()).clone());
        let listening = self.reading.in_time(async {
            let mut listener = PgListener::connect_with(&own).await?;
            listener.eager_reconnect(false);
            listener.listen_all([CHANGES, RELAY]).await?;
            Ok(Listener(listener))
        });
        listening.await.map_err(|error| self.reading.failed(error))
    }

    pub async fn notify(&self, message: &str) -> Result<(), Failure> {
        connected!(&self.reading, connection => {
            sqlx::query("SELECT pg_notify($1, $2)").bind(RELAY).bind(message).execute(connection).await.map(drop)
        })
    }
}

impl Listener {
    /// None once the connection is lost, and with it any notification until there is a new one.
    pub async fn next(&mut self) -> Option<Notification> {
        let notification = self.0.try_recv().await.ok()??;
        if notification.channel() == RELAY {
            return Some(Notification::Relayed(notification.payload().to_owned()));
        }
        let (game, seq) = notification.payload().split_once(' ')?;
        Some(Notification::Changed(game.into(), seq.parse().ok()?))
    }
}
