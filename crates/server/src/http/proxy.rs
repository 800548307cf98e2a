//! Whose request it is, behind a proxy.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;

/// Each proxy adds its own peer to the end of `X-Forwarded-For`. What comes before a client's address is that
/// client's own claim, so the list is read backwards, only for as long as it is a proxy's.
pub fn client(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let hops = headers
        .get_all("x-forwarded-for")
        .iter()
        .flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let mut client = peer;
    for hop in hops.rev() {
        match address(hop) {
            Some(address) if proxies.contains(&client) => client = address,
            _ => break,
        }
    }
    client
}

/// Some proxies add the port.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(hop).ok()?.trim();
    let address = text.parse().or_else(|_| text.parse::<SocketAddr>().map(|with_port| with_port.ip()));
    address.ok().map(|address| address.to_canonical())
}
