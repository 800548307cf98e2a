//! Which of this computer's addresses a phone in the room can reach.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use fanorona_protocol::ServerAddress;

/// How the names of network cards begin, in lower case.
const WIRELESS: [&str; 6] = ["wl", "wi-fi", "wifi", "ap", "bridge100", "local area connection*"];
const VIRTUAL: [&str; 19] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "lxc",
    "lxd",
    "podman",
    "cni",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "zt",
    "ppp",
];

pub(super) fn of(address: SocketAddr) -> ServerAddress {
    // Without an IPv6 address's scope, which no link can hold.
    format!("http://{}", SocketAddr::new(address.ip(), address.port()))
        .parse()
        .expect("it is a plain address")
}

/// The likeliest first. There are none if the computer is on no network.
pub(super) fn reachable(listening: SocketAddr) -> Vec<ServerAddress> {
    if !listening.ip().is_unspecified() {
        return vec![of(listening)];
    }
    let cards =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(if_addrs::Interface::is_oper_up);
    let cards = cards.filter_map(|card| match card.ip() {
        IpAddr::V4(ip) => Some((card.name, ip)),
        IpAddr::V6(_) => None,
    });
    likeliest_first(cards.collect()).into_iter().map(|ip| of((ip, listening.port()).into())).collect()
}

fn likeliest_first(mut cards: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    cards.retain(|(_, ip)| !ip.is_loopback() && !ip.is_link_local());
    cards.sort_by_key(|(name, ip)| {
        let is_among = |kinds: &[&str]| kinds.iter().any(|kind| name.to_lowercase().starts_with(kind));
        // Windows, Linux and macOS give these to a hotspot of the computer's own. VirtualBox's card may have any name.
        let is_hotspot = matches!(ip.octets(), [192, 168, 137 | 2, 1] | [10, 42, _, 1]);
        let is_virtual = is_among(&VIRTUAL) || ip.octets() == [192, 168, 56, 1];
        (is_virtual, !is_hotspot, !is_among(&WIRELESS), !ip.is_private(), *ip)
    });
    cards.into_iter().map(|(_, ip)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::likeliest_first;

    #[test]
    fn a_hotspot_comes_first_then_wi_fi_then_a_cable_and_virtual_cards_last() {
        let in_order = [
            ("Local Area Connection* 10", "192.168.137.1"),
            ("wlp3s0", "192.168.43.17"),
            ("Wi-Fi", "196.192.32.9"),
            ("enp0s25", "10.0.0.8"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.29.0.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("tailscale0", "100.101.1.2"),
        ];
        let unreachable = [("lo", "127.0.0.1"), ("eth1", "169.254.3.4")];
        let cards = in_order
            .iter()
            .chain(&unreachable)
            .rev()
            .map(|(name, ip)| (name.to_string(), ip.parse().unwrap()));
        let ranked = likeliest_first(cards.collect());
        assert_eq!(Vec::from_iter(ranked.iter().map(ToString::to_string)), in_order.map(|(_, ip)| ip));
    }
}
