//! How many players are connected, to this node and to the others.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::relay::REPORT_LEASE;

#[derive(Default)]
pub struct Census {
    /// Each player's sockets.
    local: Mutex<HashMap<String, usize>>,
    /// Each node's count, and when it told it.
    remote: Mutex<HashMap<u64, (usize, Duration)>>,
}

/// One socket, which counts until this is dropped.
pub struct Counted {
    census: Arc<Census>,
    player: String,
}

impl Census {
    pub fn count(self: &Arc<Self>, player: String) -> Counted {
        *self.local.lock().unwrap().entry(player.clone()).or_default() += 1;
        Counted { census: self.clone(), player }
    }

    pub fn on_this_node(&self) -> usize {
        self.local.lock().unwrap().len()
    }

    pub fn set_remote(&self, node: u64, players: usize, now: Duration) {
        let mut remote = self.remote.lock().unwrap();
        remote.retain(|_, (_, told)| now < *told + REPORT_LEASE);
        remote.insert(node, (players, now));
    }

    pub fn total(&self, now: Duration) -> usize {
        let remote = self.remote.lock().unwrap();
        let alive = remote.values().filter(|(_, told)| now < *told + REPORT_LEASE);
        self.on_this_node() + alive.map(|(players, _)| players).sum::<usize>()
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut local = self.census.local.lock().unwrap();
        match local.get_mut(&self.player) {
            Some(sockets) if *sockets > 1 => *sockets -= 1,
            _ => drop(local.remove(&self.player)),
        }
    }
}
