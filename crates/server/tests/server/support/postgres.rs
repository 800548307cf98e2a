//! A throwaway PostgreSQL, which `scripts/postgres` stops when this process lets go of it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use sqlx::{AssertSqlSafe, Connection, PgConnection};

pub struct Cluster {
    script: Child,
    pub folder: String,
    databases: AtomicU32,
}

impl Cluster {
    pub fn start(options: &str) -> Cluster {
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/postgres"));
        let script = command.arg(options).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut cluster = Cluster { script, folder: String::new(), databases: AtomicU32::new(0) };
        cluster.wait();
        cluster
    }

    /// `crash` or `start`.
    pub fn order(&mut self, order: &str) {
        writeln!(self.script.stdin.as_ref().unwrap(), "{order}").unwrap();
        self.wait();
    }

    fn wait(&mut self) {
        let line = BufReader::new(self.script.stdout.as_mut().unwrap()).lines().next();
        self.folder = line.expect("scripts/postgres failed, and has said why").unwrap();
    }

    /// The address of a new, empty database.
    pub async fn database(&self) -> String {
        let url = |name: &str| format!("postgres://fanorona@localhost:5432/{name}?host={}", self.folder);
        let name = format!("games{}", self.databases.fetch_add(1, Ordering::Relaxed));
        let mut connection = PgConnection::connect(&url("postgres")).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
            .execute(&mut connection)
            .await
            .unwrap();
        url(&name)
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes its input first.
        self.script.wait().unwrap();
    }
}
