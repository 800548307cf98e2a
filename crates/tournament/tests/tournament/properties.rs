//! What holds for any number of players and any results.

use std::collections::{BTreeMap, BTreeSet};

use fanorona_tournament::{GameResult::*, *};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::common::*;

const PLAYED: [GameResult; 5] = [WhiteWins, WhiteWins, BlackWins, BlackWins, Draw];

fn play_out(mut tournament: Tournament, seed: u64) -> Tournament {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    while play_round(&mut tournament, |_| *PLAYED.choose(&mut random).unwrap()) {}
    assert!(tournament.is_over());
    tournament
}

fn pair_of(game: &Pairing) -> [PlayerId; 2] {
    [game.white.min(game.black), game.white.max(game.black)]
}

#[track_caller]
fn assert_no_repeat(tournament: &Tournament) {
    let met: BTreeSet<_> = games(tournament).map(pair_of).collect();
    assert_eq!(met.len(), games(tournament).count());
    let byes: Vec<_> = tournament.rounds().iter().flat_map(|round| &round.byes).collect();
    if tournament.format().system != System::RoundRobin {
        assert!(tournament.rounds().iter().all(|round| round.byes.len() <= 1));
        assert_eq!(BTreeSet::from_iter(&byes).len(), byes.len());
    }
    for round in tournament.rounds() {
        let seated: Vec<_> = round.games.iter().flat_map(pair_of).chain(round.byes.clone()).collect();
        assert_eq!(BTreeSet::from_iter(&seated).len(), seated.len());
    }
}

/// Each player's, with 1 for White and -1 for Black.
fn colours(rounds: &[Round]) -> BTreeMap<PlayerId, Vec<i32>> {
    let mut colours = BTreeMap::<_, Vec<_>>::new();
    for game in rounds.iter().flat_map(|round| &round.games) {
        colours.entry(game.white).or_default().push(1);
        colours.entry(game.black).or_default().push(-1);
    }
    colours
}

fn is_balanced(colours: &[i32]) -> bool {
    colours.iter().sum::<i32>().abs() <= 2
        && !colours.windows(3).any(|run| run.iter().sum::<i32>().abs() == 3)
}

#[test]
fn a_swiss_of_any_size_has_no_repeat_one_bye_at_most_and_balanced_colours() {
    for players in 2..=200 {
        let tournament = play_out(swiss(5, players), players.into());
        assert_no_repeat(&tournament);
        assert_eq!(tournament.rounds().len(), 5.min(players.next_multiple_of(2) as usize - 1), "{players}");
        assert!(tournament.rounds().iter().all(|round| round.games.len() == players as usize / 2));
        assert!(
            players < 12 || colours(tournament.rounds()).values().all(|each| is_balanced(each)),
            "{players}"
        );
        let total: f64 = tournament.standings().iter().map(|standing| standing.points).sum();
        assert_eq!(total, (tournament.rounds().len() * players.div_ceil(2) as usize) as f64);
    }
}

#[test]
fn a_small_swiss_lasts_for_as_many_rounds_as_there_are_opponents() {
    for players in 2..=16u32 {
        for seed in 0..12 {
            let rounds = players.next_multiple_of(2) - 1 - u32::from(players > 4) * (seed % 3);
            let tournament = play_out(swiss(rounds as u8, players), seed.into());
            assert_no_repeat(&tournament);
            assert_eq!(tournament.rounds().len(), rounds as usize, "{players} players, seed {seed}");
        }
    }
}

/// By trying every way to pair these players.
fn can_be_balanced(players: &[PlayerId], earlier: &[Round]) -> bool {
    let Some((&first, rest)) = players.split_first() else { return true };
    let colours = colours(earlier);
    let may_have = |player, colour| is_balanced(&[colours[&player].clone(), vec![colour]].concat());
    rest.iter().any(|&other| {
        let has_met =
            earlier.iter().flat_map(|round| &round.games).any(|game| pair_of(game) == [first, other]);
        let others: Vec<_> = rest.iter().copied().filter(|&player| player != other).collect();
        !has_met
            && [1, -1].into_iter().any(|colour| may_have(first, colour) && may_have(other, -colour))
            && can_be_balanced(&others, earlier)
    })
}

#[test]
fn in_a_small_swiss_the_last_round_keeps_colours_balanced_if_any_pairing_can() {
    let mut outcomes = BTreeSet::new();
    for (players, rounds) in [(4, 3), (6, 3), (6, 4), (6, 5), (8, 5), (8, 6), (10, 7)] {
        for seed in 0..40 {
            let tournament = play_out(swiss(rounds, players), seed);
            let (all, earlier) = (tournament.rounds(), &tournament.rounds()[..usize::from(rounds) - 1]);
            let could = can_be_balanced(&(0..players).map(PlayerId).collect::<Vec<_>>(), earlier);
            assert_eq!(
                colours(all).values().all(|each| is_balanced(each)),
                could,
                "{players}, {rounds}, {seed}"
            );
            outcomes.insert(could);
        }
    }
    assert_eq!(outcomes.len(), 2, "both cases are met");
}

#[test]
fn in_an_all_play_all_everyone_meets_once_with_colours_as_even_as_can_be() {
    for players in 2..=32u32 {
        let tournament = play_out(begin(System::RoundRobin, false, players), 0);
        assert_no_repeat(&tournament);
        assert_eq!(games(&tournament).count() as u32, players * (players - 1) / 2);
        assert_eq!(tournament.rounds().len() as u32, players.next_multiple_of(2) - 1);
        for each in colours(tournament.rounds()).values() {
            assert!(is_balanced(each) && each.iter().sum::<i32>().abs() <= 1, "{players}: {each:?}");
        }
        let total: f64 = tournament.standings().iter().map(|standing| standing.points).sum();
        assert_eq!(total, games(&tournament).count() as f64, "a bye scores nothing");
    }
}

#[test]
fn through_comings_goings_and_absences_nothing_repeats_and_an_all_play_all_is_completed() {
    for seed in 0..300 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let system = if seed % 2 == 0 { System::RoundRobin } else { System::Swiss { rounds: 7 } };
        let founders = random.random_range(2..14);
        let (mut tournament, mut present) =
            (begin(system, false, founders), BTreeSet::from_iter((0..founders).map(PlayerId)));
        let results = [WhiteWins, BlackWins, Draw, WhiteAbsent, BlackAbsent, BothAbsent];
        while play_round(&mut tournament, |_| *results.choose(&mut random).unwrap()) {
            let round = tournament.rounds().last().unwrap();
            assert_eq!(
                BTreeSet::from_iter(round.games.iter().flat_map(pair_of).chain(round.byes.clone())),
                present
            );
            let player = PlayerId(random.random_range(0..founders + 3));
            if tournament.rounds().len() < 6 && present.insert(player) {
                tournament.enter(player).unwrap();
            } else if tournament.rounds().len() < 6 {
                present.remove(&player);
                tournament.withdraw(player);
            }
        }
        assert_no_repeat(&tournament);
        let met: BTreeSet<_> = games(&tournament).map(pair_of).collect();
        let have_all_met = present.iter().all(|&a| present.range(..a).all(|&b| met.contains(&[b, a])));
        assert!(have_all_met || system != System::RoundRobin, "seed {seed}");
    }
}
