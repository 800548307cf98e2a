//! Who the player is online, and what is kept of their live games. No record or shared link includes it.

use fanorona_client::{ClubTicket, GameAddress, Secret, Ticket};
use fanorona_protocol::{Code, Key, ServerAddress};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Library, Unreadable, keys::SEATS};
use crate::base::random;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seats {
    /// The player's own, and then any that backups have brought.
    pub secrets: Vec<Secret>,
    /// Those that the player has chosen to use, the latest last.
    pub servers: Vec<KnownServer>,
    /// A code that may have been used up before its seat could be kept.
    pub joining: Option<(ServerAddress, Code)>,
    pub games: Vec<KeptSeat>,
    /// The latest finished games whose seats have been let go, so that they are not taken up again.
    pub finished: Vec<GameAddress>,
    /// Those that the player belongs to or organises.
    pub clubs: Vec<KeptClub>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptClub {
    pub ticket: ClubTicket,
    pub title: String,
    /// When it was last on show, in seconds since 1970, or 0 if it was joined on another device.
    pub visited: i64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KnownServer {
    pub address: ServerAddress,
    /// Those that no secret here makes: another device's, or version 2's one.
    #[serde(alias = "key", deserialize_with = "one_or_more")]
    pub keys: Vec<Key>,
    pub is_played_on: bool,
}

fn one_or_more<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Key>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Keys {
        One(String),
        More(Vec<String>),
    }
    Ok(match Keys::deserialize(deserializer)? {
        Keys::One(key) => vec![key.into()],
        Keys::More(keys) => keys.into_iter().map(Key::from).collect(),
    })
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptSeat {
    pub ticket: Ticket,
    /// Seconds since 1970.
    pub began: i64,
    /// When it was found to be over or gone, and put among the kept games.
    pub ended: Option<i64>,
    pub is_end_seen: bool,
}

impl Seats {
    /// Every key that may have a seat there. New seats are taken with the last.
    pub fn keys_for(&self, address: &ServerAddress) -> Vec<Key> {
        let known = self.servers.iter().find(|known| known.address == *address);
        let given = known.map_or(&[][..], |known| &known.keys);
        let made = self.secrets.iter().rev().map(|secret| secret.key_for(address));
        made.filter(|key| !given.contains(key)).chain(given.iter().cloned()).collect()
    }

    /// Adds it if it is new.
    pub fn server_mut(&mut self, address: &ServerAddress) -> &mut KnownServer {
        let place = self.servers.iter().position(|known| known.address == *address).unwrap_or_else(|| {
            self.servers.push(KnownServer {
                address: address.clone(),
                keys: Vec::new(),
                is_played_on: false,
            });
            self.servers.len() - 1
        });
        &mut self.servers[place]
    }

    /// Makes it the latest that the player has played on.
    pub fn play_on(&mut self, address: &ServerAddress) {
        self.server_mut(address).is_played_on = true;
        self.servers.sort_by_key(|known| known.address == *address);
    }
}

impl Library {
    pub fn seats(&mut self) -> Seats {
        self.try_seats().unwrap_or_default()
    }

    fn try_seats(&mut self) -> Result<Seats, Unreadable> {
        Ok(self.read_either_copy(SEATS)?.unwrap_or_default())
    }

    /// The player's secret is made when it is first needed.
    pub fn seats_with_secret(&mut self) -> Result<Seats, Unreadable> {
        if self.try_seats()?.secrets.is_empty() {
            let secret = Secret::new(u128::from(random()) << 64 | u128::from(random()));
            self.change_seats(move |seats| {
                if seats.secrets.is_empty() {
                    seats.secrets.push(secret.clone());
                }
            });
        }
        self.try_seats()
    }

    pub fn add_secrets(&mut self, secrets: Vec<Secret>) {
        self.change_seats(move |seats| {
            for secret in &secrets {
                if !seats.secrets.contains(secret) {
                    seats.secrets.push(secret.clone());
                }
            }
        });
    }

    /// Whether the seats as they are would be there at the next start.
    pub fn are_seats_stored(&self) -> bool {
        self.has_store() && !self.is_unsaved(SEATS)
    }

    /// Other tabs have seats too, so a change is made to whatever is stored by then.
    pub fn change_seats(&mut self, change: impl Fn(&mut Seats) + Clone + Send + Sync + 'static) {
        self.seats();
        self.edit_both_copies(SEATS, change);
    }
}
