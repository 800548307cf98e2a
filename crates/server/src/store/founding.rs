//! Storing a new game.

use fanorona_protocol::{Cause, Refused};
use sqlx::{Connection, query, query_as};

use super::entry::append;
use super::{Entry, Failure, Store};
use crate::Limits;

pub struct NewGame {
    pub first: Entry,
    pub door: Door,
    /// The hash of the address that it counts against.
    pub owner: String,
}

/// How a game gets its second player.
pub enum Door {
    /// The hash of a code.
    Code(String),
    /// The terms that a seeker must want.
    Pool(String),
    /// It has both, from the game whose last change this is.
    After(Entry),
}

enum Outcome {
    Stored,
    Taken,
    Full(String),
}

impl Store {
    /// Whether the game is now stored. It is not if another has taken its door.
    pub async fn found(&self, game: &NewGame, limits: &Limits) -> Result<bool, Refused> {
        match self.try_to_found(game, limits).await.map_err(Failure::of_write)? {
            Outcome::Stored => Ok(true),
            Outcome::Taken => Ok(false),
            Outcome::Full(why) => Err(Refused::new(Cause::TooManyGames, why)),
        }
    }

    async fn try_to_found(&self, game: &NewGame, limits: &Limits) -> Result<Outcome, Failure> {
        let (code, pool, entries) = match &game.door {
            Door::Code(code) => (Some(code), None, vec![&game.first]),
            Door::Pool(pool) => (None, Some(pool), vec![&game.first]),
            Door::After(last) => (None, None, vec![last, &game.first]),
        };
        connected!(&self.writing, connection => {
            // Every early return rolls back.
            let mut transaction = connection.begin().await?;
            let insert = query("INSERT INTO games (id, code, pool, owner) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
            let insert = insert.bind(game.first.game.as_str()).bind(code).bind(pool).bind(&game.owner);
            if insert.execute(&mut *transaction).await?.rows_affected() == 0
                || append!(&mut *transaction, entries.clone())?.len() < entries.len()
            {
                return Ok(Outcome::Taken);
            }
            let count = "SELECT (SELECT count(*) FROM games WHERE owner = $1), count(*) FROM games WHERE owner IS NOT NULL";
            let (own, all): (i64, i64) = query_as(count).bind(&game.owner).fetch_one(&mut *transaction).await?;
            if own as usize > limits.games_per_address {
                return Ok(Outcome::Full(format!("an address may have {} unfinished games", limits.games_per_address)));
            }
            if all as usize > limits.games {
                return Ok(Outcome::Full(format!("this server takes {} unfinished games", limits.games)));
            }
            transaction.commit().await.map(|()| Outcome::Stored)
        })
    }
}
