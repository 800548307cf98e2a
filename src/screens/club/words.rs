//! The words for a club's members, games and tournament.

use fanorona_client::SeenClub;
use fanorona_protocol::club::{ClubGame, ClubView, Member, System, TournamentView};

use crate::base::Phrase;

/// With a half as it is written on a wall chart.
pub(super) fn points(points: f64) -> String {
    match (points.trunc(), points.fract() > 0.0) {
        (0.0, true) => "½".to_owned(),
        (whole, true) => format!("{whole}½"),
        (whole, false) => whole.to_string(),
    }
}

/// A question mark says that it is provisional.
pub(super) fn rating(member: &Member) -> Phrase {
    match member {
        Member { games: 0, .. } => phrase!("club-new"),
        Member { provisional: true, rating, .. } => phrase!("named", name = format!("{rating}?")),
        Member { rating, .. } => phrase!("named", name = rating.to_string()),
    }
}

/// Those who have played first, and then the strongest.
pub(super) fn by_rating(view: &ClubView) -> Vec<&Member> {
    let mut members: Vec<&Member> = view.members.values().filter(|member| !member.removed).collect();
    members.sort_by_key(|member| (member.games == 0, -member.rating));
    members
}

pub(super) fn round(tournament: &TournamentView) -> Phrase {
    match tournament.format.system {
        _ if tournament.over => phrase!("club-tournament-over"),
        System::Swiss { rounds } => {
            phrase!("club-round-of", round = tournament.rounds.len(), rounds = usize::from(rounds))
        }
        System::RoundRobin => phrase!("club-round", round = tournament.rounds.len()),
    }
}

pub(super) fn pairing(view: &ClubView, game: &ClubGame) -> String {
    format!("{} – {}", view.name(game.white), view.name(game.black))
}

/// `None` if nobody has scored.
pub(super) fn winners(club: &SeenClub) -> Option<Phrase> {
    let first = club.standings.iter().filter(|standing| standing.place == 1 && standing.points > 0.0);
    match Vec::from_iter(first.map(|standing| club.view.name(standing.player)))[..] {
        [] => None,
        [name] => Some(phrase!("club-winner", name = name)),
        ref names if names.len() <= 3 => Some(phrase!("club-winners", names = names.join(", "))),
        ref names => Some(phrase!("club-many-winners", count = names.len())),
    }
}

/// How many of the latest round's games have a result, and how many it has.
pub(super) fn results_in(view: &ClubView, tournament: &TournamentView) -> (usize, usize) {
    let games = || tournament.latest_games().filter_map(|number| view.games.get(&number));
    (games().filter(|game| game.result.is_some()).count(), games().count())
}

pub(super) fn is_round_finished(view: &ClubView) -> bool {
    view.tournament.as_ref().is_some_and(|tournament| {
        let numbers = tournament.rounds.iter().flat_map(|round| round.games.clone());
        !tournament.over
            && numbers.filter_map(|number| view.games.get(&number)).all(|game| game.result.is_some())
    })
}

pub(super) fn count_here(view: &ClubView) -> usize {
    view.members.values().filter(|member| member.here).count()
}
