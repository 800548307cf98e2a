//! The six opponents. Their spacing is measured by `fanorona-cli ladder`; here they only have to be in order.

use std::cell::Cell;
use std::collections::HashSet;

use fanorona_engine::{Game, Level, Rules, Side, Variant};

use crate::common::{
    CROWDED, after, engine, every_rule_set, game_at, lead, level, play_out, random, searcher, strewn, takes,
};

const BELOW_SOVEREIGN: [Level; 5] =
    [Level::Novice, Level::Apprentice, Level::Player, Level::Expert, Level::Master];

#[test]
fn each_level_beats_the_one_below() {
    assert!(lead(Rules::STANDARD, 20, |seed| level(Level::Novice, seed), random) >= 12);
    for pair in BELOW_SOVEREIGN.windows(2) {
        let lead = lead(Rules::STANDARD, 10, |seed| level(pair[1], seed), |seed| level(pair[0], seed));
        assert!(lead >= 6, "the {} leads by {lead} in 20 games", pair[1]);
    }
}

#[test]
fn the_search_beats_the_apprentice_under_every_rule_set() {
    let is_fair = |rules: &Rules| rules.variant.files() > 3 && rules.vela.is_none();
    for rules in every_rule_set().into_iter().filter(is_fair) {
        let lead = lead(rules, 2, |_| searcher(3000), |seed| level(Level::Apprentice, seed));
        assert!(lead >= 2, "it leads by {lead} in 4 games under {rules:?}");
    }
}

#[test]
fn the_search_plays_both_roles_of_a_vela() {
    for eater in Side::ALL {
        let game = Game::new(Rules { vela: Some(eater), ..Rules::STANDARD });
        for seed in 0..2 {
            let (_, outcome) = play_out(game.clone(), searcher(10_000), level(Level::Player, seed));
            assert_eq!(outcome.winner, Some(eater));
            let (_, outcome) = play_out(game.clone(), level(Level::Novice, seed), searcher(10_000));
            assert_eq!(outcome.winner, Some(eater.other()));
        }
    }
}

#[test]
fn from_the_player_up_won_endings_are_finished() {
    for (hunter, rules, ending) in [
        (Level::Player, Rules::STANDARD, "8B/9/9/9/WWW6 w"),
        (Level::Player, Rules::STANDARD, "7B1/8B/9/WW7/WW7 w"),
        (Level::Player, Rules::STANDARD, "4B/5/5/5/WWW2 w"),
        (Level::Expert, Rules::STANDARD, "4B1B1B/9/9/WWWW5/WWWW5 w"),
        (Level::Expert, Rules::RULEBOOK, "9/7B1/9/9/WWWW5 w"),
        (Level::Master, Rules::STANDARD, "6B1B/9/9/WW7/WWW6 w"),
    ] {
        let (game, outcome) = play_out(game_at(rules, ending), level(hunter, 1), searcher(3000));
        assert_eq!(outcome.winner, Some(Side::White), "the {hunter} in {ending}");
        assert!(game.turns().len() < 70, "the {hunter} took {} turns in {ending}", game.turns().len());
    }
}

#[test]
fn the_player_does_not_lose_six_stones_against_three() {
    let is_quiet = |game: &Game| takes(game, &game.legal_turns()[0]) == 0;
    let strewn = (0..).map(|seed| strewn(6, 3, 0, seed)).filter(is_quiet).take(9);
    let starts = strewn.chain([game_at(Rules::STANDARD, "8W/2W3WWW/1W3B3/9/5B2B w")]);
    let winners: Vec<_> =
        starts.map(|start| play_out(start, level(Level::Player, 0), searcher(10_000)).1.winner).collect();
    let wins = winners.iter().flatten().count();
    assert!(wins >= 8 && !winners.contains(&Some(Side::Black)), "{winners:?}");
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    for opponent in BELOW_SOVEREIGN {
        let game = |seed| {
            let start = Game::new(Rules { variant: Variant::Dimy, ..Rules::STANDARD });
            play_out(start, level(opponent, seed), level(Level::Novice, 0)).0.turns().to_vec()
        };
        assert_eq!(game(3), game(3));
        assert!((0..8).map(game).collect::<HashSet<_>>().len() > 1, "the {opponent} never varies");
    }
}

#[test]
fn earlier_work_does_not_change_a_levels_turn() {
    let mut used = engine();
    let checked = |game: &Game| {
        let turn = used.think(game, Level::Expert, 5, &|| false).unwrap();
        assert_eq!(turn, level(Level::Expert, 5)(game));
        turn
    };
    play_out(Game::new(Rules::STANDARD), checked, level(Level::Player, 1));
}

#[test]
fn a_level_that_is_stopped_at_once_still_plays_a_legal_turn() {
    for rules in every_rule_set() {
        for game in [Game::new(rules), game_at(rules, CROWDED)] {
            for opponent in Level::ALL {
                let calls = Cell::new(0);
                let stop = || calls.replace(calls.get() + 1) < u32::MAX;
                let turn = engine().think(&game, opponent, 1, &stop).unwrap();
                assert_eq!(game.clone().play_turn(&turn), Ok(()));
                assert!(calls.get() <= 2, "the {opponent} went on after it was told to stop");
            }
        }
    }
}

#[test]
fn a_chain_under_way_is_continued_and_a_finished_game_has_no_turn() {
    let mut game = game_at(Rules::STANDARD, "9/2B6/9/1W1B5/9 w");
    game.play_step(game.legal_steps()[0]).unwrap();
    for opponent in Level::ALL {
        let turn = level(opponent, 1)(&game);
        assert_eq!(turn.to_string(), "b2-c2A-c3A");
        assert_eq!(engine().think(&after(&game, &turn), opponent, 1, &|| false), None);
    }
}

#[test]
fn the_book_varies_the_opening_for_either_starter_under_the_standard_rules_only() {
    let start = "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW";
    let mut engine = engine();
    for starter in ["w", "b"] {
        let line = |seed| {
            let mut game = game_at(Rules::STANDARD, &format!("{start} {starter}"));
            while let Some(known) = engine.prepared(&game, seed) {
                game.play_turn(known.best_turn().unwrap()).unwrap();
            }
            assert!(game.turns().len() >= 2);
            game.turns().to_vec()
        };
        assert!((0..40).map(line).collect::<HashSet<_>>().len() >= 5);
    }
    assert_eq!(engine.prepared(&Game::new(Rules::RULEBOOK), 1), None);
    engine.set_book(false);
    assert_eq!(engine.prepared(&Game::new(Rules::STANDARD), 1), None);
}
