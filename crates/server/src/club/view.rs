//! What a club's followers are told.

use std::collections::{BTreeMap, BTreeSet};

use fanorona_protocol::ServerAddress;
use fanorona_protocol::club::{ClubGame, ClubSummary, ClubView, GameNumber, Member, MemberId, Occasion};

use super::{Club, Context};

/// Of those that are not the tournament's.
const LATEST_GAMES_SHOWN: usize = 40;

/// A key's part in a club.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Role {
    pub member: Option<MemberId>,
    pub is_organiser: bool,
    pub claim: Option<u16>,
}

impl Role {
    /// Anyone else needs the code.
    pub fn belongs(self) -> bool {
        self.member.is_some() || self.is_organiser
    }
}

impl Club {
    pub fn summary(&self) -> ClubSummary {
        ClubSummary { club: self.id.clone(), code: self.code().clone(), title: self.title().to_owned() }
    }

    pub fn role_of(&self, key: Option<&str>) -> Role {
        key.map_or_else(Role::default, |key| Role {
            member: self.member_of_key.get(key).copied(),
            is_organiser: self.is_organised_by(key),
            claim: self.claims.iter().find(|(_, claimant)| claimant == key).map(|(claim, _)| claim.check),
        })
    }

    pub fn view(&self, context: &Context, addresses: Option<Vec<ServerAddress>>) -> ClubView {
        let (games, tournament) = (self.games_shown(), self.tournaments.last());
        let mut named: BTreeSet<MemberId> =
            games.values().flat_map(|game| [game.white, game.black]).collect();
        named.extend(tournament.iter().flat_map(|it| it.players.iter().chain(&it.latecomers)));
        named.extend(self.claims.iter().map(|(claim, _)| claim.member));
        let members = self.members.iter().filter(|(id, member)| !member.is_removed || named.contains(id));
        let members = members.map(|(&id, member)| {
            let rating = self.ratings.of(id);
            let member = Member {
                name: member.name.clone(),
                rating: rating.rating,
                provisional: rating.is_provisional,
                games: rating.games,
                device: member.key.is_some(),
                here: member.key.is_some() && context.here.contains(&id),
                removed: member.is_removed,
            };
            (id, member)
        });
        ClubView {
            title: self.title().to_owned(),
            code: self.code().clone(),
            addresses,
            terms: self.terms.clone(),
            members: members.collect(),
            games,
            challenges: self
                .open_challenges(context.date)
                .filter(|it| context.here.contains(&it.from))
                .collect(),
            claims: self.claims.iter().map(|&(claim, _)| claim).collect(),
            position: self.position.clone(),
            tournament: tournament.cloned(),
        }
    }

    fn games_shown(&self) -> BTreeMap<GameNumber, ClubGame> {
        let of_tournament =
            self.tournaments.last().into_iter().flat_map(|it| &it.rounds).flat_map(|it| it.games.clone());
        let is_other = |&number: &GameNumber| {
            self.game(number)
                .is_some_and(|game| game.occasion != Occasion::Tournament && game.result.is_some())
        };
        let others = self.ended.iter().rev().copied().filter(is_other).take(LATEST_GAMES_SHOWN);
        let numbers = self.live.iter().copied().chain(of_tournament).chain(others);
        numbers.filter_map(|number| Some((number, self.game(number)?.clone()))).collect()
    }
}
