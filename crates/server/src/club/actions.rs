//! Who may do what in a club.

use fanorona_protocol::club::{ClubAction, MemberId};
use fanorona_protocol::{Cause, Refused};

use super::{Change, Club, Context, challenges::checked_terms, members::checked_name, not_a_member};
use crate::secrets;

/// Many years of a large club. It bounds a log, and does not bind the organiser, who can still finish a tournament.
const MAX_ENTRIES: u64 = 200_000;

impl Club {
    /// After an error this copy is of no further use.
    pub fn act(&mut self, key: &str, action: &ClubAction, context: &Context) -> Result<(), Refused> {
        self.authorise(key, action)?;
        let own = || self.member_of_key.get(key).copied().ok_or_else(not_a_member);
        match action {
            ClubAction::Challenge(other) => self.challenge(own()?, *other, context)?,
            ClubAction::Decline(other) => self.decline(own()?, *other),
            ClubAction::Enter(member) => self.enter(*member, self.is_organised_by(key))?,
            ClubAction::Withdraw(member) => self.withdraw(*member),
            ClubAction::Remove(member) => self.remove(*member)?,
            ClubAction::AddPlayer(name) => self.add_member(name, None)?,
            ClubAction::Rename { member, name } => self.rename(*member, name)?,
            ClubAction::Retitle(title) => self.make(Change::Retitled(checked_name(title)?)),
            ClubAction::NewCode => self.make(Change::Recoded(secrets::new_code())),
            ClubAction::GivePlace(check) => self.give_place(*check)?,
            ClubAction::RefusePlace(check) => self.make(Change::ClaimDropped(*check)),
            ClubAction::SetTerms(terms) => self.make(Change::TermsSet(checked_terms(terms)?)),
            ClubAction::SetResult { game, result } => self.set_result(*game, *result)?,
            ClubAction::SendPosition { terms, in_pairs } => self.send_position(terms, *in_pairs, context)?,
            ClubAction::ClearPosition => self.make(Change::PositionSent(None)),
            ClubAction::EndTournament => self.end_tournament(),
            // No log is left to hold it.
            ClubAction::Delete => {}
        }
        Ok(())
    }

    fn authorise(&self, key: &str, action: &ClubAction) -> Result<(), Refused> {
        let own: Option<&MemberId> = self.member_of_key.get(key);
        match action {
            _ if self.is_organised_by(key) => Ok(()),
            _ if own.is_none() => Err(not_a_member()),
            ClubAction::Remove(member) if own == Some(member) => Ok(()),
            ClubAction::Challenge(_) | ClubAction::Decline(_) => self.require_room_in_log(),
            ClubAction::Enter(member) | ClubAction::Withdraw(member) if own == Some(member) => {
                self.require_room_in_log()
            }
            _ => self.require_organiser(key),
        }
    }

    pub(super) fn require_room_in_log(&self) -> Result<(), Refused> {
        if self.seq >= MAX_ENTRIES {
            return Err(Refused::new(Cause::ClubFull, format!("a club keeps {MAX_ENTRIES} changes")));
        }
        Ok(())
    }
}
