//! A player's secret, from which their key for each server is made.

use std::fmt;

use fanorona_protocol::{Key, ServerAddress};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// It is never sent anywhere.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(String);

impl Secret {
    pub fn new(random: u128) -> Self {
        Self(format!("{random:032x}"))
    }

    /// No server can work out the secret from its key, nor another server's key.
    pub fn key_for(&self, server: &ServerAddress) -> Key {
        format!("{:x}", Sha256::digest(format!("fanorona key {} {server}", self.0)))[..32].into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}
