//! Joining a club, leaving it, and moving a place to a new device.

use fanorona_engine::Side;
use fanorona_protocol::club::{Claim, GameResult, MAX_MEMBERS, MemberId, Occasion};
use fanorona_protocol::{Cause, Refused};

use super::{Change, Club, not_now};
use crate::{names, secrets};

/// Past these, the oldest gives way.
const MAX_CLAIMS: usize = 60;

pub(super) fn checked_name(name: &str) -> Result<String, Refused> {
    let name = names::tidy(name);
    if names::comparable(&name).is_empty() {
        return Err(Refused::new(Cause::BadName, "a name or a title cannot be empty"));
    }
    Ok(name)
}

fn name_taken() -> Refused {
    Refused::new(Cause::NameTaken, "a member has that name")
}

impl Club {
    pub fn join(&mut self, key: &str, name: &str, claims: bool) -> Result<(), Refused> {
        if self.member_of_key.contains_key(key) {
            return Ok(());
        }
        self.require_room_in_log()?;
        match self.member_named(name) {
            // The organiser needs nobody's leave to take a place that has no device.
            Some(member) if self.is_organised_by(key) && !self.has_device(member) => {
                self.give_place_to(member, Some(key.to_owned()))?
            }
            Some(member) if claims => self.claim(member, key),
            _ => self.add_member(name, Some(key.to_owned()))?,
        }
        Ok(())
    }

    /// A removed member keeps their name for as long as it stands in the club's games.
    pub(super) fn member_named(&self, name: &str) -> Option<MemberId> {
        let name = names::comparable(&names::tidy(name));
        self.members.iter().find(|(_, member)| member.comparable_name == name).map(|(&id, _)| id)
    }

    pub(super) fn require_member(&self, member: MemberId) -> Result<(), Refused> {
        match self.members.get(&member) {
            Some(member) if !member.is_removed => Ok(()),
            _ => Err(not_now("the club has no such member")),
        }
    }

    pub(super) fn has_device(&self, member: MemberId) -> bool {
        self.members.get(&member).is_some_and(|member| member.key.is_some())
    }

    fn require_room_for_member(&self) -> Result<(), Refused> {
        if self.members.values().filter(|member| !member.is_removed).count() >= MAX_MEMBERS {
            return Err(Refused::new(Cause::ClubFull, format!("a club may have {MAX_MEMBERS} members")));
        }
        Ok(())
    }

    pub(super) fn add_member(&mut self, name: &str, key: Option<String>) -> Result<(), Refused> {
        let name = checked_name(name)?;
        match self.member_named(&name) {
            None => {
                self.require_room_for_member()?;
                self.make(Change::Joined { name, key });
            }
            // The organiser takes back someone who had left.
            Some(member) if key.is_none() && self.members[&member].is_removed => {
                self.give_place_to(member, None)?
            }
            Some(_) => return Err(name_taken()),
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, member: MemberId, name: &str) -> Result<(), Refused> {
        let name = checked_name(name)?;
        if !self.members.contains_key(&member) {
            return self.require_member(member);
        }
        if self.member_named(&name).is_some_and(|other| other != member) {
            return Err(name_taken());
        }
        self.make(Change::Renamed(member, name));
        Ok(())
    }

    /// Their challenges and games are called off, and they lose their games of this round as absent.
    pub(super) fn remove(&mut self, member: MemberId) -> Result<(), Refused> {
        self.require_member(member)?;
        let of_round = self.running_tournament().map_or(0..0, |tournament| tournament.latest_games());
        for number in of_round.chain(self.live.clone()) {
            let game = &self.games[number as usize].0;
            let is_open = game.live || game.occasion == Occasion::Tournament && game.result.is_none();
            if let Some(side) = game.side_of(member).filter(|_| is_open) {
                let absent =
                    if side == Side::White { GameResult::WhiteAbsent } else { GameResult::BlackAbsent };
                self.make(Change::Ended(number, (game.occasion == Occasion::Tournament).then_some(absent)));
            }
        }
        self.withdraw(member);
        self.make(Change::Removed(member));
        Ok(())
    }

    fn claim(&mut self, member: MemberId, key: &str) {
        match self.claims.iter().find(|(_, claimant)| claimant == key) {
            Some((claim, _)) if claim.member == member => return,
            Some((claim, _)) => self.make(Change::ClaimDropped(claim.check)),
            None if self.claims.len() >= MAX_CLAIMS => {
                self.make(Change::ClaimDropped(self.claims[0].0.check))
            }
            None => {}
        }
        let check = loop {
            let check = 100 + u16::from_le_bytes(secrets::random()) % 900;
            if self.claims.iter().all(|(claim, _)| claim.check != check) {
                break check;
            }
        };
        self.make(Change::Claimed(Claim { member, check }, key.to_owned()));
    }

    pub(super) fn give_place(&mut self, check: u16) -> Result<(), Refused> {
        let claim = self.claims.iter().find(|(claim, _)| claim.check == check).cloned();
        let (Claim { member, .. }, key) = claim.ok_or_else(|| not_now("no claim has that number"))?;
        self.give_place_to(member, Some(key))
    }

    fn give_place_to(&mut self, member: MemberId, key: Option<String>) -> Result<(), Refused> {
        if self.require_member(member).is_err() {
            self.require_room_for_member()?;
        }
        self.make(Change::PlaceGiven(member, key));
        Ok(())
    }
}
