//! One club as a client has it: the server's latest view, and the player's part in it.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use fanorona_protocol::{
    Cause, ClubId, Code, GameId, Key, Refused, Request, ServerAddress,
    club::{ClubState, ClubView, CreateClub, FollowClub, MemberId, Standing},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::followed_game::{RETRY_DELAY, one_line};

/// All that must be kept to find a club again. It holds a key, so it is for the player's own device alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClubTicket {
    pub server: ServerAddress,
    pub key: Key,
    pub access: ClubAccess,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClubAccess {
    /// It is to be made, with this title.
    New(String),
    Code(Code),
    /// The key is a member's, or the organiser's.
    Id(ClubId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClubSync {
    /// It is to be asked for, from this time on.
    Behind(Duration),
    Asked,
    Synced,
    Denied(Cause),
}

#[derive(Clone, Debug, PartialEq)]
pub struct FollowedClub {
    pub ticket: ClubTicket,
    /// `None` until the server has first been heard, and once it has turned the player away.
    pub seen: Option<SeenClub>,
    /// Why the server could not show it, until it can.
    pub last_error: Option<Cause>,

    pub(crate) sync: ClubSync,
    /// The view as patches need it.
    json: Arc<Value>,
    /// The player's games that have been told of.
    pub(crate) announced: BTreeSet<GameId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeenClub {
    pub id: ClubId,
    pub member: Option<MemberId>,
    pub is_organiser: bool,
    /// The check number of the player's claim to a member's place, while that waits.
    pub claim: Option<u16>,
    pub view: Arc<ClubView>,
    /// Those of its tournament.
    pub standings: Arc<[Standing]>,
}

impl SeenClub {
    /// Anyone else has come by the code, and has yet to join.
    pub fn belongs(&self) -> bool {
        self.member.is_some() || self.is_organiser
    }
}

/// A server is trusted no further than to have sent a club that can be shown.
fn read_view(json: &Value) -> Option<(Arc<ClubView>, Arc<[Standing]>)> {
    let mut view = ClubView::deserialize(json).ok()?;
    (view.title, view.code) = (one_line(&view.title), Code::read(view.code.as_str())?);
    for member in view.members.values_mut() {
        member.name = one_line(&member.name);
    }
    if view.games.values().filter_map(|game| game.game.as_ref()).any(|id| !id.is_well_formed()) {
        return None;
    }
    let standings = view.standings()?.into();
    Some((view.into(), standings))
}

impl FollowedClub {
    pub(crate) fn new(ticket: ClubTicket) -> Self {
        let (sync, json) = (ClubSync::Behind(Duration::ZERO), Arc::default());
        Self { ticket, seen: None, last_error: None, sync, json, announced: BTreeSet::new() }
    }

    pub fn is_synced(&self) -> bool {
        self.sync == ClubSync::Synced
    }

    /// Why the server has turned the player away, if it has.
    pub fn denial(&self) -> Option<Cause> {
        if let ClubSync::Denied(cause) = self.sync { Some(cause) } else { None }
    }

    pub(crate) fn server_needed(&self) -> Option<&ServerAddress> {
        self.denial().is_none().then_some(&self.ticket.server)
    }

    pub(crate) fn mark_behind(&mut self) {
        if self.denial().is_none() {
            self.sync = ClubSync::Behind(Duration::ZERO);
        }
    }

    pub(crate) fn next_request(&mut self, now: Duration) -> Option<Request> {
        if !matches!(self.sync, ClubSync::Behind(from) if now >= from) {
            return None;
        }
        self.sync = ClubSync::Asked;
        let key = self.ticket.key.clone();
        Some(match self.ticket.access.clone() {
            ClubAccess::New(title) => Request::CreateClub(CreateClub { title, key }),
            ClubAccess::Code(code) => {
                Request::FollowClub(FollowClub { club: None, code: Some(code), key: Some(key) })
            }
            ClubAccess::Id(id) => {
                Request::FollowClub(FollowClub { club: Some(id), code: None, key: Some(key) })
            }
        })
    }

    pub(crate) fn take_state(&mut self, state: ClubState, now: Duration) {
        let ClubState { club: id, member, organiser: is_organiser, claim, view: json } = state;
        let Some((view, standings)) = read_view(&json).filter(|_| id.is_well_formed()) else {
            return self.try_again(Cause::Unreadable, now + 5 * RETRY_DELAY);
        };
        let seen = SeenClub { id, member, is_organiser, claim, view, standings };
        if seen.belongs() {
            self.ticket.access = ClubAccess::Id(seen.id.clone());
        }
        (self.seen, self.json, self.sync, self.last_error) =
            (Some(seen), json.into(), ClubSync::Synced, None);
    }

    pub(crate) fn take_patch(&mut self, patch: Value, now: Duration) {
        let patched = serde_json::from_value::<json_patch::Patch>(patch).ok().and_then(|patch| {
            // A copy can double the view with each line of a patch.
            let has_copy = patch.iter().any(|step| matches!(step, json_patch::PatchOperation::Copy(_)));
            (!has_copy).then(|| json_patch::patch_unsafe(Arc::make_mut(&mut self.json), &patch).ok())?
        });
        match (patched.and_then(|()| read_view(&self.json)), &mut self.seen) {
            (Some(read), Some(seen)) => (seen.view, seen.standings) = read,
            _ => self.try_again(Cause::Unreadable, now + RETRY_DELAY),
        }
    }

    pub(crate) fn take_refusal(&mut self, refused: &Refused, now: Duration) {
        match refused.cause {
            Cause::Unavailable | Cause::Unconfirmed | Cause::TooFast | Cause::TooManyGuesses => self
                .try_again(refused.cause, now + refused.retry_in.map_or(RETRY_DELAY, Duration::from_millis)),
            cause => (self.sync, self.seen) = (ClubSync::Denied(cause), None),
        }
    }

    fn try_again(&mut self, cause: Cause, from: Duration) {
        (self.sync, self.last_error) = (ClubSync::Behind(from), Some(cause));
    }
}
