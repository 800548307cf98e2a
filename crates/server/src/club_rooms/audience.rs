//! Who follows a club on this node, what they were last told, and which members are here on any node.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use fanorona_protocol::club::{ClubPatch, ClubState, ClubView, MemberId};
use fanorona_protocol::{ClubId, Code, Refused, Reply};
use serde_json::Value;

use crate::club::{Club, Role, not_a_member, unknown_club};
use crate::relay::{REPORT_LEASE, Relay, RelayMessage};
use crate::rooms::Outbox;

pub struct Audience {
    club: ClubId,
    followers: Vec<Follower>,
    /// Each node's members, and when it told of them.
    elsewhere: HashMap<u64, (BTreeSet<MemberId>, Duration)>,
    /// This node's members, as the others were last told.
    reported: Option<BTreeSet<MemberId>>,
    /// With the club's `seq` then. `None` until anyone has followed.
    told: Option<(u64, Value)>,
    /// Something other than the club's log may have changed since.
    is_stale: bool,
}

struct Follower {
    outbox: Outbox,
    /// Its hash.
    key: Option<String>,
    role: Role,
    /// The one that let them in, until they belong.
    code: Option<Code>,
}

impl Audience {
    pub(super) fn new(club: ClubId) -> Audience {
        let (followers, elsewhere, reported, told, is_stale) = Default::default();
        Audience { club, followers, elsewhere, reported, told, is_stale }
    }

    fn here_on_this_node(&self) -> BTreeSet<MemberId> {
        self.followers.iter().filter_map(|follower| follower.role.member).collect()
    }

    pub(super) fn here(&self) -> BTreeSet<MemberId> {
        let mut here = self.here_on_this_node();
        here.extend(self.elsewhere.values().flat_map(|(members, _)| members));
        here
    }

    pub(super) fn has_member_or_organiser(&self) -> bool {
        self.followers.iter().any(|follower| follower.role.belongs())
    }

    pub(super) fn has_news(&self, seq: u64) -> bool {
        self.is_stale || !self.followers.is_empty() && self.is_behind(seq)
    }

    pub fn is_behind(&self, seq: u64) -> bool {
        self.told.as_ref().is_none_or(|(told, _)| *told != seq)
    }

    /// The others hear of it with the next patch.
    pub fn admit(&mut self, club: &Club, outbox: Outbox, key: Option<String>) {
        let role = club.role_of(key.as_deref());
        self.followers.push(Follower {
            outbox,
            key,
            role,
            code: (!role.belongs()).then(|| club.code().clone()),
        });
        self.is_stale = true;
    }

    pub fn release(&mut self, outbox: &Outbox) {
        self.followers.retain(|follower| follower.outbox != *outbox);
        self.is_stale = true;
    }

    /// The view that later patches apply to.
    pub fn state_for(&self, role: Role) -> Reply {
        Reply::ClubState(ClubState {
            club: self.club.clone(),
            member: role.member,
            organiser: role.is_organiser,
            claim: role.claim,
            view: self.told.as_ref().map(|(_, view)| view.clone()).unwrap_or_default(),
        })
    }

    pub(super) fn dismiss_all(&mut self) {
        let gone = Reply::Error(Refused { club: Some(self.club.clone()), ..unknown_club() });
        Outbox::send_to(self.followers.iter().map(|follower| &follower.outbox), &gone);
        self.followers.clear();
    }

    /// Gives each follower whose part has changed that part, and lets go of those who may follow no longer.
    pub(super) fn review_roles(&mut self, club: &Club) -> Vec<(Outbox, Role)> {
        let mut changed = Vec::new();
        self.followers.retain_mut(|follower| {
            let role = club.role_of(follower.key.as_deref());
            let refused = match &follower.code {
                _ if role.belongs() => None,
                Some(code) => club.require_code(code).err(),
                None => Some(not_a_member()),
            };
            if let Some(refused) = refused {
                follower.outbox.send(&Reply::Error(Refused { club: Some(club.id().clone()), ..refused }));
                return false;
            }
            if std::mem::replace(&mut follower.role, role) != role {
                follower.code = follower.code.take().filter(|_| !role.belongs());
                changed.push((follower.outbox.clone(), role));
            }
            true
        });
        changed
    }

    /// Sends only the difference, so a change costs each follower a few lines however large the club is.
    pub(super) fn tell(&mut self, seq: u64, view: &ClubView, new_roles: &[(Outbox, Role)]) {
        let view = serde_json::to_value(view).expect("a view is plain data");
        let patch = self.told.as_ref().map(|(_, before)| json_patch::diff(before, &view)).unwrap_or_default();
        (self.told, self.is_stale) = (Some((seq, view)), false);
        if !patch.is_empty() {
            let patch = serde_json::to_value(patch).expect("a patch is plain data");
            let outboxes = self.followers.iter().map(|follower| &follower.outbox);
            Outbox::send_to(outboxes, &Reply::ClubPatch(ClubPatch { club: self.club.clone(), patch }));
        }
        for (outbox, role) in new_roles {
            outbox.send(&self.state_for(*role));
        }
    }

    /// Tells the other nodes who is here, if that has changed or is due again.
    pub(super) fn report(&mut self, relay: &Relay) {
        let here = self.here_on_this_node();
        if self.reported.as_ref() != Some(&here) {
            relay.tell(RelayMessage::ClubPresence { club: self.club.clone(), here: here.clone() });
            self.reported = Some(here);
        }
    }

    pub fn set_remote_presence(&mut self, node: u64, here: BTreeSet<MemberId>, now: Duration) {
        match self.elsewhere.insert(node, (here.clone(), now)) {
            Some((before, _)) => self.is_stale |= before != here,
            // That node has just opened the club, and knows of nobody here.
            None => (self.reported, self.is_stale) = (None, true),
        }
    }

    /// So that the members of a node that has died fade, as do old challenges.
    pub(super) fn refresh(&mut self, now: Duration) {
        self.elsewhere.retain(|_, (_, told)| now < *told + REPORT_LEASE);
        if !self.followers.is_empty() {
            (self.reported, self.is_stale) = (None, true);
        }
    }
}
