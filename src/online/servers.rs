//! Which server is used, which may be contacted without asking, and the links that lead to them.

use std::net::IpAddr;

use bevy::{ecs::system::SystemParam, prelude::*};
use fanorona_protocol::{AddressError, Invitation, Key, ServerAddress};

use super::Online;
use crate::{
    base::{HasServer, Host, Settings},
    storage::{Library, Seats},
};

/// Reads an address as people type it: perhaps with no `https://`, or as a whole invitation.
pub fn typed_address(text: &str) -> Result<ServerAddress, AddressError> {
    if let Some(invitation) = Invitation::read(text) {
        return Ok(invitation.server().clone());
    }
    let text = text.trim().split(['#', '?']).next().unwrap_or_default().trim_end_matches("index.html");
    if text.contains("://") {
        return text.parse();
    }
    let (authority, path) = text.split_at(text.find('/').unwrap_or(text.len()));
    if let Some(host) = authority.strip_suffix(":443") {
        return format!("https://{host}{path}").parse();
    }
    // A club's computer has no certificate.
    let plain: ServerAddress = format!("http://{text}").parse()?;
    let (host, has_port) = host_of(&plain);
    let is_nearby =
        has_port || !host.contains('.') || host.ends_with(".local") || host.parse::<IpAddr>().is_ok();
    if is_nearby { Ok(plain) } else { format!("https://{text}").parse() }
}

/// With whether it names a port.
fn host_of(address: &ServerAddress) -> (String, bool) {
    let text = address.to_string();
    let authority = text.split('/').nth(2).unwrap_or_default();
    let without_port = authority.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let host = without_port.map_or(authority, |(host, _)| host);
    (host.trim_matches(['[', ']']).to_owned(), without_port.is_some())
}

/// Whether this address means another machine to everyone else.
pub fn is_this_device(address: &ServerAddress) -> bool {
    let (host, _) = host_of(address);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
}

fn is_secure(address: &ServerAddress) -> bool {
    address.to_string().starts_with("https")
}

#[derive(SystemParam)]
pub struct Servers<'w> {
    host: Res<'w, Host>,
    online: Res<'w, Online>,
}

impl Servers<'_> {
    /// The folder that the site is served from.
    fn site(&self) -> Option<ServerAddress> {
        typed_address(self.host.site_address.as_deref()?).ok()
    }

    fn named(settings: &Settings) -> Option<ServerAddress> {
        [settings.server.as_str(), option_env!("FANORONA_SERVER").unwrap_or_default()]
            .into_iter()
            .find(|text| !text.trim().is_empty())
            .and_then(|text| typed_address(text).ok())
    }

    /// The one that the player names, or else the site's own, or else the build's, or else the last that was used.
    pub fn chosen(&self, settings: &Settings) -> Option<ServerAddress> {
        if !settings.server.trim().is_empty() {
            return Self::named(settings);
        }
        let used =
            || self.online.known.iter().rev().filter(|known| known.is_played_on).map(|known| &known.address);
        let own = self
            .site()
            .filter(|site| self.host.has_server == HasServer::Yes || used().any(|used| used == site));
        own.or(Self::named(settings))
            .or(used().next().filter(|_| self.host.has_server != HasServer::Unknown).cloned())
    }

    pub fn is_trusted(&self, server: &ServerAddress, settings: &Settings) -> bool {
        self.online.known.iter().any(|known| known.address == *server)
            || [Self::named(settings), self.site()].contains(&Some(server.clone()))
    }

    fn page_reaches(page: &ServerAddress, server: &ServerAddress) -> bool {
        !is_secure(page) || is_secure(server) || is_this_device(server)
    }

    /// A browser lets no secure page contact a plain server.
    pub fn is_reachable(&self, server: &ServerAddress) -> bool {
        !cfg!(target_arch = "wasm32") || self.site().is_none_or(|site| Self::page_reaches(&site, server))
    }

    /// Where a friend opens the game: at the published site if that will do, or else at the server's own.
    pub fn site_for(&self, server: &ServerAddress) -> ServerAddress {
        let will_do = |site: &ServerAddress| {
            Self::page_reaches(site, server) && (!is_this_device(site) || is_this_device(server))
        };
        self.site().filter(will_do).unwrap_or_else(|| server.clone())
    }

    pub fn link(&self, invitation: &Invitation) -> String {
        format!("{}/#{invitation}", self.site_for(invitation.server()))
    }
}

impl Online {
    /// Notes that the player has chosen to contact this server, and gives their keys for it.
    pub fn use_server(&mut self, address: &ServerAddress, library: &mut Library) -> Vec<Key> {
        let chosen = address.clone();
        library.change_seats(move |seats| _ = seats.server_mut(&chosen));
        let seats = library.seats_with_secret().unwrap_or_default();
        self.take_servers(&seats);
        seats.keys_for(address)
    }

    /// The same for one that they play on. It is asked for their games from then on.
    pub fn play_on(&mut self, address: &ServerAddress, library: &mut Library) -> Vec<Key> {
        let chosen = address.clone();
        library.change_seats(move |seats| seats.play_on(&chosen));
        self.use_server(address, library)
    }

    pub(super) fn take_servers(&mut self, seats: &Seats) {
        self.known.clone_from(&seats.servers);
        self.kept_clubs.clone_from(&seats.clubs);
        let mut client = self.client.lock();
        for known in &self.known {
            client.set_keys(&known.address, seats.keys_for(&known.address));
        }
    }
}
