//! The connection to one server: opened, greeted, watched for silence, and opened again.

use std::time::Duration;

use fanorona_protocol::{Cause, Hello, Request, RequestId, ServerAddress, VERSION};

use crate::{SocketId, Transport};

/// A socket that leaves anything unanswered for this long is given up. One in a tunnel never closes by itself.
const REPLY_TIMEOUT: Duration = Duration::from_secs(8);
const SLOW: Duration = Duration::from_millis(2500);
const FIRST_RETRY: Duration = Duration::from_millis(400);

/// How long a connection may be quiet before a ping, and the longest wait between two tries.
#[derive(Clone, Copy)]
pub(crate) struct Intervals {
    quiet: Duration,
    retry: Duration,
}

impl Intervals {
    /// Someone is looking, or a clock runs.
    pub const ACTIVE: Self = Self { quiet: Duration::from_millis(2500), retry: Duration::from_secs(3) };
    /// A club is followed all evening, and its next round must not wait long for a connection.
    pub const CLUB: Self = Self { quiet: Duration::from_secs(10), retry: Duration::from_secs(3) };
    pub const IDLE: Self = Self { quiet: Duration::from_secs(25), retry: Duration::from_secs(30) };
}

/// How things stand with a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionStatus {
    /// No try has failed yet.
    Connecting,
    Good,
    Slow,
    /// It is being tried again.
    Lost,
    /// It has turned this client away, and is tried again now and then.
    Refused(Cause),
}

#[derive(Clone, Copy, PartialEq)]
enum SocketState {
    /// Since this time, unless it is to be opened at once.
    Closed(Option<Duration>),
    Opening(SocketId),
    Ready(SocketId),
}

pub(crate) struct Connection {
    pub server: ServerAddress,
    /// As of the last [`poll`](Self::poll).
    pub status: ConnectionStatus,
    /// Why the latest try failed, in the system's words, until one succeeds.
    pub error: Option<String>,
    /// Whether the server's answers say which request they are for. One that is too old cannot seat anyone.
    pub repeats_ids: bool,
    requests_sent: u64,
    state: SocketState,
    failures: u32,
    refusal: Option<Cause>,
    /// `None` calls for a ping at once.
    heard_at: Option<Duration>,
    unanswered_since: Option<Duration>,
}

impl Connection {
    pub fn new(server: ServerAddress) -> Self {
        Self {
            server,
            status: ConnectionStatus::Connecting,
            error: None,
            repeats_ids: true,
            requests_sent: 0,
            state: SocketState::Closed(None),
            failures: 0,
            refusal: None,
            heard_at: None,
            unanswered_since: None,
        }
    }

    pub fn socket(&self) -> Option<SocketId> {
        match self.state {
            SocketState::Closed(_) => None,
            SocketState::Opening(socket) | SocketState::Ready(socket) => Some(socket),
        }
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.state, SocketState::Ready(_))
    }

    /// For some minutes, so that it is no passing thing.
    pub fn has_long_failed(&self) -> bool {
        self.failures > 60
    }

    pub fn is_dead(&self, now: Duration) -> bool {
        self.unanswered_for(now) > REPLY_TIMEOUT
    }

    fn unanswered_for(&self, now: Duration) -> Duration {
        self.unanswered_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    /// Opens it or pings, if either is due.
    pub fn poll(
        &mut self,
        transport: &mut dyn Transport,
        intervals: Intervals,
        new_socket: impl FnOnce() -> SocketId,
    ) {
        let now = transport.now();
        let is_past = |since: Option<Duration>, wait| since.is_none_or(|since| now >= since + wait);
        let growing = (FIRST_RETRY * 2_u32.pow(self.failures.saturating_sub(1).min(8))).min(intervals.retry);
        let rest = if self.refusal == Some(Cause::TooOld) { Intervals::IDLE.retry } else { growing };
        match self.state {
            SocketState::Closed(since) if is_past(since, rest) => {
                let socket = new_socket();
                transport.open(socket, &self.server.socket());
                (self.state, self.unanswered_since) = (SocketState::Opening(socket), Some(now));
            }
            SocketState::Ready(_)
                if self.unanswered_since.is_none() && is_past(self.heard_at, intervals.quiet) =>
            {
                self.send(transport, &Request::Ping);
            }
            _ => {}
        }
        self.status = match self.refusal {
            Some(cause) => ConnectionStatus::Refused(cause),
            None if self.is_ready() && self.unanswered_for(now) > SLOW => ConnectionStatus::Slow,
            None if self.is_ready() => ConnectionStatus::Good,
            None if self.failures == 0 => ConnectionStatus::Connecting,
            None => ConnectionStatus::Lost,
        };
    }

    /// Makes a try or a ping due at once.
    pub fn retry_now(&mut self) {
        self.heard_at = None;
        if self.socket().is_none() {
            self.state = SocketState::Closed(None);
        }
    }

    pub fn send(&mut self, transport: &mut dyn Transport, request: &Request) -> RequestId {
        self.requests_sent += 1;
        let id = RequestId::from(self.requests_sent);
        if let Some(socket) = self.socket() {
            self.unanswered_since.get_or_insert(transport.now());
            transport.send(socket, request.to_json_with(&id));
        }
        id
    }

    pub fn send_hello(&mut self, transport: &mut dyn Transport) {
        self.unanswered_since = None;
        self.send(transport, &Request::Hello(Hello { version: VERSION }));
    }

    pub fn note_reply(&mut self, now: Duration) {
        self.heard_at = Some(now);
        if self.is_ready() {
            self.unanswered_since = None;
        }
    }

    pub fn welcome(&mut self, repeats_ids: bool) {
        if let SocketState::Opening(socket) = self.state {
            (self.state, self.failures) = (SocketState::Ready(socket), 0);
            (self.refusal, self.unanswered_since) = (None, None);
            (self.error, self.repeats_ids) = (None, repeats_ids);
        }
    }

    pub fn close(&mut self, transport: &mut dyn Transport, refusal: Option<Cause>) {
        if let Some(socket) = self.socket() {
            transport.close(socket);
        }
        (self.state, self.failures) =
            (SocketState::Closed(Some(transport.now())), self.failures.saturating_add(1));
        (self.refusal, self.unanswered_since) = (refusal, None);
    }
}
