//! Hosting a club on this computer, for the phones on its network.

mod addresses;
mod organiser_key;
mod ports;
mod thread;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::Result;
use fanorona_protocol::club::ClubSummary;
use fanorona_protocol::{Invitation, Key, ServerAddress};

pub use self::ports::bind_first_free;
pub use self::thread::{HostOptions, HostThread};
use crate::club::Club;
use crate::node::Node;
use crate::{Server, secrets};

pub struct Host {
    listening: SocketAddr,
    /// The hash of the organiser's key.
    organiser: String,
}

pub struct HostedClub {
    pub club: ClubSummary,
    /// Where phones can reach it, the likeliest first.
    pub addresses: Vec<ServerAddress>,
    /// It is only ever handed over within this computer: no route gives it.
    pub organiser: Invitation,
}

/// The site that an archive has beside its programs, or in its app.
pub fn bundled_site() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(|program| program.canonicalize()).ok()?;
    let places = ["site", "../Resources/site"].map(|place| program.with_file_name(place));
    places.into_iter().find(|folder| folder.join("index.html").is_file())
}

impl Server {
    /// Gives this computer's club. It is made with this title if there is none, or it has been deleted.
    pub async fn host_club(&self, title: &str) -> Result<HostedClub> {
        let key: Key = organiser_key::read_or_make(&self.database)?;
        let (node, listening, organiser) = (&self.node, self.address(), secrets::key_hash(&key));
        let club = match node.club_organised_by(&organiser, None).await? {
            Some(club) => club,
            None => node.found_club(title, &organiser, "host".to_owned()).await?,
        };
        node.host.get_or_init(|| Host { listening, organiser });
        // Unlike the network's, this address stays the same from week to week, and so do a browser's saves.
        let own = if listening.ip().is_unspecified() {
            (Ipv4Addr::LOCALHOST, listening.port()).into()
        } else {
            listening
        };
        let organiser = Invitation::Organise(club.club.clone(), key, addresses::of(own));
        Ok(HostedClub { club, addresses: addresses::reachable(listening), organiser })
    }
}

impl Node {
    /// As they are now, since a hotspot is often turned on only after the laptop.
    pub fn host_addresses(&self, club: &Club) -> Option<Vec<ServerAddress>> {
        let host = self.host.get().filter(|host| club.is_organised_by(&host.organiser))?;
        Some(addresses::reachable(host.listening))
    }
}
