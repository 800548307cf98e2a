//! The card that says how the tournament stands for this player, and what its organiser does next.

use fanorona_client::{FollowedClub, SeenClub};
use fanorona_protocol::club::{ClubAction, MemberId, TournamentView};

use super::{
    cards::{Card, own_pairing, show_game},
    commands::{ClubCommand, act},
    tabs::Tab,
    tournament_form::TOURNAMENT_FORM,
    words,
};
use crate::{
    base::{Locale, Phrase},
    kit::{Item, UiAction},
};

pub(super) fn tournament_card(followed: &FollowedClub, club: &SeenClub, locale: &Locale) -> Option<Card> {
    let start = UiAction::open(TOURNAMENT_FORM);
    let Some(tournament) = &club.view.tournament else {
        let buttons = vec![vec![start.primary(say!(locale, "club-start-tournament"))]];
        let (title, line) = (say!(locale, "club-tournament"), say!(locale, "club-tournament-about"));
        return club.is_organiser.then(|| Card { title, line, buttons, ..Card::default() });
    };
    let has_anyone_scored = club.standings.first().is_some_and(|leader| leader.points > 0.0);
    let standing =
        club.standings.iter().find(|standing| has_anyone_scored && Some(standing.player) == club.member);
    let mut card = Card {
        title: locale.say(&words::round(tournament)),
        detail: standing.map(|standing| {
            let (points, count) = (words::points(standing.points), standing.points.ceil() as usize);
            let points = phrase!("club-points", points = points, count = count);
            say!(locale, "club-own-standing", points = points, place = standing.place)
        }),
        ..Card::default()
    };
    let (count, games) = words::results_in(&club.view, tournament);
    let line = match club.member {
        _ if tournament.over => words::winners(club).unwrap_or(phrase!("club-no-winner")),
        Some(member) => own_part(followed, club, tournament, member, &mut card, locale),
        None => phrase!("club-results-in", count = count, games = games),
    };
    card.line = locale.say(&line);
    if club.is_organiser {
        let is_finished = words::is_round_finished(&club.view);
        card.needs_you |= is_finished;
        card.buttons.extend(if tournament.over {
            let save = UiAction::send(ClubCommand::Save(None)).primary(say!(locale, "club-save-evening"));
            vec![vec![save], vec![start.labelled(say!(locale, "club-start-tournament"))]]
        } else if is_finished {
            vec![vec![next_round_button(tournament, locale)]]
        } else {
            vec![vec![UiAction::send(Tab::Games).labelled(say!(locale, "club-enter-results"))]]
        });
    }
    Some(card)
}

pub(super) fn next_round_button(tournament: &TournamentView, locale: &Locale) -> Item {
    UiAction::send(ClubCommand::NextRound).primary(say!(
        locale,
        "club-pair-round",
        round = tournament.rounds.len() + 1
    ))
}

/// Gives the card's line, and adds its buttons.
fn own_part(
    followed: &FollowedClub,
    club: &SeenClub,
    tournament: &TournamentView,
    member: MemberId,
    card: &mut Card,
    locale: &Locale,
) -> Phrase {
    let games = tournament.latest_games().filter_map(|number| Some((number, club.view.games.get(&number)?)));
    let mut own = games.filter(|(_, game)| game.side_of(member).is_some()).peekable();
    let is_paired = own.peek().is_some();
    if let Some((number, game)) = own.find(|(_, game)| game.result.is_none())
        && let Some(pairing) = own_pairing(club, game)
    {
        card.needs_you = true;
        if let Some(show) = show_game(followed, game).filter(|_| game.live) {
            card.buttons.push(vec![show.primary(say!(locale, "club-go-to-board"))]);
            return pairing;
        }
        let board = tournament.place_of(number).map_or(1, |(_, board)| board);
        return phrase!(
            "two-sentences",
            first = pairing,
            second = phrase!("club-on-real-board", board = board)
        );
    }
    if !tournament.is_playing(member) {
        if tournament.takes_entries() {
            card.buttons.push(vec![act(ClubAction::Enter(member)).labelled(say!(locale, "club-enter"))]);
        }
        phrase!("club-not-playing")
    } else if tournament.rounds.last().is_some_and(|round| round.byes.contains(&member)) {
        phrase!("club-own-bye")
    } else if is_paired {
        phrase!("club-wait-for-round")
    } else {
        phrase!("club-from-next-round")
    }
}
