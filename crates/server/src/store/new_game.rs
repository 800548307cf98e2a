//! Storing a new game.

use fanorona_protocol::{Cause, Refused};
use sqlx::{Connection, query, query_as};

use super::entry::append;
use super::{Entry, Failure, Store};
use crate::Limits;

pub struct NewGame {
    pub first: Entry,
    pub join_method: JoinMethod,
    /// The hash of the address that it counts against.
    pub owner: String,
}

/// How a game gets its second player.
pub enum JoinMethod {
    /// The hash of a code.
    Code(String),
    /// The terms that a seeker must want.
    Pool(String),
    /// It has both, from the game whose last change this is.
    After(Entry),
}

enum Insertion {
    Stored,
    Taken,
    Full(String),
}

impl Store {
    /// Whether the game is now stored. It is not if another has taken its code or pool.
    pub async fn create(&self, game: &NewGame, limits: &Limits) -> Result<bool, Refused> {
        match self.try_to_create(game, limits).await.map_err(Failure::of_write)? {
            Insertion::Stored => Ok(true),
            Insertion::Taken => Ok(false),
            Insertion::Full(why) => Err(Refused::new(Cause::TooManyGames, why)),
        }
    }

    async fn try_to_create(&self, game: &NewGame, limits: &Limits) -> Result<Insertion, Failure> {
        let (code, pool, entries) = match &game.join_method {
            JoinMethod::Code(code) => (Some(code), None, vec![&game.first]),
            JoinMethod::Pool(pool) => (None, Some(pool), vec![&game.first]),
            JoinMethod::After(last) => (None, None, vec![last, &game.first]),
        };
        connected!(&self.writing, connection => {
            // Every early return rolls back.
            let mut transaction = connection.begin().await?;
            let insert = query("INSERT INTO games (id, code, pool, owner) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
            let insert = insert.bind(game.first.game.as_str()).bind(code).bind(pool).bind(&game.owner);
            if insert.execute(&mut *transaction).await?.rows_affected() == 0
                || append!(&mut *transaction, entries.clone())?.len() < entries.len()
            {
                return Ok(Insertion::Taken);
            }
            let count = "SELECT (SELECT count(*) FROM games WHERE owner = $1), count(*) FROM games WHERE owner IS NOT NULL";
            let (own, all): (i64, i64) = query_as(count).bind(&game.owner).fetch_one(&mut *transaction).await?;
            if own as usize > limits.games_per_address {
                return Ok(Insertion::Full(format!("an address may have {} unfinished games", limits.games_per_address)));
            }
            if all as usize > limits.games {
                return Ok(Insertion::Full(format!("this server takes {} unfinished games", limits.games)));
            }
            transaction.commit().await.map(|()| Insertion::Stored)
        })
    }
}
