//! What each address has used, on this node.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fanorona_protocol::{Cause, Refused};

use super::{Bucket, Limits, Rate};
use crate::{Timing, secrets};

/// Replaying a game costs no more than a message, up to this many changes. Past it, ten cost as much as one.
const FREE_CHANGES: usize = 300;

pub struct Limiter {
    limits: Limits,
    timing: Timing,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    /// Connections, and sockets.
    open: [usize; 2],
    addresses: HashMap<IpAddr, Usage>,
}

#[derive(Default)]
struct Usage {
    open: [usize; 2],
    messages: Bucket,
    new_games: Bucket,
    wrong_codes: Bucket,
    club_changes: Bucket,
    log_lines: Bucket,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// Plain HTTP. A browser fetches a page over several at once.
    Connection,
    /// A proxy's, which speaks for many addresses.
    ProxyConnection,
    Socket,
}

#[derive(Clone)]
pub struct Visitor {
    limiter: Arc<Limiter>,
    address: IpAddr,
}

/// Counts as open until it is dropped.
pub struct Permit(Visitor, usize);

impl Limiter {
    pub fn new(limits: Limits, timing: Timing) -> Arc<Limiter> {
        Arc::new(Limiter { limits, timing, counts: Mutex::default() })
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    pub fn visitor(self: &Arc<Self>, address: IpAddr) -> Visitor {
        let address = match address.to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        Visitor { limiter: self.clone(), address }
    }

    pub fn forget_idle_addresses(&self) {
        let now = (self.timing.date)();
        self.counts.lock().unwrap().addresses.retain(|_, usage| {
            let buckets = [
                &usage.messages,
                &usage.new_games,
                &usage.wrong_codes,
                &usage.club_changes,
                &usage.log_lines,
            ];
            usage.open != [0, 0] || !buckets.iter().all(|bucket| bucket.is_full(now))
        });
    }
}

impl Visitor {
    /// What a game that it makes is counted under.
    pub fn hash(&self) -> String {
        secrets::hash(&format!("address {}", self.address))[..16].to_owned()
    }

    pub fn enter(&self, kind: Kind) -> Result<Permit, Refused> {
        let Limits { sockets, sockets_per_address, .. } = self.limiter.limits;
        let (index, what, most, most_in_all) = match kind {
            Kind::Connection => {
                (0, "connections", sockets_per_address.saturating_mul(2), Limits::CONNECTIONS)
            }
            Kind::ProxyConnection => (0, "connections", usize::MAX, Limits::CONNECTIONS),
            Kind::Socket => (1, "sockets", sockets_per_address, sockets),
        };
        let Counts { open, addresses } = &mut *self.limiter.counts.lock().unwrap();
        let own = &mut addresses.entry(self.address).or_default().open[index];
        if *own >= most {
            return Err(Refused::new(Cause::TooManySockets, format!("an address may have {most} {what}")));
        }
        if open[index] >= most_in_all {
            return Err(Refused::new(
                Cause::TooManySockets,
                format!("this server has all the {what} that it takes"),
            ));
        }
        *own += 1;
        open[index] += 1;
        Ok(Permit(self.clone(), index))
    }

    pub fn may_send(&self) -> Result<(), Refused> {
        self.with(|usage, limits, now| {
            usage.messages.take(limits.messages_per_address, now, Cause::TooFast, "messages")
        })
    }

    pub fn may_create(&self) -> Result<(), Refused> {
        self.with(|usage, limits, now| {
            usage.new_games.take(limits.new_games_per_address, now, Cause::TooFast, "new games")
        })
    }

    /// A code counts as wrong until it proves right, so that many at once gain nothing.
    pub fn may_guess(&self) -> Result<(), Refused> {
        self.with(|usage, limits, now| {
            usage.wrong_codes.take(limits.wrong_codes_per_address, now, Cause::TooManyGuesses, "wrong codes")
        })
    }

    pub fn refund_guess(&self) {
        self.with(|usage, limits, _| usage.wrong_codes.give_back(limits.wrong_codes_per_address));
    }

    pub fn pay_for_reading(&self, changes: usize) {
        self.pay(changes.saturating_sub(FREE_CHANGES) / 10);
    }

    /// For work that costs as much as this many messages.
    pub fn pay(&self, messages: usize) {
        self.with(|usage, limits, now| {
            usage.messages.spend(limits.messages_per_address, now, messages as u32)
        });
    }

    pub fn may_change_a_club(&self) -> Result<(), Refused> {
        self.with(|usage, limits, now| {
            usage.club_changes.take(limits.club_changes_per_address, now, Cause::TooFast, "changes to clubs")
        })
    }

    /// Logs a refusal at a limit, but only one a minute for an address.
    pub fn note(&self, refused: &Refused) {
        use Cause::{TooFast, TooManyClubs, TooManyGames, TooManyGuesses, TooManySockets, TooSlow};
        let rate = Rate::new(1, Duration::from_secs(60));
        if matches!(
            refused.cause,
            TooFast | TooManyClubs | TooManyGames | TooManyGuesses | TooManySockets | TooSlow
        ) && self.with(|usage, _, now| usage.log_lines.take(rate, now, TooFast, "lines")).is_ok()
        {
            tracing::warn!(address = %self.address, cause = ?refused.cause, "limit reached");
        }
    }

    fn with<T>(&self, change: impl FnOnce(&mut Usage, &Limits, Duration) -> T) -> T {
        let (mut counts, now) = (self.limiter.counts.lock().unwrap(), (self.limiter.timing.date)());
        change(counts.addresses.entry(self.address).or_default(), &self.limiter.limits, now)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Permit(visitor, index) = self;
        let mut counts = visitor.limiter.counts.lock().unwrap();
        counts.open[*index] -= 1;
        counts.addresses.entry(visitor.address).and_modify(|usage| usage.open[*index] -= 1);
    }
}
