//! What the periodic tasks ask of the database.

use std::time::Duration;

use fanorona_protocol::{GameId, Status};
use sqlx::{Connection, query, query_scalar};

use super::entry::{append, millis};
use super::{Entry, Failure, Logged, Store};
use crate::secrets;

impl Store {
    /// Records that a server runs, and gives the time lost in all. The gap since the last heartbeat is lost if it is longer
    /// than `ahead`, or goes back by more than `behind`.
    pub async fn heartbeat(
        &self,
        date: Duration,
        ahead: Duration,
        behind: Option<Duration>,
    ) -> Result<i64, Failure> {
        let sql = "UPDATE uptime SET
            lost = CASE WHEN $1 - beat > $2 OR beat - $1 > $3 THEN lost + $1 - beat ELSE lost END,
            beat = CASE WHEN $1 > beat OR beat - $1 > $3 THEN $1 ELSE beat END
            RETURNING lost";
        connected!(&self.writing, connection => {
            let update = query_scalar(sql).bind(millis(date)).bind(millis(ahead)).bind(behind.map(millis));
            // SQLite commits only once it has been asked for every row.
            update.fetch_all(connection).await?.pop().ok_or(sqlx::Error::RowNotFound)
        })
    }

    /// Raises the time lost to this much, and gives what it then is.
    pub async fn lose_at_least(&self, lost: i64) -> Result<i64, Failure> {
        let sql = "UPDATE uptime SET lost = CASE WHEN lost < $1 THEN $1 ELSE lost END RETURNING lost";
        connected!(&self.writing, connection => {
            query_scalar(sql).bind(lost).fetch_all(connection).await?.pop().ok_or(sqlx::Error::RowNotFound)
        })
    }

    pub async fn expiry_offset(&self) -> Result<i64, Failure> {
        connected!(&self.reading, connection => query_scalar("SELECT expiry_offset FROM uptime").fetch_one(connection).await)
    }

    /// Finds out whether turns can be stored, by storing a log of several pages and deleting it again. A heartbeat
    /// cannot tell, since it needs no new room.
    pub async fn probe(&self) -> Result<(), Failure> {
        // No request can name it, and if it is left behind it expires at once.
        let game = GameId::from(format!("probe-{}", secrets::new_id::<String>()));
        let entry = |seq| Entry {
            game: game.clone(),
            logged: Logged { seq, at: Duration::ZERO, change: " ".repeat(1500) },
            standing: (Status::Cancelled, None),
            deadline: None,
            expires: Duration::ZERO,
            players: Default::default(),
        };
        let entries: Vec<Entry> = (0..12).map(entry).collect();
        connected!(&self.writing, connection => {
            let mut transaction = connection.begin().await?;
            query("INSERT INTO games (id) VALUES ($1)").bind(game.as_str()).execute(&mut *transaction).await?;
            append!(&mut *transaction, &entries)?;
            transaction.commit().await?;
            query("DELETE FROM games WHERE id = $1").bind(game.as_str()).execute(connection).await.map(drop)
        })
    }

    /// Some of the games whose deadline has passed.
    pub async fn due(&self, now: Duration) -> Result<Vec<GameId>, Failure> {
        let sql = "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT 200";
        connected!(&self.reading, connection => query_scalar(sql).bind(millis(now)).fetch_all(connection).await).map(ids)
    }

    pub async fn seeks(&self) -> Result<Vec<GameId>, Failure> {
        let sql = "SELECT id FROM games WHERE pool IS NOT NULL";
        connected!(&self.reading, connection => query_scalar(sql).fetch_all(connection).await).map(ids)
    }

    pub async fn renew_seek(&self, game: &GameId, until: Duration) -> Result<(), Failure> {
        let sql = "UPDATE games SET expires = $1 WHERE id = $2 AND pool IS NOT NULL";
        connected!(&self.writing, connection => {
            query(sql).bind(millis(until)).bind(game.as_str()).execute(connection).await.map(drop)
        })
    }

    /// A few at a time, so that no turn waits long behind it.
    pub async fn delete_expired(&self, expiry_time: Duration) -> Result<Vec<GameId>, Failure> {
        // The second test is for a game that changes while this waits for its row.
        let sql = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE club IS NULL AND expires <= $1 ORDER BY expires LIMIT 50)
            AND expires <= $1 RETURNING id";
        connected!(&self.writing, connection => query_scalar(sql).bind(millis(expiry_time)).fetch_all(connection).await).map(ids)
    }
}

fn ids(texts: Vec<String>) -> Vec<GameId> {
    texts.into_iter().map(GameId::from).collect()
}
