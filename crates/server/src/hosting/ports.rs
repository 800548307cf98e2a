//! Finding a port when the usual one is taken.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};

use tokio::net::TcpListener;

use crate::http;

/// These are tried in order, so that a computer has the same port each week.
const NEIGHBOURS: u16 = 10;

pub fn bind_first_free(wanted: SocketAddr) -> io::Result<TcpListener> {
    for port in wanted.port()..wanted.port().saturating_add(NEIGHBOURS) {
        match bind_alone(SocketAddr::new(wanted.ip(), port)) {
            // The second is how Windows refuses a port that it has reserved.
            Err(error) if matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) => {}
            bound => return bound,
        }
    }
    http::bind(SocketAddr::new(wanted.ip(), 0))
}

/// Windows and macOS would share a port with a program on loopback, which would then be handed the organiser's page.
fn bind_alone(address: SocketAddr) -> io::Result<TcpListener> {
    if address.ip().is_unspecified() {
        http::bind((Ipv4Addr::LOCALHOST, address.port()).into())?;
    }
    http::bind(address)
}
