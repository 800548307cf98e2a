//! The stated rules, one at a time.

use fanorona_tournament::{GameResult::*, *};

use crate::common::*;

fn boards(round: &Round) -> Vec<(u32, u32)> {
    round.games.iter().map(|game| (game.white.0, game.black.0)).collect()
}

fn points(tournament: &Tournament, player: u32) -> f64 {
    tournament.standings().iter().find(|standing| standing.player.0 == player).unwrap().points
}

#[test]
fn the_top_half_meets_the_bottom_half_and_then_winners_meet_winners() {
    let mut tournament = swiss(3, 9);
    let first = tournament.pair().unwrap();
    assert_eq!((boards(&first), first.byes), (vec![(0, 4), (5, 1), (2, 6), (7, 3)], vec![PlayerId(8)]));

    let mut even = swiss(3, 8);
    for tournament in [&mut tournament, &mut even] {
        play_round(tournament, higher_seed_wins);
    }
    assert_eq!(points(&tournament, 8), 1.0);
    assert_eq!(tournament.pair().unwrap().byes, [PlayerId(7)]);
    assert!(boards(&even.pair().unwrap()).iter().all(|&(white, black)| (white < 4) == (black < 4)));
}

#[test]
fn a_round_waits_for_every_result_and_any_can_be_corrected() {
    let mut tournament = swiss(2, 4);
    tournament.add_round(tournament.pair().unwrap());
    tournament.set_result(0, 0, Some(Draw)).unwrap();
    assert_eq!((tournament.pair(), tournament.is_over()), (Err(TournamentError::RoundUnfinished), false));
    assert_eq!(tournament.set_result(0, 2, Some(Draw)), Err(TournamentError::NoSuchGame));
    tournament.set_result(0, 1, Some(Draw)).unwrap();
    play_round(&mut tournament, |_| Draw);
    tournament.set_result(0, 0, Some(WhiteWins)).unwrap();
    assert_eq!((points(&tournament, 0), points(&tournament, 2), tournament.is_over()), (1.5, 0.5, true));
}

#[test]
fn a_latecomer_has_one_draw_and_a_leaver_keeps_their_points() {
    let mut tournament = swiss(4, 8);
    play_round(&mut tournament, higher_seed_wins);
    play_round(&mut tournament, higher_seed_wins);
    tournament.enter(PlayerId(8)).unwrap();
    tournament.withdraw(PlayerId(0));
    let players: Vec<u32> =
        boards(&tournament.pair().unwrap()).into_iter().flat_map(<[u32; 2]>::from).collect();
    assert!(players.contains(&8) && !players.contains(&0));
    assert_eq!((points(&tournament, 8), points(&tournament, 0)), (0.5, 2.0));
    tournament.enter(PlayerId(0)).unwrap();
    assert_eq!((points(&tournament, 0), tournament.pair().unwrap().byes.len()), (2.0, 1));
}

#[test]
fn two_games_a_round_swap_colours_and_double_a_bye() {
    let mut tournament = begin(System::Swiss { rounds: 1 }, true, 3);
    assert_eq!(boards(&tournament.pair().unwrap()), [(0, 1), (1, 0)]);
    play_round(&mut tournament, |_| WhiteWins);
    assert_eq!([0, 1, 2].map(|player| points(&tournament, player)), [1.0, 1.0, 2.0]);
}

#[test]
fn ties_go_by_whom_one_has_beaten_and_an_absence_beats_nobody() {
    let mut tournament = begin(System::RoundRobin, false, 4);
    // 0 beats 1 and 2. 1 beats 2 and 3. 3 beats 0, and 2 beats 3.
    let winner = |game: Pairing| match [game.white.0.min(game.black.0), game.white.0.max(game.black.0)] {
        [0, 3] => 3,
        [lower, _] => lower,
    };
    while play_round(&mut tournament, |game| if winner(game) == game.white.0 { WhiteWins } else { BlackWins })
    {
    }
    let table = |tournament: &Tournament| -> Vec<_> {
        tournament
            .standings()
            .iter()
            .map(|row| (row.place, row.player.0, row.points, row.sonneborn_berger))
            .collect()
    };
    assert_eq!(table(&tournament), [(1, 0, 2.0, 3.0), (2, 1, 2.0, 2.0), (3, 3, 1.0, 2.0), (4, 2, 1.0, 1.0)]);

    let mut absent = swiss(1, 4);
    play_round(&mut absent, |game| if game.white.0 == 0 { BlackAbsent } else { BothAbsent });
    assert_eq!(table(&absent), [(1, 0, 1.0, 0.0), (2, 1, 0.0, 0.0), (2, 2, 0.0, 0.0), (2, 3, 0.0, 0.0)]);
    assert_eq!(absent.standings()[0].wins, 0);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let new = |system, players| {
        Tournament::new(Format { system, is_double: false }, (0..players).map(PlayerId)).err()
    };
    assert_eq!(new(System::RoundRobin, 1), Some(TournamentError::TooFewPlayers));
    assert_eq!(new(System::RoundRobin, 33), Some(TournamentError::TooManyPlayers(32)));
    assert_eq!(new(System::Swiss { rounds: 5 }, u32::MAX), Some(TournamentError::TooManyPlayers(200)));
    for rounds in [0, 16] {
        assert_eq!(new(System::Swiss { rounds }, 8), Some(TournamentError::Rounds));
    }
}

#[test]
fn a_rating_is_provisional_until_enough_games_have_been_played() {
    let (mut ratings, [soa, koto]) = (Ratings::default(), [0, 1].map(PlayerId));
    let game = |result| Pairing { white: soa, black: koto, result: Some(result) };
    ratings.add(game(BlackAbsent));
    assert_eq!(ratings.of(soa), ClubRating { rating: 1500, is_provisional: true, games: 0 });
    ratings.add(game(WhiteWins));
    assert_eq!([soa, koto].map(|player| ratings.of(player).rating), [1662, 1338]);
    while ratings.of(soa).is_provisional {
        ratings.add(game(Draw));
    }
    assert!((10..20).contains(&ratings.of(soa).games), "{:?}", ratings.of(soa));
}
