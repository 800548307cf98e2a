//! What requests look up.

use std::time::Duration;

use fanorona_protocol::{GameId, Summary};
use sqlx::{QueryBuilder, query, query_as, query_scalar};

use super::entry::{millis, read_standing};
use super::{Failure, Logged, Store};

impl Store {
    pub async fn check(&self) -> Result<(), Failure> {
        connected!(&self.reading, connection => query("SELECT beat FROM uptime").fetch_one(connection).await.map(drop))
    }

    /// A game's changes from `seq` on. There are none if the game is gone.
    pub async fn log(&self, game: &GameId, seq: u64) -> Result<Vec<Logged>, Failure> {
        let sql = "SELECT seq, at, change FROM changes WHERE game = $1 AND seq >= $2 ORDER BY seq";
        let rows: Vec<(i64, i64, String)> = connected!(&self.reading, connection => {
            query_as(sql).bind(game.as_str()).bind(seq as i64).fetch_all(connection).await
        })?;
        let logged = |(seq, at, change): (i64, i64, _)| Logged {
            seq: seq as u64,
            at: Duration::from_millis(at as u64),
            change,
        };
        Ok(rows.into_iter().map(logged).collect())
    }

    pub async fn game_of_code(&self, hash: &str, expiry_time: Duration) -> Result<Option<GameId>, Failure> {
        let sql = "SELECT id FROM games WHERE code = $1 AND expires > $2";
        let id: Option<String> = connected!(&self.reading, connection => {
            query_scalar(sql).bind(hash).bind(millis(expiry_time)).fetch_optional(connection).await
        })?;
        Ok(id.map(GameId::from))
    }

    /// The seek that waits for these terms, and whether its lease still holds.
    pub async fn game_of_pool(
        &self,
        pool: &str,
        expiry_time: Duration,
    ) -> Result<Option<(GameId, bool)>, Failure> {
        let row: Option<(String, i64)> = connected!(&self.reading, connection => {
            query_as("SELECT id, expires FROM games WHERE pool = $1").bind(pool).fetch_optional(connection).await
        })?;
        Ok(row.map(|(id, expires)| (id.into(), expires > millis(expiry_time))))
    }

    /// Read from the index alone, with no replay.
    pub async fn summaries(&self, games: &[GameId]) -> Result<Vec<Summary>, Failure> {
        let rows: Vec<(String, i64, String)> = connected!(&self.reading, connection => {
            let mut query = QueryBuilder::new("SELECT id, seq, standing FROM games WHERE id IN (NULL");
            for game in games.iter().filter(|game| game.is_well_formed()) {
                query.push(", ").push_bind(game.as_str());
            }
            query.push(")").build_query_as().persistent(false).fetch_all(connection).await
        })?;
        let summary = |game: &GameId| {
            let (_, seq, standing) = rows.iter().find(|(id, ..)| id == game.as_str())?;
            let (status, to_move) = read_standing(standing)?;
            Some(Summary { game: game.clone(), seq: *seq as u64, status, to_move })
        };
        Ok(games.iter().filter_map(summary).collect())
    }
}
