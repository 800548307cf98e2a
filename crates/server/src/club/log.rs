//! A club's stored form: how it was founded, and then the changes of each request. A later version must go on reading these.

use anyhow::{Context, Result, ensure};
use fanorona_protocol::club::{
    Challenge, Claim, ClubGame, Format, GameNumber, GameResult, MemberId, Occasion, RoundView, SentPosition,
    TournamentView,
};
use fanorona_protocol::{ClockTerms, ClubId, Code, GameId, Refused, Terms, TournamentId};
use fanorona_tournament::{Pairing, Ratings};
use serde::{Deserialize, Serialize};

use super::{Club, Member, members::checked_name};
use crate::{names, secrets};

/// Keys are hashes, and dates are seconds since 1970.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Founding {
    pub title: String,
    pub code: Code,
    pub organiser: String,
    pub owner: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Change {
    Retitled(String),
    Recoded(Code),
    TermsSet(Terms),
    /// Members are numbered from 0.
    Joined {
        name: String,
        key: Option<String>,
    },
    Renamed(MemberId, String),
    Removed(MemberId),
    Claimed(Claim, String),
    ClaimDropped(u16),
    PlaceGiven(MemberId, Option<String>),
    Challenged(Challenge, u64),
    ChallengeDropped(Challenge),
    PositionSent(Option<SentPosition>),
    /// A tournament's game joins its latest round.
    Paired {
        white: MemberId,
        black: MemberId,
        occasion: Occasion,
        date: u64,
    },
    Began(GameNumber, GameId),
    /// Also a correction.
    Ended(GameNumber, Option<GameResult>),
    TournamentBegan {
        id: TournamentId,
        format: Format,
        terms: Terms,
        real_boards: bool,
        players: Vec<MemberId>,
    },
    RoundBegan {
        byes: Vec<MemberId>,
    },
    Entered(MemberId),
    Withdrew(MemberId),
    TournamentEnded,
}

impl Club {
    /// With its first entry.
    pub fn found(title: &str, organiser: String, owner: String) -> Result<(Club, String), Refused> {
        let founding = Founding { title: checked_name(title)?, code: secrets::new_code(), organiser, owner };
        let entry = serde_json::to_string(&founding).expect("a founding is plain data");
        Ok((Club::new(secrets::new_id(), founding), entry))
    }

    fn new(id: ClubId, founding: Founding) -> Club {
        Club {
            id,
            seq: 0,
            founding,
            members: Default::default(),
            next_member: 0,
            member_of_key: Default::default(),
            claims: Vec::new(),
            terms: Terms { clock: Some(ClockTerms { seconds: 600, increment: 5 }), ..Terms::default() },
            challenges: Vec::new(),
            position: None,
            games: Vec::new(),
            live: Default::default(),
            ended: Vec::new(),
            ratings: Ratings::default(),
            tournaments: Vec::new(),

            unstored: Vec::new(),
        }
    }

    /// From its whole log, whose entries each have their `seq`.
    pub fn read(id: &ClubId, log: &[(u64, String)]) -> Result<Club> {
        let (_, first) = log.first().context("it has no log")?;
        let mut club = Club::new(id.clone(), serde_json::from_str(first)?);
        club.replay(log)?;
        Ok(club)
    }

    /// Passes over the entries that it has already.
    pub fn replay(&mut self, log: &[(u64, String)]) -> Result<()> {
        let known = self.seq;
        for (seq, entry) in log.iter().filter(|(seq, _)| *seq > known) {
            ensure!(*seq == self.seq + 1, "entry {} is missing", self.seq + 1);
            let changes: Vec<Change> = serde_json::from_str(entry).with_context(|| format!("entry {seq}"))?;
            for change in changes {
                self.apply(change).with_context(|| format!("entry {seq} does not fit"))?;
            }
            self.seq = *seq;
        }
        self.note_whether_over();
        Ok(())
    }

    /// Makes one entry of the changes to this copy, if there are any.
    pub fn take_entry(&mut self) -> Option<String> {
        if self.unstored.is_empty() {
            return None;
        }
        self.seq += 1;
        self.note_whether_over();
        Some(serde_json::to_string(&std::mem::take(&mut self.unstored)).expect("a change is plain data"))
    }

    pub(super) fn make(&mut self, change: Change) {
        self.apply(change.clone()).expect("a change is checked before it is made");
        self.unstored.push(change);
    }

    /// `None` if it names something that the club does not have.
    fn apply(&mut self, change: Change) -> Option<()> {
        match change {
            Change::Retitled(title) => self.founding.title = title,
            Change::Recoded(code) => (self.founding.code, self.claims) = (code, Vec::new()),
            Change::TermsSet(terms) => self.terms = terms,
            Change::Joined { name, key } => {
                let (id, comparable_name) = (MemberId(self.next_member), names::comparable(&name));
                self.next_member += 1;
                self.members.insert(id, Member { name, comparable_name, key: None, is_removed: false });
                self.set_key(id, key)?;
            }
            Change::Renamed(member, name) => {
                let member = self.members.get_mut(&member)?;
                (member.comparable_name, member.name) = (names::comparable(&name), name);
            }
            Change::Removed(member) => {
                self.set_key(member, None)?;
                self.members.get_mut(&member)?.is_removed = true;
                let has_entered = self.tournaments.iter().any(|tournament| tournament.has_entered(member));
                if !has_entered && self.games.iter().all(|(game, _)| game.side_of(member).is_none()) {
                    self.members.remove(&member);
                }
            }
            Change::Claimed(claim, key) => self.claims.push((claim, key)),
            Change::ClaimDropped(check) => self.claims.retain(|(claim, _)| claim.check != check),
            Change::PlaceGiven(member, key) => {
                self.set_key(member, key)?;
                self.members.get_mut(&member)?.is_removed = false;
            }
            Change::Challenged(challenge, date) => {
                self.challenges.retain(|(earlier, _)| earlier.from != challenge.from);
                self.challenges.push((challenge, date));
            }
            Change::ChallengeDropped(dropped) => {
                self.challenges.retain(|(challenge, _)| *challenge != dropped)
            }
            Change::PositionSent(position) => self.position = position,
            Change::Paired { white, black, occasion, date } => {
                self.drop_challenges_of(white);
                self.drop_challenges_of(black);
                self.games
                    .push((ClubGame { white, black, occasion, game: None, live: false, result: None }, date));
                if occasion == Occasion::Tournament {
                    self.tournaments.last_mut()?.rounds.last_mut()?.games.end += 1;
                }
            }
            Change::Began(number, id) => {
                let (game, _) = self.games.get_mut(number as usize)?;
                (game.game, game.live) = (Some(id), true);
                self.live.insert(number);
            }
            Change::Ended(number, result) => self.apply_result(number, result)?,
            Change::TournamentBegan { id, format, terms, real_boards, players } => {
                if let Some(earlier) = self.tournaments.last_mut() {
                    earlier.over = true;
                }
                let (latecomers, withdrawn, rounds, ended, over) = Default::default();
                let tournament = TournamentView {
                    id,
                    format,
                    terms,
                    real_boards,
                    players,
                    latecomers,
                    withdrawn,
                    rounds,
                    ended,
                    over,
                };
                self.tournaments.push(tournament);
            }
            Change::RoundBegan { byes } => {
                let first = self.games.len() as GameNumber;
                self.tournaments.last_mut()?.rounds.push(RoundView { games: first..first, byes });
            }
            Change::Entered(member) => {
                let tournament = self.tournaments.last_mut()?;
                if !tournament.has_entered(member) {
                    tournament.latecomers.push(member);
                }
                tournament.withdrawn.remove(&member);
            }
            Change::Withdrew(member) => _ = self.tournaments.last_mut()?.withdrawn.insert(member),
            Change::TournamentEnded => self.tournaments.last_mut()?.ended = true,
        }
        Some(())
    }

    fn set_key(&mut self, member: MemberId, key: Option<String>) -> Option<()> {
        if let Some(old) = std::mem::replace(&mut self.members.get_mut(&member)?.key, key.clone()) {
            self.member_of_key.remove(&old);
        }
        self.claims.retain(|(claim, claimant)| claim.member != member && Some(claimant) != key.as_ref());
        self.member_of_key.extend(key.map(|key| (key, member)));
        self.drop_challenges_of(member);
        Some(())
    }

    fn drop_challenges_of(&mut self, member: MemberId) {
        self.challenges.retain(|(challenge, _)| challenge.from != member && challenge.to != member);
    }

    /// A corrected game keeps its place in the order that ratings follow.
    fn apply_result(&mut self, number: GameNumber, result: Option<GameResult>) -> Option<()> {
        let (game, _) = self.games.get_mut(number as usize)?;
        let before = std::mem::replace(&mut game.result, result);
        game.live = false;
        self.live.remove(&number);
        let first_to_rate = if before.is_some() {
            self.ratings = Ratings::default();
            self.ended.retain(|&other| other != number || result.is_some());
            0
        } else {
            let count = self.ended.len();
            self.ended.extend(result.map(|_| number));
            count
        };
        for &number in &self.ended[first_to_rate..] {
            let (ClubGame { white, black, occasion, result, .. }, _) = self.games[number as usize];
            if occasion != Occasion::Position {
                self.ratings.add(Pairing { white, black, result });
            }
        }
        Some(())
    }
}
