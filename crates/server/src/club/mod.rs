//! One club, as its log has made it. No I/O and no clock.
//!
//! A request is tried on a copy, which makes changes as it goes. Those are facts, such as who was paired with whom, so
//! replaying them decides nothing.

mod actions;
mod challenges;
mod games;
mod log;
mod members;
mod reports;
mod tournaments;
mod view;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use fanorona_protocol::club::{
    Challenge, Claim, ClubGame, GameNumber, MemberId, SentPosition, TournamentView,
};
use fanorona_protocol::{Cause, ClubId, Code, Refused, Terms};
use fanorona_tournament::Ratings;

use self::log::Change;
pub use self::view::Role;

#[derive(Clone)]
pub struct Club {
    id: ClubId,
    seq: u64,
    founding: log::Founding,
    members: BTreeMap<MemberId, Member>,
    next_member: u32,
    /// By the hash of their key.
    member_of_key: HashMap<String, MemberId>,
    /// Each with the hash of the key that makes it, the oldest first.
    claims: Vec<(Claim, String)>,
    terms: Terms,
    /// Each with its date.
    challenges: Vec<(Challenge, u64)>,
    position: Option<SentPosition>,
    /// Each with the date on which it was paired.
    games: Vec<(ClubGame, u64)>,
    live: BTreeSet<GameNumber>,
    /// In the order in which they ended.
    ended: Vec<GameNumber>,
    ratings: Ratings,
    tournaments: Vec<TournamentView>,

    /// Those that have been made on this copy.
    unstored: Vec<Change>,
}

#[derive(Clone)]
struct Member {
    name: String,
    /// As [`names::comparable`](crate::names::comparable) has it.
    comparable_name: String,
    /// Its hash. `None` if they have no device.
    key: Option<String>,
    is_removed: bool,
}

/// What a request is decided by, besides the club.
pub struct Context {
    /// Seconds since 1970.
    pub date: u64,
    pub here: BTreeSet<MemberId>,
}

pub fn unknown_club() -> Refused {
    Refused::new(Cause::UnknownClub, "there is no such club or tournament, or it has been deleted")
}

pub fn not_a_member() -> Refused {
    Refused::new(Cause::NotAMember, "that key is no member's")
}

fn not_now(why: &str) -> Refused {
    Refused::new(Cause::NotNow, why)
}

impl Club {
    pub fn id(&self) -> &ClubId {
        &self.id
    }

    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn title(&self) -> &str {
        &self.founding.title
    }

    pub fn code(&self) -> &Code {
        &self.founding.code
    }

    /// The hash of the address that its games count against.
    pub fn owner(&self) -> &str {
        &self.founding.owner
    }

    /// Here and below, a key is given by its hash.
    pub fn organiser(&self) -> &str {
        &self.founding.organiser
    }

    pub fn is_organised_by(&self, key: &str) -> bool {
        self.founding.organiser == key
    }

    pub fn require_organiser(&self, key: &str) -> Result<(), Refused> {
        if self.is_organised_by(key) {
            Ok(())
        } else {
            Err(Refused::new(Cause::NotTheOrganiser, "only the organiser's key may do that"))
        }
    }

    /// For a club that was found by this code, which may have been changed since.
    pub fn require_code(&self, code: &Code) -> Result<(), Refused> {
        if Code::read(code.as_str()).as_ref() == Some(self.code()) {
            Ok(())
        } else {
            Err(Refused::new(Cause::BadCode, "the club has a new code"))
        }
    }

    /// The members' and the organiser's.
    pub fn keys(&self) -> BTreeSet<&str> {
        self.member_of_key.keys().chain([&self.founding.organiser]).map(String::as_str).collect()
    }

    fn game(&self, number: GameNumber) -> Option<&ClubGame> {
        self.games.get(number as usize).map(|(game, _)| game)
    }

    fn name(&self, member: MemberId) -> &str {
        self.members.get(&member).map_or("", |member| &member.name)
    }
}
