//! What a server is started with.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Error, Result, bail};

use crate::{Limits, Timing};

#[derive(Clone)]
pub struct Settings {
    pub listen: SocketAddr,
    /// If that port is taken, another will do.
    pub may_change_port: bool,
    pub database: Database,
    pub site: Option<PathBuf>,
    /// Those whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    pub limits: Limits,
    pub timing: Timing,
}

/// It has no `Debug`, since an address may hold a password.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Settings {
    /// For a club on this computer: on this address, or else on every network and any port.
    pub fn for_club(listen: Option<SocketAddr>, database: Database) -> Self {
        let settings = Self::new(listen.unwrap_or((Ipv4Addr::UNSPECIFIED, 8080).into()), database);
        Self { may_change_port: listen.is_none(), ..settings }
    }

    pub fn new(listen: SocketAddr, database: Database) -> Self {
        Self {
            listen,
            may_change_port: false,
            database,
            site: None,
            proxies: Vec::new(),
            limits: Limits::default(),
            timing: Timing::default(),
        }
    }
}

impl FromStr for Database {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.split_once(':') {
            Some(("sqlite", "" | "//" | ":memory:")) => {
                bail!("an SQLite database needs a file: write sqlite:PATH")
            }
            Some(("sqlite", path)) => Self::Sqlite(path.strip_prefix("//").unwrap_or(path).into()),
            Some(("postgres" | "postgresql", _)) => Self::Postgres(text.to_owned()),
            _ => bail!("a database is sqlite:PATH or postgres://USER@HOST/NAME"),
        })
    }
}
