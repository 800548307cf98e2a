//! Games outside a tournament: by a challenge, or from a position that the organiser sends.

use fanorona_engine::BySide;
use fanorona_protocol::club::{Challenge, MemberId, Occasion, SentPosition};
use fanorona_protocol::{Cause, Refused, Terms};
use fanorona_table::Seat;

use super::{Change, Club, Context, not_now};

/// In seconds.
const CHALLENGE_LIFE: u64 = 600;

/// A club's games are single ones, and a position is kept in its short form.
pub(super) fn checked_terms(terms: &Terms) -> Result<Terms, Refused> {
    let start = terms.table(BySide::new(Seat::Remote, Seat::Remote))?.game().position();
    Ok(Terms {
        is_match: false,
        position: terms.position.as_ref().map(|_| start.to_string()),
        ..terms.clone()
    })
}

impl Club {
    pub(super) fn open_challenges(&self, date: u64) -> impl Iterator<Item = Challenge> {
        let is_open = move |&&(_, made): &&(Challenge, u64)| date < made + CHALLENGE_LIFE;
        self.challenges.iter().filter(is_open).map(|&(challenge, _)| challenge)
    }

    pub(super) fn challenge(
        &mut self,
        from: MemberId,
        to: MemberId,
        context: &Context,
    ) -> Result<(), Refused> {
        if from == to || !self.has_device(to) {
            return Err(not_now("only another member who has a device can be challenged"));
        }
        if self.is_in_a_game(from) || self.is_in_a_game(to) {
            return Err(Refused::new(Cause::Busy, "one of you is in a game"));
        }
        if self.open_challenges(context.date).any(|open| open == Challenge { from: to, to: from }) {
            return self.begin_between([to, from], Occasion::Challenge, context);
        }
        self.make(Change::Challenged(Challenge { from, to }, context.date));
        Ok(())
    }

    pub(super) fn decline(&mut self, own: MemberId, other: MemberId) {
        for dropped in [Challenge { from: own, to: other }, Challenge { from: other, to: own }] {
            if self.challenges.iter().any(|(challenge, _)| *challenge == dropped) {
                self.make(Change::ChallengeDropped(dropped));
            }
        }
    }

    /// In pairs, those who are here and free meet in the order of their ratings.
    pub(super) fn send_position(
        &mut self,
        terms: &Terms,
        in_pairs: bool,
        context: &Context,
    ) -> Result<(), Refused> {
        let position = SentPosition { number: self.seq, terms: checked_terms(terms)?, in_pairs };
        self.make(Change::PositionSent(Some(position)));
        if in_pairs {
            let is_free = |&member: &MemberId| self.has_device(member) && !self.is_in_a_game(member);
            let free = self.strongest_first(context.here.iter().copied().filter(is_free).collect());
            if free.len() < 2 {
                return Err(Refused::new(Cause::TooFewPlayers, "fewer than two members are here and free"));
            }
            for &pair in free.as_chunks().0 {
                self.begin_between(pair, Occasion::Position, context)?;
            }
        }
        Ok(())
    }

    /// The first has White, unless they had it when the two last met.
    fn begin_between(
        &mut self,
        pair: [MemberId; 2],
        occasion: Occasion,
        context: &Context,
    ) -> Result<(), Refused> {
        let mut games = self.games.iter().rev().map(|(game, _)| game);
        let last =
            games.find(|game| game.result.is_some() && pair.iter().all(|&one| game.side_of(one).is_some()));
        let [white, black] = last.map_or(pair, |last| [last.black, last.white]);
        let number = self.pair(white, black, occasion, context)?;
        self.begin(number);
        Ok(())
    }
}
