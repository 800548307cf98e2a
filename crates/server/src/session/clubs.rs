//! Making, joining, following and running a club.

use std::sync::Arc;

use fanorona_protocol::club::{
    AskRecords, ClubAct, ClubAction, CreateClub, FollowClub, JoinClub, NextRound, Records, StartTournament,
};
use fanorona_protocol::{Cause, Code, Refused, Reply};

use super::{Session, guesses::bad_code};
use crate::club::{Club, Context, not_a_member};
use crate::club_rooms::{self, ClubRoom};
use crate::secrets;

/// Well within the longest message that the game reads.
const RECORDS_ON_A_PAGE: u32 = 100;

impl Session {
    pub(super) async fn create_club(&self, create: CreateClub) -> Result<(), Refused> {
        let key = secrets::key_hash(&create.key);
        self.visitor.may_change_a_club()?;
        self.reply(Reply::Club(match self.node.club_organised_by(&key, Some(&create.title)).await? {
            Some(club) => club,
            None => self.node.found_club(&create.title, &key, self.visitor.hash()).await?,
        }))
    }

    pub(super) async fn club_of_code(&self, code: &Code) -> Result<Arc<ClubRoom>, Refused> {
        let code = Code::read(code.as_str()).ok_or_else(bad_code)?;
        self.node.club_of_code(&code, &self.visitor).await?.ok_or_else(bad_code)
    }

    async fn guess_club(&mut self, code: &Code) -> Result<Arc<ClubRoom>, Refused> {
        self.take_guess()?;
        let room = self.club_of_code(code).await;
        self.settle_guess(room)
    }

    pub(super) async fn join_club(&mut self, join: JoinClub) -> Result<(), Refused> {
        let (room, key) = (self.guess_club(&join.code).await?, secrets::key_hash(&join.key));
        let summary = self.change_club(&room, move |club, _| {
            club.require_code(&join.code)?;
            club.join(&key, &join.name, join.claim).map(|()| club.summary())
        });
        self.reply(Reply::Club(summary.await?))
    }

    pub(super) async fn follow_club(&mut self, follow: FollowClub) -> Result<(), Refused> {
        let room = match (&follow.club, &follow.code) {
            (Some(id), _) => self.node.club_room(id, Some(&self.visitor)).await?,
            (None, Some(code)) => self.guess_club(code).await?,
            (None, None) => return Err(Refused::new(Cause::Unreadable, "missing field `club` or `code`")),
        };
        let (node, key) = (self.node.clone(), follow.key.as_ref().map(secrets::key_hash));
        let locked = room.lock_fresh(&node).await?;
        let role = locked.club.role_of(key.as_deref());
        match &follow.code {
            _ if role.belongs() => {}
            Some(code) if follow.club.is_none() => locked.club.require_code(code)?,
            _ => return Err(not_a_member()),
        }
        self.unfollow_club();
        if room.audience().is_behind(locked.club.seq()) {
            locked.tell();
        }
        self.reply(room.audience().state_for(role))?;
        room.audience().admit(&locked.club, self.outbox.clone(), key);
        self.club = Some(room.clone());
        Ok(())
    }

    pub(super) fn unfollow_club(&mut self) {
        if let Some(room) = self.club.take() {
            room.audience().release(&self.outbox);
        }
    }

    pub(super) async fn act_in_club(&self, act: ClubAct) -> Result<(), Refused> {
        let (room, key) =
            (self.node.club_room(&act.club, Some(&self.visitor)).await?, secrets::key_hash(&act.key));
        if act.action == ClubAction::Delete {
            let locked = room.lock(&self.node).await;
            locked.club.require_organiser(&key)?;
            locked.delete().await?;
        } else {
            self.change_club(&room, move |club, context| club.act(&key, &act.action, context)).await?;
        }
        self.reply(Reply::Done)
    }

    pub(super) async fn start_tournament(&self, start: StartTournament) -> Result<(), Refused> {
        let room = self.node.club_room(&start.club, Some(&self.visitor)).await?;
        let summary = self.change_club(&room, move |club, context| {
            club.require_organiser(&secrets::key_hash(&start.key))?;
            club.start_tournament(&start, context)
        });
        self.reply(Reply::Tournament(summary.await?))
    }

    pub(super) async fn next_round(&self, next: NextRound) -> Result<(), Refused> {
        let room = self.node.club_of_tournament(&next.tournament, &self.visitor).await?;
        let summary = self.change_club(&room, move |club, context| {
            club.require_organiser(&secrets::key_hash(&next.key))?;
            club.next_round(&next.tournament, context)
        });
        self.reply(Reply::Tournament(summary.await?))
    }

    /// A socket that follows the club is sent the change before its answer.
    async fn change_club<T: Send + 'static>(
        &self,
        room: &Arc<ClubRoom>,
        request: impl Fn(&mut Club, &Context) -> Result<T, Refused> + Send + Sync + 'static,
    ) -> Result<T, Refused> {
        self.visitor.may_change_a_club()?;
        let mut locked = room.lock(&self.node).await;
        let answer = locked.change(request).await?;
        if self.club.as_ref().is_some_and(|followed| Arc::ptr_eq(followed, room)) {
            locked.tell();
        }
        Ok(answer)
    }

    pub(super) async fn records(&self, ask: AskRecords) -> Result<(), Refused> {
        let room = self.node.club_room(&ask.club, Some(&self.visitor)).await?;
        let club = room.lock_fresh(&self.node).await?.club.clone();
        club.require_organiser(&secrets::key_hash(&ask.key))?;
        let games = club.games_from(ask.from);
        let page = games.start..games.end.min(games.start.saturating_add(RECORDS_ON_A_PAGE));
        let (csv, next) = (club.csv_from(games.start), (page.end < games.end).then_some(page.end));
        let fgn = club_rooms::records(&self.node, &club, page.collect(), &self.visitor).await?;
        self.reply(Reply::Records(Records { fgn, csv, next }))
    }
}
