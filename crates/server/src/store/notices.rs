//! PostgreSQL's NOTIFY and LISTEN.

use fanorona_protocol::GameId;
use sqlx::postgres::{PgListener, PgPoolOptions};

use super::pool::Connections;
use super::{Failure, Store};

/// The triggers send on this one.
const CHANGES: &str = "fanorona_changes";
const NEWS: &str = "fanorona_news";

pub enum Notice {
    Changed(GameId, u64),
    News(String),
}

pub struct Listener(PgListener);

impl Store {
    pub async fn listen(&self) -> Result<Listener, Failure> {
        let Connections::Postgres(shared) = &self.reading.connections else {
            unreachable!("only PostgreSQL has other nodes")
        };
        // A pool of its own, since a connection that has died in silence may never be handed back.
        let own = PgPoolOptions::new().max_connections(1).acquire_timeout(self.reading.patience);
        let own = own.connect_lazy_with((*shared.connect_options()).clone());
        let listening = self.reading.in_time(async {
            let mut listener = PgListener::connect_with(&own).await?;
            listener.eager_reconnect(false);
            listener.listen_all([CHANGES, NEWS]).await?;
            Ok(Listener(listener))
        });
        listening.await.map_err(|error| self.reading.failed(error))
    }

    pub async fn notify(&self, news: &str) -> Result<(), Failure> {
        connected!(&self.reading, connection => {
            sqlx::query("SELECT pg_notify($1, $2)").bind(NEWS).bind(news).execute(connection).await.map(drop)
        })
    }
}

impl Listener {
    /// None once the connection is lost, and with it any notice until there is a new one.
    pub async fn next(&mut self) -> Option<Notice> {
        let notice = self.0.try_recv().await.ok()??;
        if notice.channel() == NEWS {
            return Some(Notice::News(notice.payload().to_owned()));
        }
        let (game, seq) = notice.payload().split_once(' ')?;
        Some(Notice::Changed(game.into(), seq.parse().ok()?))
    }
}
