//! Plays many games at once against the real program, on each database. `docs/hosting.md` has the method and the figures.
//! It reads `/proc`, so it needs Linux. `GAMES` sets how many games there are, and 0 leaves only the tournaments.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/support/client.rs"]
mod client;
mod club;
mod game;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/support/postgres.rs"]
mod postgres;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/support/program.rs"]
mod program;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/support/script.rs"]
mod script;
mod usage;

use std::time::{Duration, Instant};

use fanorona_engine::Turn;
use futures_util::{StreamExt, stream};
use tokio::task::JoinSet;

use self::game::BenchGame;
use self::postgres::Cluster;
use self::program::Program;
use self::script::Script;

const PACE: Duration = Duration::from_secs(5);
/// Played as fast as they will go, which also brings each game to its middle.
const RUSHED_TURNS: usize = 20;
const PACED_TURNS: usize = 12;
const IDLE_GAMES: usize = 30;
const IDLE_PACE: Duration = Duration::from_millis(25);

struct Host {
    nodes: Vec<Program>,
    cluster: Option<Cluster>,
    _folder: tempfile::TempDir,
}

impl Host {
    async fn start(database: &str) -> Host {
        let (folder, cluster) =
            (tempfile::tempdir().unwrap(), (database == "PostgreSQL").then(|| Cluster::start("")));
        let (url, nodes) = match &cluster {
            Some(cluster) => (cluster.database().await, 2),
            None => (format!("sqlite:{}/games", folder.path().display()), 1),
        };
        Host {
            nodes: (0..nodes).map(|_| Program::start(&url, &["--proxy", "127.0.0.1"])).collect(),
            cluster,
            _folder: folder,
        }
    }

    async fn table(&self, number: usize) -> BenchGame {
        let nodes = [&self.nodes[0], self.nodes.last().unwrap()].map(|node| node.address);
        BenchGame::seat(nodes, number, turns(number)).await
    }

    fn memory(&self) -> f64 {
        self.nodes.iter().map(|node| usage::mebibytes(node.child.id())).sum()
    }

    fn work(&self) -> f64 {
        let servers: f64 = self.nodes.iter().map(|node| usage::seconds(node.child.id())).sum();
        servers + self.cluster.as_ref().map_or(0.0, usage::postgres_seconds)
    }
}

fn turns(number: usize) -> Vec<Turn> {
    let mut games = (1000 * number as u64..).map(|seed| Script::new(seed).end().turns().to_vec());
    games.find(|turns| turns.len() > RUSHED_TURNS + PACED_TURNS).unwrap()
}

/// The median and the 99th percentile, in milliseconds.
fn percentiles(mut delays: Vec<Duration>) -> [f64; 2] {
    delays.sort();
    [50, 99].map(|percent| delays[(delays.len() - 1) * percent / 100].as_secs_f64() * 1000.0)
}

/// One game at a time, on a server with nothing else to do.
async fn idle(database: &str) -> f64 {
    let (host, mut delays) = (Host::start(database).await, Vec::new());
    for number in 0..IDLE_GAMES {
        delays.extend(
            host.table(number).await.play(RUSHED_TURNS + PACED_TURNS, Instant::now(), IDLE_PACE).await,
        );
    }
    let [median, slowest] = percentiles(delays);
    println!(
        "{database}, idle: delay {median:.2} ms, 99th percentile {slowest:.2} ms, {:.0} MiB",
        host.memory()
    );
    slowest
}

/// The games' turns are spread evenly over each `pace`.
async fn play_all(tables: Vec<BenchGame>, turns: usize, pace: Duration) -> (Vec<BenchGame>, Vec<Duration>) {
    let (start, count, mut playing) = (Instant::now(), tables.len() as u32, JoinSet::new());
    for (number, mut table) in (0..).zip(tables) {
        playing.spawn(async move {
            let delays = table.play(turns, start + pace * number / count, pace).await;
            (table, delays)
        });
    }
    let (tables, delays): (Vec<_>, Vec<_>) = playing.join_all().await.into_iter().unzip();
    (tables, delays.concat())
}

/// Returns the share of a core, and the memory.
async fn loaded(database: &str, games: usize, idle: f64) -> [f64; 2] {
    let host = Host::start(database).await;
    let empty = host.memory();
    let tables = stream::iter(0..games).map(|number| host.table(number)).buffered(16).collect().await;

    let start = Instant::now();
    let (tables, rushed) = play_all(tables, RUSHED_TURNS, Duration::ZERO).await;
    let limit = rushed.len() as f64 / start.elapsed().as_secs_f64();

    let (start, before) = (Instant::now(), host.work());
    let (_tables, delays) = play_all(tables, PACED_TURNS, PACE).await;
    let (work, memory) = ((host.work() - before) / start.elapsed().as_secs_f64(), host.memory());
    let [median, slowest] = percentiles(delays);
    println!(
        "{database}, {games} games: delay {median:.2} ms, 99th percentile {slowest:.2} ms ({:.1} times idle), \
        {:.1}% of a core, {memory:.0} MiB ({:.0} KiB a game), {limit:.0} turns a second at the limit",
        slowest / idle,
        100.0 * work,
        1024.0 * (memory - empty) / games as f64,
    );
    [work, memory]
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let games = std::env::var("GAMES").map_or(2000, |games| games.parse().expect("GAMES is a number"));
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    for database in ["SQLite", "PostgreSQL"] {
        let idle = idle(database).await;
        if games > 0 {
            let (few, many) = (loaded(database, games / 10, idle).await, loaded(database, games, idle).await);
            let [work, memory] = [0, 1].map(|cost| many[cost] / few[cost]);
            println!(
                "{database}, ten times the games: {work:.1} times the work, {memory:.1} times the memory"
            );
        }
        let (few, many) =
            (club::tournament(database, 20, idle).await, club::tournament(database, 200, idle).await);
        let [work, memory, bytes] = [0, 1, 2].map(|cost| many[cost] / few[cost]);
        println!(
            "{database}, ten times the members: {work:.1} times the work, {memory:.1} times the memory, {bytes:.1} times the patches\n"
        );
    }
}
