//! An empty database, the servers on it, and a clock that moves only when it is told to.

use std::net::SocketAddr;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use fanorona_protocol::{GameId, Reply, Seated, State};
use fanorona_server::{Server, Settings};
use serde_json::{Value, json};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, Row, raw_sql};
use tempfile::TempDir;

use super::{Client, Cluster, DAY, Pair, Player, TIMEOUT};

static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| Cluster::start("-c fsync=off -c max_connections=1000"));

#[derive(Clone, Copy, PartialEq)]
pub enum DatabaseKind {
    Sqlite,
    Postgres,
}

pub struct World {
    pub kind: DatabaseKind,
    pub url: String,
    /// For the servers that start from now on.
    pub settings: Settings,
    pub date: Arc<Mutex<Duration>>,
    pub servers: Vec<Server>,
    pub folder: TempDir,
}

impl World {
    pub async fn new(kind: DatabaseKind) -> World {
        let folder = tempfile::tempdir().unwrap();
        let url = match kind {
            DatabaseKind::Sqlite => format!("sqlite:{}", folder.path().join("games.sqlite").display()),
            DatabaseKind::Postgres => CLUSTER.database().await,
        };
        // 2026.01.01
        let date = Arc::new(Mutex::new(DAY * 20_454));
        let mut settings = Settings::new("127.0.0.1:0".parse().unwrap(), url.parse().unwrap());
        let shared = date.clone();
        settings.timing.date = Arc::new(move || *shared.lock().unwrap());
        settings.timing.tick = Duration::from_millis(25);
        // So that a leap of the clock is time that has passed, and not an outage.
        settings.timing.outage = DAY * 1000;
        settings.timing.query_timeout = TIMEOUT;
        World { kind, url, settings, date, servers: Vec::new(), folder }
    }

    pub fn nodes(&self) -> usize {
        if self.kind == DatabaseKind::Sqlite { 1 } else { 2 }
    }

    pub async fn start(&mut self) {
        let starting = (0..self.nodes()).map(|_| Server::start(self.settings.clone()));
        self.servers = futures_util::future::try_join_all(starting).await.unwrap();
    }

    pub async fn stop(&mut self) {
        futures_util::future::join_all(self.servers.drain(..).map(Server::stop)).await;
    }

    pub fn pass(&self, time: Duration) {
        *self.date.lock().unwrap() += time;
    }

    /// Even and odd numbers are different nodes, where there are two.
    pub fn address(&self, node: usize) -> SocketAddr {
        self.servers[node % self.servers.len()].address()
    }

    pub async fn client(&self, node: usize) -> Client {
        Client::connect(self.address(node)).await
    }

    /// Starts the servers if they are not running.
    pub async fn pair(&mut self, terms: Value) -> Pair {
        if self.servers.is_empty() {
            self.start().await;
        }
        Pair::seat(self.client(0).await, self.client(1).await, terms).await
    }

    /// Takes a player from the game, and returns once every node knows of it.
    pub async fn leave(&self, player: Player) -> Seated {
        let (game, side) = (player.seat.game.clone(), player.seat.side);
        let mut watchers = Vec::new();
        for node in 0..self.nodes() {
            let mut watcher = self.client(node).await;
            watcher.ask(json!({"type": "hello", "version": 1})).await;
            watcher.state(json!({"type": "follow", "game": game})).await;
            while !matches!(watcher.next().await, Reply::Presence(presence) if presence.here[side]) {}
            watchers.push(watcher);
        }
        let seat = player.leave().await;
        for mut watcher in watchers {
            while !matches!(watcher.next().await, Reply::Presence(presence) if !presence.here[side]) {}
        }
        seat
    }

    pub async fn look(&self, game: &GameId) -> State {
        self.client(0).await.state(json!({"type": "follow", "game": game})).await
    }

    /// Runs statements behind the servers' backs, and gives each row's first column, which must be text.
    pub async fn sql(&self, sql: &str) -> Vec<String> {
        let sql = raw_sql(AssertSqlSafe(sql));
        match self.url.strip_prefix("sqlite:") {
            Some(path) => {
                let options =
                    SqliteConnectOptions::new().filename(path).create_if_missing(true).busy_timeout(TIMEOUT);
                let mut connection = options.connect().await.unwrap();
                let rows = sql.fetch_all(&mut connection).await.unwrap();
                connection.close().await.unwrap();
                rows.iter().map(|row| row.get(0)).collect()
            }
            None => {
                let mut connection = PgConnection::connect(&self.url).await.unwrap();
                sql.fetch_all(&mut connection).await.unwrap().iter().map(|row| row.get(0)).collect()
            }
        }
    }
}
