//! What the periodic tasks ask of the database.

use std::time::Duration;

use fanorona_protocol::GameId;
use sqlx::{query, query_scalar};

use super::entry::millis;
use super::{Failure, Store};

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

    /// Some of the games in which a clock has run out.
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
    pub async fn delete_expired(&self, date: Duration) -> Result<Vec<GameId>, Failure> {
        // The second test is for a game that changes while this waits for its row.
        let sql = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE expires <= $1 ORDER BY expires LIMIT 50)
            AND expires <= $1 RETURNING id";
        connected!(&self.writing, connection => query_scalar(sql).bind(millis(date)).fetch_all(connection).await).map(ids)
    }
}

fn ids(texts: Vec<String>) -> Vec<GameId> {
    texts.into_iter().map(GameId::from).collect()
}
