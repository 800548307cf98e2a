//! Storing a club's changes, each in one transaction with all that it does to games.

use std::time::Duration;

use fanorona_protocol::{Cause, ClubId, GameId, Refused, TournamentId};
use sqlx::{Connection, QueryBuilder, query, query_as, query_scalar};

use super::entry::{append, millis};
use super::new_game::{Insertion, too_many_games};
use super::{Entry, Failure, Store};
use crate::Limits;

/// One entry of a club's log, with what the indexes should say after it. Keys, the code and the owner are hashes.
pub struct ClubEntry {
    pub club: ClubId,
    pub seq: u64,
    pub text: String,
    pub title: String,
    pub code: String,
    pub owner: String,
    pub organiser: String,
    pub expires: Duration,
    pub added_keys: Vec<String>,
    pub removed_keys: Vec<String>,
    pub new_tournament: Option<TournamentId>,
    /// The first entry of each.
    pub new_games: Vec<Entry>,
    pub changed_games: Vec<Entry>,
    /// Those whose end the club now has.
    pub counted_games: Vec<GameId>,
}

impl Store {
    /// Whether the entry is now stored. It is not if the club or one of its games has gone on without it, or if a new
    /// club's code is taken.
    pub async fn append_to_club(&self, entry: &ClubEntry, limits: &Limits) -> Result<bool, Refused> {
        let cause = if entry.seq == 0 { Cause::TooManyClubs } else { Cause::TooManyGames };
        self.try_to_append(entry, limits).await.map_err(Failure::of_write)?.into_answer(cause)
    }

    async fn try_to_append(&self, entry: &ClubEntry, limits: &Limits) -> Result<Insertion, Failure> {
        let index = if entry.seq == 0 {
            "INSERT INTO clubs (id, seq, title, code, expires, owner, organiser) VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING"
        } else {
            "UPDATE clubs SET seq = $2, title = $3, code = $4, expires = $5, owner = $6, organiser = $7 WHERE id = $1 AND seq = $2 - 1"
        };
        let (club, seq) = (entry.club.as_str(), entry.seq as i64);
        let mut games: Vec<&Entry> = entry.new_games.iter().chain(&entry.changed_games).collect();
        // In the order in which the games' own writer locks their rows.
        games.sort_by_key(|entry| &entry.game);
        connected!(&self.writing, connection => {
            // Every early return rolls back.
            let mut transaction = connection.begin().await?;
            let index = query(index).bind(club).bind(seq).bind(&entry.title).bind(&entry.code);
            let index = index.bind(millis(entry.expires)).bind(&entry.owner).bind(&entry.organiser);
            if index.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(Insertion::Taken);
            }
            if seq == 0 {
                let count = query_as("SELECT (SELECT count(*) FROM clubs WHERE owner = $1), count(*) FROM clubs");
                let (own, all): (i64, i64) = count.bind(&entry.owner).fetch_one(&mut *transaction).await?;
                if own as usize > limits.clubs_per_address {
                    return Ok(Insertion::Full(format!("an address may have {} clubs", limits.clubs_per_address)));
                }
                if all as usize > limits.clubs {
                    return Ok(Insertion::Full(format!("this server takes {} clubs", limits.clubs)));
                }
            }
            let log = query("INSERT INTO club_log (club, seq, entry) VALUES ($1, $2, $3)");
            log.bind(club).bind(seq).bind(&entry.text).execute(&mut *transaction).await?;
            for (sql, keys) in [
                ("DELETE FROM club_keys WHERE club = $1 AND player = $2", &entry.removed_keys),
                ("INSERT INTO club_keys (club, player) VALUES ($1, $2)", &entry.added_keys),
            ] {
                for key in keys {
                    query(sql).bind(club).bind(key).execute(&mut *transaction).await?;
                }
            }
            if let Some(id) = &entry.new_tournament {
                let insert = query("INSERT INTO tournaments (id, club) VALUES ($1, $2)");
                insert.bind(id.as_str()).bind(club).execute(&mut *transaction).await?;
            }
            if !entry.new_games.is_empty() {
                let mut insert = QueryBuilder::new("INSERT INTO games (id, owner, club, uncounted) ");
                insert.push_values(&entry.new_games, |mut row, first| {
                    row.push_bind(first.game.as_str()).push_bind(entry.owner.as_str()).push_bind(club).push("1");
                });
                insert.build().persistent(false).execute(&mut *transaction).await?;
            }
            if !games.is_empty() && append!(&mut *transaction, games.clone())?.len() < games.len() {
                return Ok(Insertion::Taken);
            }
            for game in &entry.counted_games {
                query("UPDATE games SET uncounted = 0 WHERE id = $1").bind(game.as_str()).execute(&mut *transaction).await?;
            }
            if !entry.new_games.is_empty() && let Some(why) = too_many_games!(&mut *transaction, &entry.owner, limits) {
                return Ok(Insertion::Full(why));
            }
            transaction.commit().await.map(|()| Insertion::Stored)
        })
    }

    pub async fn renew_club(&self, club: &ClubId, until: Duration) -> Result<(), Failure> {
        let sql = "UPDATE clubs SET expires = $1 WHERE id = $2 AND expires < $1";
        connected!(&self.writing, connection => query(sql).bind(millis(until)).bind(club.as_str()).execute(connection).await.map(drop))
    }

    /// With all that is kept of it. Gives its games.
    pub async fn delete_club(&self, club: &ClubId) -> Result<Vec<GameId>, Refused> {
        let games: Result<Vec<String>, Failure> = async {
            connected!(&self.writing, connection => {
                let mut transaction = connection.begin().await?;
                // First, so that no game is added meanwhile.
                query("UPDATE clubs SET seq = seq + 1 WHERE id = $1").bind(club.as_str()).execute(&mut *transaction).await?;
                let games = query_scalar("DELETE FROM games WHERE club = $1 RETURNING id").bind(club.as_str());
                let games = games.fetch_all(&mut *transaction).await?;
                query("DELETE FROM clubs WHERE id = $1").bind(club.as_str()).execute(&mut *transaction).await?;
                transaction.commit().await.map(|()| games)
            })
        }
        .await;
        Ok(games.map_err(Failure::of_write)?.into_iter().map(GameId::from).collect())
    }
}
