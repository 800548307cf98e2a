//! The command line.

mod way_in;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use fanorona_server::{
    Limits, Server, Settings, back_up, bundled_site, default_database, default_database_in_place,
};
use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

/// Referees live games of Fanorona, and serves the site.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// Host a club for the phones on this network, and open the organiser's page
    #[arg(long, conflicts_with = "backup")]
    club: bool,
    /// The address and port. 0.0.0.0:8080 opens it to the network [default: 127.0.0.1:8080, or with --club every network]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,
    /// sqlite:PATH or postgres://... [default: fanorona.sqlite in your data folder]
    #[arg(long, value_name = "URL", env = "FANORONA_DATABASE", hide_env_values = true)]
    database: Option<String>,
    /// Serve the site in this folder [default: the folder `site` beside this program, if there is one]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Believe the X-Forwarded-For header of a proxy at this address. May be repeated
    #[arg(long, value_name = "IP")]
    proxy: Vec<IpAddr>,
    /// The most sockets on this node
    #[arg(long, value_name = "N", default_value_t = Limits::default().sockets)]
    sockets: usize,
    /// The most sockets from one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().sockets_per_address)]
    sockets_per_address: usize,
    /// The most unfinished games
    #[arg(long, value_name = "N", default_value_t = Limits::default().games)]
    games: usize,
    /// The most unfinished games made from one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().games_per_address)]
    games_per_address: usize,
    /// The most clubs
    #[arg(long, value_name = "N", default_value_t = Limits::default().clubs)]
    clubs: usize,
    /// The most clubs made from one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().clubs_per_address)]
    clubs_per_address: usize,
    /// Log one JSON object a line
    #[arg(long)]
    log_json: bool,
    /// Copy the SQLite database to a new file, and exit. A server may be using it
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
}

#[tokio::main]
async fn main() -> ExitCode {
    let flags = Flags::parse();
    let lines = fmt::layer().with_writer(std::io::stderr).with_target(false).log_internal_errors(false);
    let lines = if flags.log_json { lines.json().flatten_event(true).boxed() } else { lines.boxed() };
    // Only our own lines, since a library's might quote a message or a query. The filter is global: one on the layer
    // drops the next line of ours after a library has asked whether it may log.
    let ours = Targets::new().with_target("fanorona_server", Level::INFO);
    tracing_subscriber::registry().with(lines).with(ours).init();

    match run(flags).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(flags: Flags) -> Result<()> {
    let database = match &flags.database {
        Some(url) => url.parse()?,
        None if flags.backup.is_some() => default_database_in_place()?,
        None => default_database().await?,
    };
    if let Some(file) = flags.backup {
        return back_up(&database, &file).await;
    }
    let Flags { sockets, sockets_per_address, games, games_per_address, clubs, clubs_per_address, .. } =
        flags;
    let mut limits = Limits {
        sockets,
        sockets_per_address,
        games,
        games_per_address,
        clubs,
        clubs_per_address,
        ..Limits::default()
    };
    limits.fit_open_files();
    let usual = if flags.club {
        Settings::for_club(flags.listen, database)
    } else {
        Settings::new(flags.listen.unwrap_or((Ipv4Addr::LOCALHOST, 8080).into()), database)
    };
    let site = flags.site.or_else(bundled_site);
    let (has_site, asked_to_stop) = (site.is_some(), stop_signal()?);
    let server = Server::start(Settings { site, proxies: flags.proxy, limits, ..usual }).await?;
    if flags.club {
        way_in::show(&server.host_club("Fanorona club").await?, has_site);
    }
    asked_to_stop.await;
    server.stop().await;
    Ok(())
}

/// It listens from now on, and not only once it is awaited.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
