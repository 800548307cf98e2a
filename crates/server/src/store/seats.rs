//! Whose each seat is, and when its player was last there.

use std::collections::BTreeMap;
use std::time::Duration;

use fanorona_engine::{BySide, Side};
use fanorona_protocol::{GameId, Glance, OwnGame};
use sqlx::{QueryBuilder, query_as};

use super::entry::{millis, read_standing};
use super::{Failure, Store};

const ROWS_AT_ONCE: usize = 200;

/// When each of these players was last seen to follow that game. Two nodes that write them in one order cannot deadlock.
pub type Sightings = BTreeMap<(GameId, Side), Duration>;

fn write_side(side: Side) -> &'static str {
    if side == Side::White { "white" } else { "black" }
}

fn read_side(text: &str) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| write_side(side) == text)
}

impl Store {
    /// `player` is the hash of a key.
    pub async fn games_of(&self, player: &str, expiry_time: Duration) -> Result<Vec<OwnGame>, Failure> {
        let sql = "SELECT game, side, standing, pool FROM seats JOIN games ON id = game
            WHERE player = $1 AND standing <> 'cancelled' AND (expires > $2 OR club IS NOT NULL)
            ORDER BY standing = 'over', expires DESC LIMIT $3";
        let rows: Vec<(String, String, String, Option<String>)> = connected!(&self.reading, connection => {
            query_as(sql).bind(player).bind(millis(expiry_time)).bind(Glance::MAX_GAMES as i64).fetch_all(connection).await
        })?;
        let own_game = |(game, side, standing, pool): (String, String, String, Option<String>)| {
            let (side, (status, _)) = (read_side(&side)?, read_standing(&standing)?);
            Some(OwnGame { game: game.into(), side, status, is_seek: pool.is_some() })
        };
        Ok(rows.into_iter().filter_map(own_game).collect())
    }

    /// The terms that anyone but this player waits for.
    pub async fn pools(&self, but_for: &str, expiry_time: Duration) -> Result<Vec<String>, Failure> {
        let sql = "SELECT pool FROM games WHERE pool IS NOT NULL AND expires > $2
            AND NOT EXISTS (SELECT 1 FROM seats WHERE game = id AND player = $1) ORDER BY length(pool) LIMIT 50";
        connected!(&self.reading, connection => {
            sqlx::query_scalar(sql).bind(but_for).bind(millis(expiry_time)).fetch_all(connection).await
        })
    }

    pub async fn last_seen(&self, game: &GameId) -> Result<BySide<Duration>, Failure> {
        let sql = "SELECT side, seen FROM seats WHERE game = $1 AND seen IS NOT NULL";
        let rows: Vec<(String, i64)> = connected!(&self.reading, connection => query_as(sql).bind(game.as_str()).fetch_all(connection).await)?;
        let seen =
            |side| rows.iter().find(|(name, _)| name == write_side(side)).map_or(0, |&(_, seen)| seen as u64);
        Ok(BySide::from_fn(|side| Duration::from_millis(seen(side))))
    }

    pub async fn record_sightings(&self, sightings: &Sightings) -> Result<(), Failure> {
        // A few at a time, so that no turn waits long behind it.
        for rows in Vec::from_iter(sightings).chunks(ROWS_AT_ONCE) {
            connected!(&self.writing, connection => {
                let mut query = QueryBuilder::new("INSERT INTO seats (game, side, seen) SELECT * FROM (");
                query.push_values(rows, |mut row, ((game, side), seen)| {
                    row.push_bind(game.as_str()).push_bind(write_side(*side)).push_bind(millis(**seen));
                });
                query.push(") AS sightings WHERE EXISTS (SELECT 1 FROM games WHERE id = column1)
                    ON CONFLICT (game, side) DO UPDATE SET seen = excluded.seen WHERE coalesce(seats.seen, 0) < excluded.seen");
                query.build().persistent(false).execute(connection).await.map(drop)
            })?;
        }
        Ok(())
    }
}
