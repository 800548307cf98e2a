//! Brings a database up to this version, wholly or not at all. To change the tables, add a file to each list.

use anyhow::{Result, ensure};
use sqlx::{Connection, PgConnection, SqliteConnection, query_scalar, raw_sql};

const SQLITE: &[&str] = &[
    include_str!("../../migrations/sqlite/1.sql"),
    include_str!("../../migrations/sqlite/2.sql"),
    include_str!("../../migrations/sqlite/3.sql"),
];
const POSTGRES: &[&str] = &[
    include_str!("../../migrations/postgres/1.sql"),
    include_str!("../../migrations/postgres/2.sql"),
    include_str!("../../migrations/postgres/3.sql"),
];

macro_rules! migrate {
    ($transaction:ident, $steps:expr) => {{
        raw_sql("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)")
            .execute(&mut *$transaction)
            .await?;
        let found: i64 = query_scalar("SELECT coalesce(max(version), 0) FROM migrations")
            .fetch_one(&mut *$transaction)
            .await?;
        let known = $steps.len() as i64;
        ensure!(
            found <= known,
            "a newer server made it: it has version {found}, and this one knows only {known}"
        );
        for (version, step) in (1_i64..).zip($steps).filter(|(version, _)| *version > found) {
            raw_sql(*step).execute(&mut *$transaction).await?;
            sqlx::query("INSERT INTO migrations VALUES ($1)")
                .bind(version)
                .execute(&mut *$transaction)
                .await?;
        }
        $transaction.commit().await?;
        if found < known {
            tracing::info!(from = found, to = known, "database migrated");
        }
        Ok(())
    }};
}

pub async fn sqlite(connection: &mut SqliteConnection) -> Result<()> {
    sqlite_by(connection, SQLITE).await
}

async fn sqlite_by(connection: &mut SqliteConnection, steps: &[&'static str]) -> Result<()> {
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    migrate!(transaction, steps)
}

pub async fn postgres(connection: &mut PgConnection) -> Result<()> {
    let mut transaction = connection.begin().await?;
    // Nodes that start together take turns.
    raw_sql("SELECT pg_advisory_xact_lock(hashtext('fanorona migrations'))")
        .execute(&mut *transaction)
        .await?;
    migrate!(transaction, POSTGRES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_new_steps_run_and_one_that_fails_leaves_no_trace() {
        let mut connection = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        sqlite(&mut connection).await.unwrap();
        let good = "UPDATE uptime SET lost = lost + 1";
        assert!(sqlite_by(&mut connection, &[SQLITE, &[good, "nonsense"]].concat()).await.is_err());
        for _ in 0..2 {
            sqlite_by(&mut connection, &[SQLITE, &[good]].concat()).await.unwrap();
        }
        let lost: i64 = query_scalar("SELECT lost FROM uptime").fetch_one(&mut connection).await.unwrap();
        assert_eq!(lost, 1);
    }
}
