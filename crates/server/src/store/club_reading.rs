//! What is looked up about clubs.

use std::time::Duration;

use fanorona_protocol::club::OwnClub;
use fanorona_protocol::{ClubId, GameId, TournamentId};
use sqlx::{QueryBuilder, query_as, query_scalar};

use super::entry::millis;
use super::{Failure, Store};

impl Store {
    /// A club's entries from `seq` on, each with its own. There are none if the club is gone.
    pub async fn club_log(&self, club: &ClubId, seq: u64) -> Result<Vec<(u64, String)>, Failure> {
        let sql = "SELECT seq, entry FROM club_log WHERE club = $1 AND seq >= $2 ORDER BY seq";
        let rows: Vec<(i64, String)> = connected!(&self.reading, connection => query_as(sql).bind(club.as_str()).bind(seq as i64).fetch_all(connection).await)?;
        Ok(rows.into_iter().map(|(seq, entry)| (seq as u64, entry)).collect())
    }

    pub async fn club_of_code(&self, hash: &str) -> Result<Option<ClubId>, Failure> {
        Ok(self.texts("SELECT id FROM clubs WHERE code = $1", hash).await?.pop())
    }

    pub async fn club_of_tournament(&self, tournament: &TournamentId) -> Result<Option<ClubId>, Failure> {
        Ok(self.texts("SELECT club FROM tournaments WHERE id = $1", tournament.as_str()).await?.pop())
    }

    /// Those that have ended, which its log has yet to say.
    pub async fn games_to_count(&self, club: &ClubId) -> Result<Vec<GameId>, Failure> {
        let sql =
            "SELECT id FROM games WHERE club = $1 AND uncounted = 1 AND standing IN ('over', 'cancelled')";
        self.texts(sql, club.as_str()).await
    }

    pub async fn clubs_with_games_to_count(&self) -> Result<Vec<ClubId>, Failure> {
        let sql = "SELECT DISTINCT club FROM games WHERE uncounted = 1 AND standing IN ('over', 'cancelled')";
        let ids: Vec<String> =
            connected!(&self.reading, connection => query_scalar(sql).fetch_all(connection).await)?;
        Ok(ids.into_iter().map(ClubId::from).collect())
    }

    /// `player` is the hash of a key.
    pub async fn clubs_of(&self, player: &str) -> Result<Vec<OwnClub>, Failure> {
        let sql = "SELECT id, title, organiser FROM club_keys JOIN clubs ON id = club WHERE player = $1 ORDER BY expires DESC LIMIT 50";
        let rows: Vec<(String, String, String)> =
            connected!(&self.reading, connection => query_as(sql).bind(player).fetch_all(connection).await)?;
        Ok(rows
            .into_iter()
            .map(|(club, title, organiser)| OwnClub {
                club: club.into(),
                title,
                organiser: organiser == player,
            })
            .collect())
    }

    /// The `seq` of each of these that still exists.
    pub async fn club_seqs(&self, clubs: &[ClubId]) -> Result<Vec<(ClubId, u64)>, Failure> {
        let rows: Vec<(String, i64)> = connected!(&self.reading, connection => {
            let mut query = QueryBuilder::new("SELECT id, seq FROM clubs WHERE id IN (NULL");
            for club in clubs {
                query.push(", ").push_bind(club.as_str());
            }
            query.push(")").build_query_as().fetch_all(connection).await
        })?;
        Ok(rows.into_iter().map(|(club, seq)| (club.into(), seq as u64)).collect())
    }

    pub async fn expired_club(&self, expiry_time: Duration) -> Result<Option<ClubId>, Failure> {
        let sql = "SELECT id FROM clubs WHERE expires <= $1 LIMIT 1";
        let id: Option<String> = connected!(&self.reading, connection => query_scalar(sql).bind(millis(expiry_time)).fetch_optional(connection).await)?;
        Ok(id.map(ClubId::from))
    }

    async fn texts<T: From<String>>(&self, sql: &'static str, value: &str) -> Result<Vec<T>, Failure> {
        let texts: Vec<String> = connected!(&self.reading, connection => query_scalar(sql).bind(value).fetch_all(connection).await)?;
        Ok(texts.into_iter().map(T::from).collect())
    }
}
