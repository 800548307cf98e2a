//! Storing a new game.

use fanorona_protocol::{Cause, Refused};
use sqlx::{Connection, query};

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

/// Once new games are in a transaction, says why it must be rolled back, if it must.
macro_rules! too_many_games {
    ($connection:expr, $owner:expr, $limits:expr) => {{
        let count =
            "SELECT (SELECT count(*) FROM games WHERE owner = $1), count(*) FROM games WHERE owner IS NOT NULL";
        let (own, all): (i64, i64) = sqlx::query_as(count).bind($owner).fetch_one($connection).await?;
        if own as usize > $limits.games_per_address {
            Some(format!("an address may have {} unfinished games", $limits.games_per_address))
        } else {
            (all as usize > $limits.games).then(|| format!("this server takes {} unfinished games", $limits.games))
        }
    }};
}
pub(super) use too_many_games;

pub(super) enum Insertion {
    Stored,
    Taken,
    Full(String),
}

impl Insertion {
    /// Whether it was stored. `cause` is that of a limit.
    pub(super) fn into_answer(self, cause: Cause) -> Result<bool, Refused> {
        match self {
            Insertion::Stored => Ok(true),
            Insertion::Taken => Ok(false),
            Insertion::Full(why) => Err(Refused::new(cause, why)),
        }
    }
}

impl Store {
    /// Whether the game is now stored. It is not if another has taken its code or pool.
    pub async fn create(&self, game: &NewGame, limits: &Limits) -> Result<bool, Refused> {
        self.try_to_create(game, limits).await.map_err(Failure::of_write)?.into_answer(Cause::TooManyGames)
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
            if let Some(why) = too_many_games!(&mut *transaction, &game.owner, limits) {
                return Ok(Insertion::Full(why));
            }
            transaction.commit().await.map(|()| Insertion::Stored)
        })
    }
}
