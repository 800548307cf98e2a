//! Running a tournament: who plays, each round's games, and those who come late or not at all.

use std::collections::BTreeSet;

use fanorona_protocol::club::{
    ClubGame, GameNumber, GameResult, MemberId, MemberName, Occasion, StartTournament, TournamentSummary,
    TournamentView,
};
use fanorona_protocol::{Cause, Refused, TournamentId};
use fanorona_tournament::{Tournament, TournamentError};

use super::{Change, Club, Context, challenges::checked_terms, not_now, unknown_club};
use crate::secrets;

fn refusal(error: TournamentError) -> Refused {
    let cause = match error {
        TournamentError::TooFewPlayers => Cause::TooFewPlayers,
        TournamentError::TooManyPlayers(_) => Cause::TooManyPlayers,
        TournamentError::Rounds => Cause::BadTerms,
        TournamentError::RoundUnfinished => Cause::RoundUnfinished,
        TournamentError::Over | TournamentError::NoSuchGame => Cause::NotNow,
    };
    Refused::new(cause, error.to_string())
}

/// From whether White, and whether Black, was absent.
fn forfeit_with_colours_swapped(absences: [bool; 2]) -> Option<GameResult> {
    match absences {
        [true, true] => Some(GameResult::BothAbsent),
        [true, false] => Some(GameResult::BlackAbsent),
        [false, true] => Some(GameResult::WhiteAbsent),
        [false, false] => None,
    }
}

impl Club {
    pub fn tournament(&self, id: &TournamentId) -> Result<&TournamentView, Refused> {
        self.tournaments.iter().rev().find(|tournament| tournament.id == *id).ok_or_else(unknown_club)
    }

    pub fn latest_tournament(&self) -> Option<&TournamentId> {
        self.tournaments.last().map(|tournament| &tournament.id)
    }

    pub(super) fn running_tournament(&self) -> Option<&TournamentView> {
        self.tournaments.last().filter(|tournament| !tournament.over)
    }

    /// The latest, unless the organiser has ended it. It may be over.
    fn open_tournament(&self) -> Option<&TournamentView> {
        self.tournaments.last().filter(|tournament| !tournament.ended)
    }

    pub(super) fn build(&self, tournament: &TournamentView) -> Tournament {
        tournament.build(|number| self.game(number)).expect("its facts were checked as they were made")
    }

    /// It is worked out and not stored, so that putting a wrong result right can reopen a tournament.
    pub(super) fn note_whether_over(&mut self) {
        let Some(latest) = self.tournaments.last() else { return };
        let built = latest.build(|number| self.game(number));
        let over = latest.ended || built.is_none_or(|tournament| tournament.is_over());
        if let Some(latest) = self.tournaments.last_mut() {
            latest.over = over;
        }
    }

    pub fn start_tournament(
        &mut self,
        start: &StartTournament,
        context: &Context,
    ) -> Result<TournamentSummary, Refused> {
        if self.running_tournament().is_some() {
            return Err(Refused::new(Cause::RoundUnfinished, "a tournament is under way"));
        }
        let players = self.strongest_first(self.entrants(start.players.as_deref())?.into_iter().collect());
        Tournament::new(start.format, players.iter().copied()).map_err(refusal)?;
        let id: TournamentId = secrets::new_id();
        self.make(Change::TournamentBegan {
            id: id.clone(),
            format: start.format,
            terms: checked_terms(&start.terms)?,
            real_boards: start.real_boards,
            players,
        });
        self.next_round(&id, context)
    }

    fn entrants(&self, names: Option<&[MemberName]>) -> Result<BTreeSet<MemberId>, Refused> {
        let Some(names) = names else {
            return Ok(self
                .members
                .iter()
                .filter(|(_, member)| !member.is_removed)
                .map(|(&id, _)| id)
                .collect());
        };
        let entrant = |name: &MemberName| {
            let member = match name {
                MemberName::Id(member) => *member,
                MemberName::Name(name) => {
                    self.member_named(name).ok_or_else(|| not_now("no member has that name"))?
                }
            };
            self.require_member(member).map(|()| member)
        };
        names.iter().map(entrant).collect()
    }

    /// It changes nothing in a tournament that is over. A large round takes a while to pair.
    pub fn next_round(&mut self, id: &TournamentId, context: &Context) -> Result<TournamentSummary, Refused> {
        let tournament = self.tournament(id)?;
        if !tournament.over {
            let (round, is_double) =
                (self.build(tournament).pair().map_err(refusal)?, tournament.format.is_double);
            self.make(Change::RoundBegan { byes: round.byes });
            for (index, game) in round.games.iter().enumerate() {
                let number = self.pair(game.white, game.black, Occasion::Tournament, context)?;
                if !is_double || index.is_multiple_of(2) {
                    self.begin_if_on_devices(number);
                }
            }
        }
        Ok(TournamentSummary { tournament: id.clone(), round: self.tournament(id)?.rounds.len() })
    }

    fn begin_if_on_devices(&mut self, number: GameNumber) {
        let on_devices = self.tournaments.last().is_some_and(|tournament| !tournament.real_boards);
        let game = &self.games[number as usize].0;
        if on_devices && self.has_device(game.white) && self.has_device(game.black) {
            self.begin(number);
        }
    }

    /// If this is a pair's first of two in the latest round.
    fn second_game(&self, first: GameNumber) -> Option<(GameNumber, &ClubGame)> {
        let games = self.open_tournament().filter(|it| it.format.is_double)?.latest_games();
        let is_first = games.contains(&first) && (first - games.start).is_multiple_of(2);
        Some((first + 1, self.game(first + 1).filter(|_| is_first)?))
    }

    pub(super) fn begin_second_game(&mut self, first: GameNumber) {
        if let Some((second, ClubGame { game: None, result: None, .. })) = self.second_game(first)
            && self.games[first as usize].0.result.is_some()
        {
            self.begin_if_on_devices(second);
        }
    }

    /// Whoever is absent in the latest round loses its second game too, and is paired no more until they come back.
    /// Putting an absence right undoes both, and taking it away starts the game afresh.
    pub(super) fn follow_absences(&mut self, number: GameNumber, before: Option<GameResult>) {
        if self.open_tournament().is_none_or(|it| !it.latest_games().contains(&number)) {
            return;
        }
        let game = self.games[number as usize].0.clone();
        let [were_absent, are_absent] =
            [before, game.result].map(|it| it.map_or([false; 2], GameResult::absences));
        for (seat, member) in [game.white, game.black].into_iter().enumerate() {
            if are_absent[seat] {
                self.make(Change::Withdrew(member));
            } else if were_absent[seat] && self.require_member(member).is_ok() {
                self.make(Change::Entered(member));
            }
        }
        let [was_forfeit, forfeit] = [were_absent, are_absent].map(forfeit_with_colours_swapped);
        if let Some((second, &ClubGame { game: None, result, .. })) = self.second_game(number)
            && result == was_forfeit
            && result != forfeit
        {
            self.make(Change::Ended(second, forfeit));
        }
        let waits_for_first =
            |first| self.second_game(first).is_some() && self.games[first as usize].0.result.is_none();
        if was_forfeit.is_some()
            && game.result.is_none()
            && !number.checked_sub(1).is_some_and(waits_for_first)
        {
            self.begin_if_on_devices(number);
        }
    }

    /// Only the organiser can reopen a tournament that has run out of opponents.
    pub(super) fn enter(&mut self, member: MemberId, is_organiser: bool) -> Result<(), Refused> {
        self.require_member(member)?;
        let tournament =
            self.tournaments.last().filter(|it| it.takes_entries() && (is_organiser || !it.over));
        let tournament = tournament.ok_or_else(|| not_now("no round is left to play"))?;
        if !tournament.is_playing(member) {
            self.build(tournament).enter(member).map_err(refusal)?;
            self.make(Change::Entered(member));
        }
        Ok(())
    }

    pub(super) fn withdraw(&mut self, member: MemberId) {
        if self.tournaments.last().is_some_and(|it| it.takes_entries() && it.is_playing(member)) {
            self.make(Change::Withdrew(member));
        }
    }

    /// Its unfinished games are called off, and count for nobody.
    pub(super) fn end_tournament(&mut self) {
        let Some(games) = self.running_tournament().map(TournamentView::latest_games) else { return };
        for number in games {
            if self.live.contains(&number) {
                self.make(Change::Ended(number, None));
            }
        }
        self.make(Change::TournamentEnded);
    }
}
