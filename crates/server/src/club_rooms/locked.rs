//! Changing a club: check, store with all that it does to games, and only then tell.

use std::sync::Arc;
use std::time::Duration;

use fanorona_protocol::{Cause, Refused, Status};
use tokio::sync::MutexGuard;

use super::{Audience, ClubRoom};
use crate::club::{Club, Context, unknown_club};
use crate::game::{Change, HostedGame};
use crate::node::Node;
use crate::secrets;
use crate::store::ClubEntry;

/// How long a club is kept after anyone last changed or followed it.
pub(super) const CLUB_LIFE: Duration = Duration::from_hours(400 * 24);
/// Each try that fails is another request's success.
const MAX_TRIES: usize = 50;

/// A club that nobody else on this node can change meanwhile. Another node still can.
pub struct LockedClub<'a> {
    pub(super) node: &'a Arc<Node>,
    pub(super) room: &'a ClubRoom,
    pub club: MutexGuard<'a, Arc<Club>>,
}

fn too_busy() -> Refused {
    Refused::new(Cause::Unavailable, "the club is changing too fast just now")
}

/// Without its games.
pub(super) fn entry_of(node: &Node, before: Option<&Club>, club: &Club, text: String) -> ClubEntry {
    let (old_keys, keys) = (before.map(Club::keys).unwrap_or_default(), club.keys());
    let is_new = |id: &_| Some(id) != before.and_then(Club::latest_tournament);
    ClubEntry {
        club: club.id().clone(),
        seq: club.seq(),
        text,
        title: club.title().to_owned(),
        code: secrets::hash(club.code().as_str()),
        owner: club.owner().to_owned(),
        organiser: club.organiser().to_owned(),
        expires: node.time.expiry_time() + CLUB_LIFE,
        added_keys: keys.difference(&old_keys).map(|&key| key.to_owned()).collect(),
        removed_keys: old_keys.difference(&keys).map(|&key| key.to_owned()).collect(),
        new_tournament: club.latest_tournament().cloned().filter(is_new),
        new_games: Vec::new(),
        changed_games: Vec::new(),
        counted_games: Vec::new(),
    }
}

impl LockedClub<'_> {
    fn context(&self, audience: &Audience) -> Context {
        Context { date: self.node.time.date().as_secs(), here: audience.here() }
    }

    /// Reads what the other nodes have stored.
    pub(super) async fn catch_up(&mut self) -> Result<(), Refused> {
        let (id, store) = (&self.room.id, &self.node.store);
        // It begins with an entry that is known already, so it is empty only if the club is gone.
        let log = store.club_log(id, self.club.seq()).await?;
        if log.is_empty() {
            self.node.clubs.close(id);
            return Err(unknown_club());
        }
        if log.len() > 1 {
            let mut next = Club::clone(&self.club);
            next.replay(&log).map_err(|error| store.damaged("club", id.as_str(), &error))?;
            *self.club = Arc::new(next);
        }
        Ok(())
    }

    /// Catches up, and counts the games that have ended. A game's own log has its end first, so a kill loses none.
    pub(super) async fn refresh(&mut self) -> Result<(), Refused> {
        for _ in 0..MAX_TRIES {
            let ids = self.node.store.games_to_count(&self.room.id).await?;
            // After that, so that it has all of those games.
            self.catch_up().await?;
            if ids.is_empty() {
                return Ok(());
            }
            let mut ended = Vec::new();
            for id in ids {
                let game = self.node.stored_game(&id).await?;
                ended.push((
                    game.as_ref().map(HostedGame::changed_at),
                    id,
                    game.and_then(|game| game.winner()),
                ));
            }
            ended.sort();
            let mut next = Club::clone(&self.club);
            for (_, id, winner) in &ended {
                next.count_game(id, *winner);
            }
            if self.commit(next, false).await? {
                return Ok(());
            }
        }
        Err(too_busy())
    }

    /// Tries a request on a copy of the club as it now stands, and stores what that changes.
    pub async fn change<T: Send + 'static>(
        &mut self,
        request: impl Fn(&mut Club, &Context) -> Result<T, Refused> + Send + Sync + 'static,
    ) -> Result<T, Refused> {
        let request = Arc::new(request);
        for _ in 0..MAX_TRIES {
            self.refresh().await?;
            let (request, club, context) =
                (request.clone(), self.club.clone(), self.context(&self.room.audience()));
            // Pairing a large round must not hold up the turns of other games.
            let tried = tokio::task::spawn_blocking(move || {
                let mut next = Club::clone(&club);
                request(&mut next, &context).map(|answer| (answer, next))
            });
            let (answer, next) =
                tried.await.map_err(|_| Refused::new(Cause::Unavailable, "the request failed"))??;
            if self.commit(next, true).await? {
                return Ok(answer);
            }
        }
        Err(too_busy())
    }

    /// Whether the changes are now stored. They are not if another node's came first, or a turn in a game that they change.
    async fn commit(&mut self, mut next: Club, is_request: bool) -> Result<bool, Refused> {
        let Some(text) = next.take_entry() else { return Ok(true) };
        let (node, time) = (self.node, &self.node.time);
        let (now, mut entry) =
            (time.confirmed(&node.store).await?, entry_of(node, Some(&self.club), &next, text));
        for (id, setup) in next.new_games(&self.club, time.date().as_secs()) {
            entry.new_games.push(HostedGame::create(id, setup, now)?.first_entry(time.expiry_time()));
        }
        for (id, change) in next.changed_games(&self.club) {
            let is_ended = matches!(change, Change::CalledOff);
            match node.stored_game(&id).await? {
                Some(mut game) if game.status() == Status::Playing => {
                    game.change(&change, now)?;
                    entry.changed_games.push(game.entry(&change, time.expiry_time()));
                }
                // It has just ended by itself, and that is counted first.
                Some(_) if is_ended && is_request => return Ok(false),
                _ => {}
            }
            if is_ended {
                entry.counted_games.push(id);
            }
        }
        let mut limits = node.limiter.limits().clone();
        // A pair's second game only takes the place of their first.
        if !is_request {
            (limits.games, limits.games_per_address) = (usize::MAX, usize::MAX);
        }
        if !node.store.append_to_club(&entry, &limits).await? {
            return Ok(false);
        }
        for changed in &entry.changed_games {
            node.wake(&changed.game, changed.logged.seq);
        }
        *self.club = Arc::new(next);
        Ok(true)
    }

    pub async fn delete(&self) -> Result<(), Refused> {
        self.node.delete_club(&self.room.id).await
    }

    /// Tells the followers what has changed since they were last told.
    pub fn tell(&self) {
        let mut audience = self.room.audience();
        let new_roles = audience.review_roles(&self.club);
        let view = self.club.view(&self.context(&audience), self.node.host_addresses(&self.club));
        audience.tell(self.club.seq(), &view, &new_roles);
        audience.report(&self.node.relay);
    }
}
