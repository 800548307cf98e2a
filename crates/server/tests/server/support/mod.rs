//! What the tests share.

mod client;
mod club;
mod follower;
mod player;
mod postgres;
mod program;
mod script;
mod world;

use std::net::SocketAddr;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};

pub use self::client::{Client, TIMEOUT};
pub use self::club::{Club, ORGANISER, key};
pub use self::follower::Follower;
pub use self::player::{Pair, Player};
pub use self::postgres::Cluster;
pub use self::program::Program;
pub use self::script::Script;
pub use self::world::{DatabaseKind, World};

pub const SECOND: Duration = Duration::from_secs(1);
pub const DAY: Duration = Duration::from_hours(24);

pub async fn until(what: &str, mut is_so: impl AsyncFnMut() -> bool) {
    let asking = async {
        while !is_so().await {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(TIMEOUT, asking).await.unwrap_or_else(|_| panic!("waited in vain until {what}"));
}

/// How many times to do something: `usual`, unless the environment asks for a longer run.
pub fn count(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |count| count.parse().expect("a number"))
}

pub struct Page {
    pub status: u16,
    /// In lower case.
    pub headers: String,
    pub body: String,
}

pub async fn get(server: SocketAddr, path: &str, headers: &str) -> Page {
    let mut stream = tokio::net::TcpStream::connect(server).await.unwrap();
    stream.write_all(format!("GET {path} HTTP/1.0\r\nhost: test\r\n{headers}\r\n").as_bytes()).await.unwrap();
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).await.unwrap();
    let text = String::from_utf8_lossy(&bytes);
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Page { status: head[9..12].parse().unwrap(), headers: head.to_lowercase(), body: body.into() }
}
