//! The connection to one server: opened, greeted, watched for silence, and opened again.

use std::time::Duration;

use fanorona_protocol::{Cause, Hello, Request, ServerAddress, VERSION};

use crate::{Socket, Wire};

/// A socket that leaves anything unanswered for this long is given up. One in a tunnel never closes by itself.
const PATIENCE: Duration = Duration::from_secs(8);
const SLOW: Duration = Duration::from_millis(2500);
const FIRST_RETRY: Duration = Duration::from_millis(400);

/// How long a line may be quiet before a ping, and the longest wait between two tries.
#[derive(Clone, Copy)]
pub(crate) struct Tempo {
    quiet: Duration,
    retry: Duration,
}

impl Tempo {
    /// Someone is looking, or a clock runs.
    pub const KEEN: Self = Self { quiet: Duration::from_millis(2500), retry: Duration::from_secs(3) };
    pub const IDLE: Self = Self { quiet: Duration::from_secs(25), retry: Duration::from_secs(30) };
}

/// How things stand with a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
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
enum Stage {
    /// Since this time, unless it is to be opened at once.
    Closed(Option<Duration>),
    Opening(Socket),
    Ready(Socket),
}

pub(crate) struct Line {
    pub server: ServerAddress,
    /// As of the last [`keep_up`](Self::keep_up).
    pub contact: Contact,
    stage: Stage,
    failures: u32,
    refusal: Option<Cause>,
    /// `None` calls for a ping at once.
    heard_at: Option<Duration>,
    unanswered_since: Option<Duration>,
}

impl Line {
    pub fn new(server: ServerAddress) -> Self {
        Self {
            server,
            contact: Contact::Connecting,
            stage: Stage::Closed(None),
            failures: 0,
            refusal: None,
            heard_at: None,
            unanswered_since: None,
        }
    }

    pub fn socket(&self) -> Option<Socket> {
        match self.stage {
            Stage::Closed(_) => None,
            Stage::Opening(socket) | Stage::Ready(socket) => Some(socket),
        }
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.stage, Stage::Ready(_))
    }

    /// For some minutes, so that it is no passing thing.
    pub fn has_long_failed(&self) -> bool {
        self.failures > 60
    }

    pub fn is_dead(&self, now: Duration) -> bool {
        self.unanswered_for(now) > PATIENCE
    }

    fn unanswered_for(&self, now: Duration) -> Duration {
        self.unanswered_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    /// Opens it or pings, if either is due.
    pub fn keep_up(&mut self, wire: &mut dyn Wire, tempo: Tempo, new_socket: impl FnOnce() -> Socket) {
        let now = wire.now();
        let is_past = |since: Option<Duration>, wait| since.is_none_or(|since| now >= since + wait);
        let growing = (FIRST_RETRY * 2_u32.pow(self.failures.saturating_sub(1).min(8))).min(tempo.retry);
        let rest = if self.refusal == Some(Cause::TooOld) { Tempo::IDLE.retry } else { growing };
        match self.stage {
            Stage::Closed(since) if is_past(since, rest) => {
                let socket = new_socket();
                wire.open(socket, &self.server.socket());
                (self.stage, self.unanswered_since) = (Stage::Opening(socket), Some(now));
            }
            Stage::Ready(_) if self.unanswered_since.is_none() && is_past(self.heard_at, tempo.quiet) => {
                self.send(wire, &Request::Ping);
            }
            _ => {}
        }
        self.contact = match self.refusal {
            Some(cause) => Contact::Refused(cause),
            None if self.is_ready() && self.unanswered_for(now) > SLOW => Contact::Slow,
            None if self.is_ready() => Contact::Good,
            None if self.failures == 0 => Contact::Connecting,
            None => Contact::Lost,
        };
    }

    /// Makes a try or a ping due at once.
    pub fn hurry(&mut self) {
        self.heard_at = None;
        if self.socket().is_none() {
            self.stage = Stage::Closed(None);
        }
    }

    pub fn send(&mut self, wire: &mut dyn Wire, request: &Request) {
        if let Some(socket) = self.socket() {
            self.unanswered_since.get_or_insert(wire.now());
            wire.send(socket, request.to_json());
        }
    }

    pub fn greet(&mut self, wire: &mut dyn Wire) {
        self.unanswered_since = None;
        self.send(wire, &Request::Hello(Hello { version: VERSION }));
    }

    pub fn hear(&mut self, now: Duration) {
        self.heard_at = Some(now);
        if self.is_ready() {
            self.unanswered_since = None;
        }
    }

    pub fn welcome(&mut self) {
        if let Stage::Opening(socket) = self.stage {
            (self.stage, self.failures) = (Stage::Ready(socket), 0);
            (self.refusal, self.unanswered_since) = (None, None);
        }
    }

    pub fn close(&mut self, wire: &mut dyn Wire, refusal: Option<Cause>) {
        if let Some(socket) = self.socket() {
            wire.close(socket);
        }
        (self.stage, self.failures) = (Stage::Closed(Some(wire.now())), self.failures.saturating_add(1));
        (self.refusal, self.unanswered_since) = (refusal, None);
    }
}
