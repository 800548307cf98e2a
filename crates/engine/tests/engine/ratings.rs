//! Opponents of any strength. Their spacing is measured by `fanorona-cli scale`; here they only have to be in order.

use fanorona_engine::{Game, Level, Rating, Rules, Turn};

use crate::common::{after, every_rule_set, lead, level, middle_games, play_out, random, strewn, takes};

#[test]
fn four_hundred_points_more_win_a_match() {
    for points in [500, 900, 1300, 1650] {
        let rated = |points| move |seed| level(Rating::nearest(points), seed);
        let lead = lead(Rules::STANDARD, 8, rated(points + 400), rated(points));
        assert!(lead >= 6, "400 points above {points} lead by {lead} in 16 games");
    }
    assert!(Level::ALL.map(Level::rating).is_sorted_by(|weaker, stronger| weaker < stronger));
}

#[test]
fn a_seed_repeats_a_game_under_every_rule_set() {
    for (seed, rules) in (0..).zip(every_rule_set()) {
        let rating = Rating::nearest(500 + seed as i32 * 397 % 1500);
        let game = || play_out(Game::new(rules), level(rating, seed), random(seed)).0;
        assert_eq!(game(), game());
    }
}

/// The stones that `turn` takes, less the most that one step then takes back.
fn gain_at_a_glance(game: &Game, turn: &Turn) -> isize {
    let next = after(game, turn);
    let lost = next.legal_steps().into_iter().map(|step| next.victims(step).len()).max();
    takes(game, turn) as isize - lost.unwrap_or(0) as isize
}

#[test]
fn the_weakest_miscounts_but_never_throws_a_row_away() {
    let shortfall = |(seed, game): (u64, &Game)| {
        let best = game.legal_turns().iter().map(|turn| gain_at_a_glance(game, turn)).max().unwrap();
        best - gain_at_a_glance(game, &level(Rating::MIN, seed)(game))
    };
    let shortfalls: Vec<_> = (0..).zip(&middle_games(30)).map(shortfall).collect();
    assert!(shortfalls.contains(&1) && shortfalls.iter().all(|&stones| stones < 3), "{shortfalls:?}");
}

#[test]
fn no_rating_misses_the_last_stones() {
    let wins = |game: &Game, turn: &Turn| after(game, turn).outcome().is_some();
    let can_win = |game: &Game| game.legal_turns().iter().any(|turn| wins(game, turn));
    for (seed, game) in (0..60).zip((0..).map(|seed| strewn(4, 3, 0, seed)).filter(can_win)) {
        let rating = Rating::nearest(500 + 29 * seed as i32);
        assert!(wins(&game, &level(rating, seed)(&game)), "{rating} in {}", game.position());
    }
}
